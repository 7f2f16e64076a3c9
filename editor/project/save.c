#include "editor/project/save.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "editor/project/gather.h"
#include "editor/project/installation.h"
#include "shared/pack/pack.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    DEEPEST_COPY = 16 /* stops a loop of symbolic links */
};

/* A name that ends so asks for a map, which is refused with the reason, and not for a folder. */
static const char *const other_image_extensions[] = {".jpg",  ".jpeg", ".tga", ".tif",
                                                     ".tiff", ".webp", NULL};

/* All but hidden files. The copies are writable. */
static gboolean copy_files(const char *from, const char *to, int depth, const char *skipped,
                           GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(from, 0, error);
    if (!dir)
        return FALSE;
    for (const char *name = NULL; (name = g_dir_read_name(dir));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);
        if (name[0] == '.' || strcmp(source, skipped) == 0)
            continue;
        if (g_file_test(source, G_FILE_TEST_IS_REGULAR)) {
            g_autoptr(GFile) source_file = g_file_new_for_path(source);
            g_autoptr(GFile) target_file = g_file_new_for_path(target);
            if (!g_file_copy(source_file, target_file, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL,
                             NULL, error))
                return FALSE;
        } else if (g_file_test(source, G_FILE_TEST_IS_DIR)) {
            if (depth == DEEPEST_COPY)
                return rm_fail_from_errno(error, source, ELOOP);
            if (g_mkdir(target, 0777) != 0)
                return rm_fail_from_errno(error, target, errno);
            if (!copy_files(source, target, depth + 1, skipped, error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean copy_starter_art(const char *folder, GError **error)
{
    static const char *const parts[] = {RM_PICTURE_SOURCES, RM_PACK_SOUNDS};
    for (int i = 0; i < RM_LENGTH(parts); i++) {
        g_autofree char *source = g_build_filename(rm_installed_starter(), parts[i], NULL);
        g_autofree char *target = g_build_filename(folder, parts[i], NULL);
        g_mkdir(target, 0777);
        if (!copy_files(source, target, 0, "", error))
            return FALSE;
    }
    return TRUE;
}

/* Games that begin with the same title must not share their players' progress. */
static gboolean give_own_id(const char *folder, GError **error)
{
    g_autofree char *id = g_strdup_printf("%08x%08x", g_random_int(), g_random_int());
    return rm_settings_set(folder, "game", "id", id, error);
}

/* Returns the map's path within the folder. */
static char *fill_folder(const RmProject *project, const RmGrid *grid, const char *folder,
                         GError **error)
{
    g_autofree char *old_map = project->map_path ? g_strdup(project->map_path)
                               : project->folder ? rm_project_map_of(project, project->level)
                                                 : NULL;
    const char *name = project->folder ? g_path_skip_root(old_map + strlen(project->folder))
                                       : RM_PACK_PICTURES "/" RM_FIRST_MAP;
    g_autofree char *inside = rm_path_with_extension(
        name, rm_path_has_extension(name, ".png") ? ".png" : rm_map_best_extension(grid));
    g_autofree char *map_path = g_build_filename(folder, inside, NULL);
    g_autofree char *parent = g_path_get_dirname(map_path);
    gboolean ok = project->folder ? copy_files(project->folder, folder, 0, old_map, error)
                                  : project->map_path || copy_starter_art(folder, error);
    g_mkdir_with_parents(parent, 0777);
    ok = ok && rm_map_write(grid, map_path, error) &&
         (project->map_path || give_own_id(folder, error));

    const RmLevelSettings *level = rm_project_level(project);
    if (ok && level && level->map && g_ascii_strcasecmp(name, inside) != 0) {
        g_autofree char *section = g_strdup_printf("level %d", level->number);
        ok = rm_settings_set(folder, section, "map", inside, error);
    }
    return ok ? g_steal_pointer(&inside) : NULL;
}

/* An empty folder is filled and not replaced, as it may be where the user's shell is. */
static gboolean put_in_place(const char *staging, const char *folder, gboolean exists)
{
    if (!exists)
        return g_rename(staging, folder) == 0;
    g_autoptr(GPtrArray) names = rm_folder_list(staging);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *from = g_build_filename(staging, names->pdata[i], NULL);
        g_autofree char *to = g_build_filename(folder, names->pdata[i], NULL);
        if (g_rename(from, to) != 0)
            return FALSE;
    }
    return g_rmdir(staging) == 0;
}

RmProject *rm_project_save_as_folder(const RmProject *project, const RmGrid *grid, const char *path,
                                     GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(path, NULL);
    g_autoptr(GPtrArray) existing = rm_folder_list(folder);
    gboolean occupied = g_file_test(folder, G_FILE_TEST_IS_REGULAR);
    for (guint i = 0; i < existing->len; i++)
        occupied |= *(const char *)existing->pdata[i] != '.';
    if (occupied) {
        rm_fail(error, _("something of this name is there already; a project needs a new folder"));
        rm_blame(error, path);
        return NULL;
    }
    gboolean exists = g_file_test(folder, G_FILE_TEST_IS_DIR);
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *staging = g_build_filename(exists ? folder : parent, ".raymason-XXXXXX", NULL);
    if (!g_mkdtemp_full(staging, 0777)) {
        rm_fail_from_errno(error, path, errno);
        return NULL;
    }
    g_autofree char *inside = fill_folder(project, grid, staging, error);
    if (inside && put_in_place(staging, folder, exists)) {
        g_autofree char *map_path = g_build_filename(folder, inside, NULL);
        return rm_project_locate(map_path, 0, error);
    }
    if (inside)
        rm_fail_from_errno(error, path, errno);
    rm_folder_remove(staging);
    return NULL;
}

static gboolean has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !rm_path_has_extension(path, *extensions))
        extensions++;
    return *extensions != NULL;
}

RmProject *rm_project_save_as(const RmProject *project, const RmGrid *grid, const char *path,
                              GError **error)
{
    gboolean own_map = g_strcmp0(path, project->map_path) == 0;
    if (!own_map && !has_any_extension(path, rm_map_extensions) &&
        !has_any_extension(path, other_image_extensions))
        return rm_project_save_as_folder(project, grid, path, error);
    if (!rm_map_write(grid, path, error))
        return NULL;
    /* A fault that game.ini has gained meanwhile does not make the save a failure. */
    return own_map ? rm_project_ref((RmProject *)project) : rm_project_locate(path, 0, error);
}
