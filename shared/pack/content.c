#include "shared/pack/content.h"

#include "shared/level/level_file.h"

#include <stdio.h>
#include <stdlib.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

static bool read_part(const char *path, RmBytes *bytes, RmError *error)
{
    return rm_pack_read_file(path, bytes, error) &&
           (bytes->data ||
            rm_error_set(error, path, N_("not found: the folder does not hold a built game")));
}

RmLevel *rm_content_read_level(const char *folder, int level, RmError *error)
{
    char name[64];
    snprintf(name, sizeof name, RM_PACK_LEVELS "/" RM_PACK_LEVEL_NAME, level + 1);
    RmPackPath path = rm_pack_path(folder, name);
    RmBytes bytes = {0};
    RmLevel *result = NULL;
    if (read_part(path.text, &bytes, error)) {
        const char *cause = NULL;
        result = rm_level_decode(bytes.data, bytes.size, &cause);
        if (!result)
            rm_error_set(error, path.text, cause);
    }
    rm_bytes_clear(&bytes);
    return result;
}

static int16_t *decode_sound(OggVorbis_File *file, int *count)
{
    ogg_int64_t total = ov_pcm_total(file, -1);
    if (total < 0 || total > (ogg_int64_t)RM_SOUND_MAX_SECONDS * RM_SOUND_RATE)
        return NULL;
    int16_t *samples = rm_alloc((size_t)total, sizeof *samples);
    for (*count = 0; *count < total;) {
        long got = ov_read(file, (char *)(samples + *count), (int)(total - *count) * 2,
                           __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, 2, true, NULL);
        const vorbis_info *info = ov_info(file, -1);
        if (got < 0 || info->channels != 1 || info->rate != RM_SOUND_RATE) {
            free(samples);
            return NULL;
        }
        if (got == 0)
            break;
        *count += (int)got / 2;
    }
    return samples;
}

int16_t *rm_content_read_sound(const char *folder, RmSound sound, int *count, RmError *error)
{
    char name[64];
    snprintf(name, sizeof name, RM_PACK_SOUNDS "/%s.ogg", rm_sound_names[sound]);
    RmPackPath path = rm_pack_path(folder, name);
    OggVorbis_File file;
    int opened = ov_fopen(path.text, &file);
    int16_t *samples = NULL;
    if (opened == 0) {
        samples = decode_sound(&file, count);
        ov_clear(&file);
    }
    bool absent = opened == -1;
    rm_error_set(error, path.text,
                 samples || absent ? NULL : N_("the sound is damaged, or is not mono at 32 kHz"));
    return samples;
}

typedef struct {
    RmPackedPicture packed;
    RmDecodedPicture decoded;
    RmError error;
} Loading;

/* From the last slot back, so that the largest pictures do not come when one core is left. */
static void decode_slot(void *data, int index)
{
    RmSlot slot = RM_SLOT_END - 1 - index;
    Loading *loading = (Loading *)data + slot;
    if (loading->packed.jpeg.data)
        rm_packed_picture_decode(&loading->packed, slot, &loading->decoded, &loading->error);
}

static bool load_art(const char *folder, RmArt *art, RmWorkers *workers, RmError *error)
{
    RmPack *pack = rm_pack_open(folder, error);
    Loading *slots = rm_alloc(RM_SLOT_END, sizeof *slots);
    bool ok = pack != NULL;
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END && ok; slot++)
        ok = rm_pack_read_picture(pack, slot, &slots[slot].packed, error);
    rm_pack_close(pack);
    if (ok)
        rm_workers_run(workers, decode_slot, slots, RM_SLOT_END);
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++) {
        if (slots[slot].decoded.texture)
            rm_art_set(art, slot, slots[slot].decoded.texture);
        else if (slots[slot].decoded.bitmap)
            rm_art_set_bitmap(art, slot, slots[slot].decoded.bitmap);
        else if (ok && slots[slot].error.cause)
            ok = rm_error_set(error, slots[slot].error.subject, slots[slot].error.cause);
        rm_packed_picture_clear(&slots[slot].packed);
    }
    free(slots);
    return ok;
}

static bool load_game(RmContent *content, const char *folder, RmError *error)
{
    RmPackPath path = rm_pack_path(folder, RM_PACK_GAME);
    RmBytes bytes = {0};
    bool ok = read_part(path.text, &bytes, error);
    RmReader reader = {bytes.data, bytes.size, false};
    if (ok && rm_read_u32(&reader) != RM_PACK_VERSION)
        ok =
            rm_error_set(error, path.text, N_("the game was built by another version of Raymason"));
    if (ok && rm_campaign_decode(&content->campaign, &reader))
        content->lettering = rm_lettering_decode(&reader);
    if (ok && !content->lettering)
        ok = rm_error_set(error, path.text, N_("the file is damaged"));
    rm_bytes_clear(&bytes);
    return ok;
}

bool rm_content_load(RmContent *content, const char *folder, RmWorkers *workers, RmError *error)
{
    *content = (RmContent){.art = rm_art_new()};
    if (load_game(content, folder, error) && load_art(folder, content->art, workers, error))
        return true;
    rm_content_clear(content);
    return false;
}

void rm_content_clear(RmContent *content)
{
    rm_campaign_clear(&content->campaign);
    rm_lettering_free(content->lettering);
    rm_art_free(content->art);
    *content = (RmContent){0};
}
