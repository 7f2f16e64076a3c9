#include "shared/pack/pack.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <turbojpeg.h>
#include <zip.h>

enum {
    LARGEST_PICTURE = 16 << 20,
    LARGEST_FILE = 160 << 20,
};

struct RmPack {
    const char *folder;
    zip_t *images, *masks;
};

RmPackPath rm_pack_path(const char *folder, const char *name)
{
    RmPackPath path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

bool rm_pack_read_file(const char *path, RmBytes *bytes, RmError *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ||
               rm_error_set(error, path, N_("the file cannot be opened"));
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    bool ok = size >= 0 && size <= LARGEST_FILE && fseek(file, 0, SEEK_SET) == 0;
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
    RmPackPath path = rm_pack_path(folder, name);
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
        !rm_pack_read_file(rm_pack_path(pack->folder, name).text, &picture->jpeg, error))
        return false;
    if (!picture->jpeg.data || !rm_slot_has_mask(slot))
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

bool rm_packed_picture_decode(const RmPackedPicture *picture, RmSlot slot,
                              RmDecodedPicture *decoded, RmError *error)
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
    } else if (rm_max(width, height) > RM_BITMAP_MAX_SIZE) {
        cause = N_("its converted picture is over 4096 pixels wide or high");
    } else if (rm_slot_is_in_world(slot) && !rm_texture_size_is_valid(width, height)) {
        cause = N_("its converted picture must be square, and a power of two up to 1024");
    } else if (rm_slot_has_mask(slot) && !unzip_mask(&picture->mask_zip, &mask)) {
        cause = N_("its mask is missing from masks.jar, or damaged");
    } else if (mask.data && mask.size != (size_t)width * height) {
        cause = N_("its mask is not the size of its picture");
    } else {
        pixels = rm_alloc((size_t)width * height, sizeof *pixels);
        if (tjDecompress2(decoder, jpeg->data, jpeg->size, (unsigned char *)pixels, width, 0,
                          height, TJPF_BGRX, TJFLAG_LIMITSCANS) != 0)
            cause = N_("its converted picture is damaged");
    }

    *decoded = (RmDecodedPicture){0};
    if (cause)
        rm_error_set(error, rm_slot_name(slot).text, cause);
    else if (rm_slot_is_in_world(slot))
        decoded->texture = rm_texture_new(width, pixels, mask.data);
    else
        decoded->bitmap = rm_bitmap_from(width, height, pixels, mask.data);
    rm_bytes_clear(&mask);
    free(pixels);
    tjDestroy(decoder);
    return !cause;
}
