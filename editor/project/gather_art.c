#include "editor/project/gather.h"

#include "editor/formats/files.h"
#include "editor/project/cache.h"
#include "editor/project/installation.h"
#include "shared/pack/pack.h"

/* In order of preference, where a slot has several sources. */
static const char *const source_extensions[] = {".png", ".gif", ".bmp", ".jpg", ".jpeg", NULL};

typedef struct {
    RmGatheredArt *art;
    const char *sources[RM_SLOT_END];
    RmPackedPicture packed[RM_SLOT_END];
    GError *problems[RM_SLOT_END];
} Gathering;

static void read_converted_files(Gathering *gathering, const char *folder)
{
    RmError problem;
    RmPack *pack = rm_pack_open(folder, &problem);
    if (!pack) {
        rm_fail_from_engine(&gathering->problems[RM_SLOT_NONE], &problem);
        return;
    }
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        if (!gathering->sources[slot] && !gathering->art->slots[slot].jpeg &&
            !rm_pack_read_picture(pack, slot, &gathering->packed[slot], &problem)) {
            rm_fail_from_engine(&gathering->problems[slot], &problem);
            rm_packed_picture_clear(&gathering->packed[slot]);
        }
    rm_pack_close(pack);
}

static void convert(Gathering *gathering, RmSlot slot)
{
    const char *source = gathering->sources[slot];
    g_autofree char *jpeg_key = rm_cache_key_of_file("colour", source);
    g_autofree char *mask_key = g_strconcat("mask of ", jpeg_key, NULL);
    gboolean masked = rm_slot_has_mask(slot);
    RmConverted *converted = &gathering->art->slots[slot];
    *converted = (RmConverted){rm_cache_get(jpeg_key), masked ? rm_cache_get(mask_key) : NULL};
    if (converted->jpeg && (converted->mask_zip || !masked))
        return;
    rm_converted_clear(converted);
    g_autoptr(RmImage) image = rm_image_read(source, &gathering->problems[slot]);
    if (!image)
        return;
    *converted = rm_convert_picture(image, rm_slot_family(slot)->form);
    rm_cache_put(jpeg_key, converted->jpeg);
    if (masked)
        rm_cache_put(mask_key, converted->mask_zip);
}

static void adopt_converted_file(Gathering *gathering, RmSlot slot)
{
    const RmPackedPicture *packed = &gathering->packed[slot];
    RmError problem;
    RmDecodedPicture decoded;
    if (!rm_packed_picture_decode(packed, slot, &decoded, &problem)) {
        rm_fail_from_engine(&gathering->problems[slot], &problem);
        return;
    }
    rm_texture_free(decoded.texture);
    rm_bitmap_free(decoded.bitmap);
    gathering->art->slots[slot] = (RmConverted){
        g_bytes_new(packed->jpeg.data, packed->jpeg.size),
        packed->mask_zip.data ? g_bytes_new(packed->mask_zip.data, packed->mask_zip.size) : NULL,
    };
}

/* From the last slot back, so that the largest pictures do not come when one core is left. */
static void fill(void *data, int index)
{
    Gathering *gathering = data;
    RmSlot slot = RM_SLOT_END - 1 - index;
    if (gathering->sources[slot])
        convert(gathering, slot);
    else if (gathering->packed[slot].jpeg.data)
        adopt_converted_file(gathering, slot);
    rm_packed_picture_clear(&gathering->packed[slot]);
}

/* An animation never mixes the project's frames with the starter's: a gap repeats the frame
 * before. */
static void complete_animations(RmGatheredArt *art)
{
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++) {
        const RmSlotFamily *family = rm_slot_family(slot);
        int frame = (int)(slot - family->first);
        for (int back = 1; family->animation && back < family->count && !art->slots[slot].jpeg;
             back++) {
            const RmConverted *earlier =
                &art->slots[family->first + (frame + family->count - back) % family->count];
            if (earlier->jpeg)
                art->slots[slot] =
                    (RmConverted){g_bytes_ref(earlier->jpeg), g_bytes_ref(earlier->mask_zip)};
        }
    }
}

static gboolean is_the_starters(const char *path, const char *name)
{
    g_autoptr(RmFolderIndex) starter =
        rm_folder_index_new(rm_installed_starter(), RM_PICTURE_SOURCES);
    const char *original = rm_folder_index_find(starter, name, source_extensions);
    g_autoptr(GBytes) theirs = original ? rm_file_read(original, NULL) : NULL;
    g_autoptr(GBytes) ours = rm_file_read(path, NULL);
    return theirs && ours && g_bytes_equal(theirs, ours);
}

/* A new project is full of the starter's files, and one of the designer's own beside such a file is
 * meant to replace it, whatever its format. */
static const char *choose_source(RmFolderIndex *sources, const char *name, GPtrArray *warnings)
{
    const char *chosen = NULL;
    for (const char *const *extension = source_extensions; *extension; extension++) {
        const char *path = rm_folder_index_find(sources, name, (const char *[]){*extension, NULL});
        if (path && (!chosen || is_the_starters(chosen, name))) {
            chosen = path;
        } else if (path && !is_the_starters(path, name)) {
            g_autofree char *used = g_filename_display_basename(chosen);
            GError *problem = NULL;
            rm_fail(&problem, _("this is not used, because %s comes first"), used);
            rm_blame(&problem, path);
            rm_warn_of(warnings, &problem, 1);
        }
    }
    return chosen;
}

/* Only the slots that are still empty. */
static void fill_from(RmGatheredArt *art, const char *folder, RmWorkers *workers,
                      GPtrArray *warnings)
{
    Gathering gathering = {.art = art};
    g_autoptr(RmFolderIndex) sources = rm_folder_index_new(folder, RM_PICTURE_SOURCES);
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        if (!art->slots[slot].jpeg)
            gathering.sources[slot] = choose_source(sources, rm_slot_name(slot).text, warnings);
    read_converted_files(&gathering, folder);
    rm_workers_run(workers, fill, &gathering, RM_SLOT_END - RM_SLOT_FIRST);
    complete_animations(art);
    rm_warn_of(warnings, gathering.problems, RM_SLOT_END);
}

void rm_gather_art(RmGatheredArt *art, const char *folder, RmWorkers *workers, GPtrArray *warnings)
{
    *art = (RmGatheredArt){0};
    if (folder)
        fill_from(art, folder, workers, warnings);
    fill_from(art, rm_installed_starter(), workers, warnings);
}

void rm_gathered_art_clear(RmGatheredArt *art)
{
    for (int slot = 0; slot < RM_SLOT_END; slot++)
        rm_converted_clear(&art->slots[slot]);
}
