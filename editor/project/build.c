#include "editor/project/build.h"

#include "editor/formats/archive.h"
#include "editor/formats/files.h"
#include "editor/project/gather.h"
#include "shared/level/level_file.h"
#include "shared/pack/pack.h"

/* Takes the contents. The folder is private and short-lived, so there is no need to sync. */
static gboolean write_part(const RmBuild *build, const char *name, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) owned = contents;
    g_autofree char *path = g_build_filename(build->folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    return g_file_set_contents_full(path, g_bytes_get_data(owned, NULL),
                                    (gssize)g_bytes_get_size(owned), G_FILE_SET_CONTENTS_NONE, 0666,
                                    error);
}

static GBytes *make_jar(const RmGatheredArt *art, gboolean masks)
{
    RmArchive *jar = rm_archive_new();
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++) {
        GBytes *contents = masks ? art->slots[slot].mask_zip : art->slots[slot].jpeg;
        g_autofree char *name = g_strdup_printf(RM_PACK_PICTURES "/%s.%s", rm_slot_name(slot).text,
                                                masks ? "zip" : "jpg");
        if (contents)
            rm_archive_add(jar, name, contents, FALSE);
    }
    return rm_archive_finish(jar);
}

static gboolean build_art(RmBuild *build, const RmProject *project, GError **error)
{
    RmGatheredArt art;
    rm_gather_art(&art, project, build->warnings);
    gboolean ok = write_part(build, RM_PACK_IMAGES, make_jar(&art, FALSE), error) &&
                  write_part(build, RM_PACK_MASKS, make_jar(&art, TRUE), error);
    rm_gathered_art_clear(&art);
    return ok;
}

static gboolean build_level(RmBuild *build, const RmGrid *grid, GError **error)
{
    g_autoptr(RmLevel) level = rm_level_compile(grid);
    if (!level->start.exists && rm_level_entry(level).exists)
        g_ptr_array_add(build->warnings,
                        g_strdup(_("The level has no start, so play begins on its first floor")));
    RmBytes bytes = rm_level_encode(level);
    g_autofree char *name = g_strdup_printf(RM_PACK_LEVELS "/" RM_PACK_LEVEL_NAME, 1);
    return write_part(build, name,
                      g_bytes_new_with_free_func(bytes.data, bytes.size, free, bytes.data), error);
}

RmBuild *rm_build_game(const RmProject *project, const RmGrid *grid, GError **error)
{
    g_autoptr(RmBuild) build = g_new0(RmBuild, 1);
    build->warnings = g_ptr_array_new_with_free_func(g_free);
    build->folder = g_dir_make_tmp("raymason-game-XXXXXX", error);
    if (!build->folder || !build_level(build, grid, error) || !build_art(build, project, error))
        return NULL;
    return g_steal_pointer(&build);
}

void rm_build_free(RmBuild *build)
{
    if (build->folder)
        rm_folder_remove(build->folder);
    g_free(build->folder);
    g_ptr_array_unref(build->warnings);
    g_free(build);
}
