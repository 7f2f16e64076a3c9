#include "shared/pack/pack.h"

#include "shared/level/level_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <turbojpeg.h>
#include <zip.h>

enum {
    PATH_SIZE = 4096,
    LARGEST_PICTURE = 16 << 20,
    LARGEST_LEVEL = 160 << 20,
};

struct RmPack {
    const char *folder;
    zip_t *images, *masks;
};

typedef struct {
    char text[PATH_SIZE];
} Path;

static Path path_in(const char *folder, const char *name)
{
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

/* A file that does not exist reads as empty. */
static bool read_file(const char *path, long limit, RmBytes *bytes, RmError *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ||
               rm_error_set(error, path, N_("the file cannot be opened"));
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    bool ok = size >= 0 && size <= limit && fseek(file, 0, SEEK_SET) == 0;
    if (ok) {
        *bytes = (RmBytes){rm_alloc((size_t)size, 1), (size_t)size, (size_t)size};
        ok = fread(bytes->data, 1, bytes->size, file) == bytes->size;
    }
    fclose(file);
    return ok || rm_error_set(error, path, N_("the file cannot be read, or is too large"));
}

static bool read_entry(zip_t *archive, zip_uint64_t index, RmBytes *bytes)
{
    zip_stat_t entry;
    if (zip_stat_index(archive, index, 0, &entry) != 0 || entry.size > LARGEST_PICTURE)
        return false;
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file)
        return false;
    *bytes = (RmBytes){rm_alloc(entry.size + 1, 1), entry.size, entry.size + 1};
    /* libzip checks the checksum only when it is asked for more than there is. */
    bool ok = zip_fread(file, bytes->data, entry.size) == (zip_int64_t)entry.size &&
              zip_fread(file, bytes->data + entry.size, 1) == 0;
    return zip_fclose(file) == 0 && ok;
}

/* An entry that does not exist reads as empty. */
static bool read_named_entry(zip_t *archive, const char *name, RmBytes *bytes, RmError *error)
{
    zip_int64_t index = archive ? zip_name_locate(archive, name, ZIP_FL_NOCASE) : -1;
    return index < 0 || read_entry(archive, (zip_uint64_t)index, bytes) ||
           rm_error_set(error, name, N_("the file is damaged inside its jar"));
}

static bool open_jar(const char *folder, const char *name, zip_t **jar, RmError *error)
{
    Path path = path_in(folder, name);
    int code = 0;
    *jar = zip_open(path.text, ZIP_RDONLY, &code);
    return *jar || code == ZIP_ER_NOENT ||
           rm_error_set(error, path.text, N_("the archive is damaged or cannot be read"));
}

RmPack *rm_pack_open(const char *folder, RmError *error)
{
    RmPack *pack = rm_alloc(1, sizeof *pack);
    pack->folder = folder;
    if (open_jar(folder, RM_PACK_IMAGES, &pack->images, error) &&
        open_jar(folder, RM_PACK_MASKS, &pack->masks, error))
        return pack;
    rm_pack_close(pack);
    return NULL;
}

void rm_pack_close(RmPack *pack)
{
    if (!pack)
        return;
    if (pack->images)
        zip_discard(pack->images);
    if (pack->masks)
        zip_discard(pack->masks);
    free(pack);
}

bool rm_pack_read_picture(RmPack *pack, RmSlot slot, RmPackedPicture *picture, RmError *error)
{
    *picture = (RmPackedPicture){0};
    char name[64];
    snprintf(name, sizeof name, RM_PACK_PICTURES "/%s.jpg", rm_slot_name(slot).text);
    if (!read_named_entry(pack->images, name, &picture->jpeg, error))
        return false;
    if (!picture->jpeg.data &&
        !read_file(path_in(pack->folder, name).text, LARGEST_PICTURE, &picture->jpeg, error))
        return false;
    if (!picture->jpeg.data || !rm_slot_is_sprite(slot))
        return true;
    snprintf(name, sizeof name, RM_PACK_PICTURES "/%s.zip", rm_slot_name(slot).text);
    return read_named_entry(pack->masks, name, &picture->mask_zip, error);
}

void rm_packed_picture_clear(RmPackedPicture *picture)
{
    rm_bytes_clear(&picture->jpeg);
    rm_bytes_clear(&picture->mask_zip);
}

static bool unzip_mask(const RmBytes *zipped, RmBytes *mask)
{
    zip_source_t *source = zip_source_buffer_create(zipped->data, zipped->size, 0, NULL);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive) {
        zip_source_free(source);
        return false;
    }
    bool ok = read_entry(archive, 0, mask);
    zip_discard(archive);
    return ok;
}

RmTexture *rm_packed_picture_decode(const RmPackedPicture *picture, RmSlot slot, RmError *error)
{
    const RmBytes *jpeg = &picture->jpeg;
    tjhandle decoder = tjInitDecompress();
    int width = 0, height = 0, subsampling = 0, colour_space = 0;
    uint32_t *pixels = NULL;
    RmBytes mask = {0};
    const char *cause = NULL;

    if (tjDecompressHeader3(decoder, jpeg->data, jpeg->size, &width, &height, &subsampling,
                            &colour_space) != 0) {
        cause = N_("its converted picture is damaged");
    } else if (!rm_texture_size_is_valid(width, height)) {
        cause = N_("its converted picture must be square, and a power of two up to 1024");
    } else if (rm_slot_is_sprite(slot) && !unzip_mask(&picture->mask_zip, &mask)) {
        cause = N_("its mask is missing from masks.jar, or damaged");
    } else if (mask.data && mask.size != (size_t)width * height) {
        cause = N_("its mask is not the size of its picture");
    } else {
        pixels = rm_alloc((size_t)width * height, sizeof *pixels);
        if (tjDecompress2(decoder, jpeg->data, jpeg->size, (unsigned char *)pixels, width, 0,
                          height, TJPF_BGRX, TJFLAG_LIMITSCANS) != 0)
            cause = N_("its converted picture is damaged");
    }

    RmTexture *texture = cause ? NULL : rm_texture_new(width, pixels, mask.data);
    if (cause)
        rm_error_set(error, rm_slot_name(slot).text, cause);
    rm_bytes_clear(&mask);
    free(pixels);
    tjDestroy(decoder);
    return texture;
}

static RmLevel *read_level(const char *folder, int number, RmError *error)
{
    char name[64];
    snprintf(name, sizeof name, RM_PACK_LEVELS "/" RM_PACK_LEVEL_NAME, number);
    Path path = path_in(folder, name);
    RmBytes bytes = {0};
    RmLevel *level = NULL;
    if (read_file(path.text, LARGEST_LEVEL, &bytes, error)) {
        const char *cause = N_("not found: the folder does not hold a built game with this level");
        level = bytes.data ? rm_level_decode(bytes.data, bytes.size, &cause) : NULL;
        if (!level)
            rm_error_set(error, path.text, cause);
    }
    rm_bytes_clear(&bytes);
    return level;
}

typedef struct {
    RmPackedPicture packed;
    RmTexture *texture;
    RmError error;
} Loading;

static void decode_slot(void *data, int slot)
{
    Loading *loading = (Loading *)data + slot;
    if (loading->packed.jpeg.data)
        loading->texture = rm_packed_picture_decode(&loading->packed, slot, &loading->error);
}

static bool load_art(RmPack *pack, RmArt *art, RmWorkers *workers, RmError *error)
{
    Loading *slots = rm_alloc(RM_SLOT_END, sizeof *slots);
    bool ok = true;
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END && ok; slot++)
        ok = rm_pack_read_picture(pack, slot, &slots[slot].packed, error);
    if (ok)
        rm_workers_run(workers, decode_slot, slots, RM_SLOT_END);
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++) {
        if (slots[slot].texture)
            rm_art_set(art, slot, slots[slot].texture);
        else if (ok && slots[slot].error.cause)
            ok = rm_error_set(error, slots[slot].error.subject, slots[slot].error.cause);
        rm_packed_picture_clear(&slots[slot].packed);
    }
    free(slots);
    return ok;
}

bool rm_content_load(RmContent *content, const char *folder, int level, RmWorkers *workers,
                     RmError *error)
{
    *content = (RmContent){read_level(folder, level, error), rm_art_new()};
    RmPack *pack = content->level ? rm_pack_open(folder, error) : NULL;
    bool ok = pack && load_art(pack, content->art, workers, error);
    rm_pack_close(pack);
    if (!ok)
        rm_content_clear(content);
    return ok;
}

void rm_content_clear(RmContent *content)
{
    rm_level_free(content->level);
    rm_art_free(content->art);
    *content = (RmContent){0};
}
