#include "editor/project/gather.h"

#include "editor/formats/files.h"
#include "editor/project/art_cache.h"
#include "editor/project/stand_in.h"
#include "shared/host/thread_pool.h"
#include "shared/pack/pack.h"

#include <stdatomic.h>

/* In order of preference, where a slot has several sources. */
static const char *const source_extensions[] = {".png", ".gif", ".bmp", ".jpg", ".jpeg"};

typedef struct {
    const RmProject *project;
    RmGatheredArt *art;
    char *sources[RM_SLOT_END];
    RmPackedPicture packed[RM_SLOT_END];
    GError *problems[RM_SLOT_END];
    atomic_bool cache_grew;
} Gathering;

static void find_sources(Gathering *gathering)
{
    g_autofree char *folder = rm_folder_find(gathering->project->folder, RM_SOURCES_FOLDER);
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    g_autoptr(GHashTable) by_lower_case =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->len; i++)
        g_hash_table_insert(by_lower_case, g_ascii_strdown(names->pdata[i], -1), names->pdata[i]);

    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        for (int i = 0; i < RM_LENGTH(source_extensions) && !gathering->sources[slot]; i++) {
            g_autofree char *wanted =
                g_strconcat(rm_slot_name(slot).text, source_extensions[i], NULL);
            const char *name = g_hash_table_lookup(by_lower_case, wanted);
            if (name)
                gathering->sources[slot] = g_build_filename(folder, name, NULL);
        }
}

static void read_converted_files(Gathering *gathering)
{
    RmError problem;
    RmPack *pack = rm_pack_open(gathering->project->folder, &problem);
    if (!pack) {
        rm_fail_from_engine(&gathering->problems[RM_SLOT_NONE], &problem);
        return;
    }
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        if (!gathering->sources[slot] &&
            !rm_pack_read_picture(pack, slot, &gathering->packed[slot], &problem)) {
            rm_fail_from_engine(&gathering->problems[slot], &problem);
            rm_packed_picture_clear(&gathering->packed[slot]);
        }
    rm_pack_close(pack);
}

/* The change time catches a file that was replaced by one with the same size and date. */
static char *key_of_source(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "standard::size,time::*,unix::inode", 0, NULL, NULL);
    GString *key = g_string_new(path);
    static const char *const attributes[] = {
        G_FILE_ATTRIBUTE_STANDARD_SIZE,      G_FILE_ATTRIBUTE_TIME_MODIFIED,
        G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC, G_FILE_ATTRIBUTE_TIME_CHANGED,
        G_FILE_ATTRIBUTE_TIME_CHANGED_USEC,  G_FILE_ATTRIBUTE_UNIX_INODE,
    };
    for (int i = 0; info && i < RM_LENGTH(attributes); i++) {
        g_autofree char *value = g_file_info_get_attribute_as_string(info, attributes[i]);
        g_string_append_printf(key, " %s", value ? value : "-");
    }
    return g_string_free(key, FALSE);
}

/* From the source, or the slot's stand-in if that is NULL. */
static void convert(Gathering *gathering, RmSlot slot, const char *source)
{
    g_autofree char *key =
        source ? key_of_source(source)
               : g_strdup_printf("stand-in %d %s", RM_STAND_IN_VERSION, rm_slot_name(slot).text);
    RmConverted *converted = &gathering->art->slots[slot];
    if (rm_art_cache_get(key, converted))
        return;
    g_autoptr(RmImage) image =
        source ? rm_image_read(source, &gathering->problems[slot]) : rm_stand_in_draw(slot);
    if (!image)
        return;
    *converted = rm_convert_picture(image, rm_slot_is_sprite(slot));
    rm_art_cache_put(key, converted);
    gathering->cache_grew = true;
}

static void adopt_converted_file(Gathering *gathering, RmSlot slot)
{
    const RmPackedPicture *packed = &gathering->packed[slot];
    RmError problem;
    RmTexture *texture = rm_packed_picture_decode(packed, slot, &problem);
    if (!texture) {
        rm_fail_from_engine(&gathering->problems[slot], &problem);
        return;
    }
    rm_texture_free(texture);
    gathering->art->slots[slot] = (RmConverted){
        g_bytes_new(packed->jpeg.data, packed->jpeg.size),
        packed->mask_zip.data ? g_bytes_new(packed->mask_zip.data, packed->mask_zip.size) : NULL,
    };
}

static void fill_from_project(void *data, int slot)
{
    Gathering *gathering = data;
    if (gathering->sources[slot])
        convert(gathering, slot, gathering->sources[slot]);
    else if (gathering->packed[slot].jpeg.data)
        adopt_converted_file(gathering, slot);
}

static void fill_with_stand_in(void *data, int slot)
{
    Gathering *gathering = data;
    if (slot != RM_SLOT_NONE && !gathering->art->slots[slot].jpeg)
        convert(gathering, slot, NULL);
}

/* An animation never mixes the project's frames with stand-ins: a gap repeats the frame before. */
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

void rm_gather_art(RmGatheredArt *art, const RmProject *project, GPtrArray *warnings)
{
    *art = (RmGatheredArt){0};
    Gathering gathering = {.project = project, .art = art};
    RmWorkers *workers = rm_thread_pool_new((int)g_get_num_processors());
    if (project->folder) {
        find_sources(&gathering);
        read_converted_files(&gathering);
        rm_workers_run(workers, fill_from_project, &gathering, RM_SLOT_END);
        complete_animations(art);
    }
    rm_workers_run(workers, fill_with_stand_in, &gathering, RM_SLOT_END);
    rm_thread_pool_free(workers);
    if (gathering.cache_grew)
        rm_art_cache_prune();

    for (int slot = 0; slot < RM_SLOT_END; slot++) {
        if (gathering.problems[slot])
            g_ptr_array_add(warnings, g_strdup(gathering.problems[slot]->message));
        g_clear_error(&gathering.problems[slot]);
        rm_packed_picture_clear(&gathering.packed[slot]);
        g_free(gathering.sources[slot]);
    }
}

void rm_gathered_art_clear(RmGatheredArt *art)
{
    for (int slot = 0; slot < RM_SLOT_END; slot++)
        rm_converted_clear(&art->slots[slot]);
}
