#include "editor/project/project.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "shared/pack/pack.h"

#include <errno.h>
#include <glib/gstdio.h>

#define FIRST_MAP "worldmap"

enum {
    DEEPEST_COPY = 16 /* stops a loop of symbolic links */
};

static const char *const map_extensions[] = {".gif", ".png", ".bmp"};
/* A name that ends so asks for a map, which is refused with the reason, and not for a folder. */
static const char *const other_image_extensions[] = {".jpg", ".jpeg", ".tga",
                                                     ".tif", ".tiff", ".webp"};

static RmProject *project_new(const char *folder, const char *map_path)
{
    RmProject *project = g_atomic_rc_box_new0(RmProject);
    project->folder = g_strdup(folder);
    project->map_path = g_strdup(map_path);
    project->title = map_path ? g_filename_display_basename(folder ? folder : map_path)
                              : g_strdup(_("Untitled"));
    return project;
}

RmProject *rm_project_new_untitled(void)
{
    return project_new(NULL, NULL);
}

RmProject *rm_project_ref(RmProject *project)
{
    return g_atomic_rc_box_acquire(project);
}

static void project_clear(void *data)
{
    RmProject *project = data;
    g_free(project->folder);
    g_free(project->map_path);
    g_free(project->title);
}

void rm_project_unref(RmProject *project)
{
    g_atomic_rc_box_release_full(project, project_clear);
}

static char *find_first_map(const char *folder)
{
    g_autofree char *pictures = rm_folder_find(folder, RM_PACK_PICTURES);
    for (int i = 0; pictures && i < RM_LENGTH(map_extensions); i++) {
        g_autofree char *name = g_strconcat(FIRST_MAP, map_extensions[i], NULL);
        char *path = rm_folder_find(pictures, name);
        if (path)
            return path;
    }
    return NULL;
}

static gboolean is_named(const char *path, const char *name)
{
    g_autofree char *base = g_path_get_basename(path);
    return g_ascii_strcasecmp(base, name) == 0;
}

static RmProject *project_of_map(const char *path)
{
    g_autofree char *map_path = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(map_path);
    g_autofree char *folder =
        is_named(parent, RM_PACK_PICTURES) ? g_path_get_dirname(parent) : NULL;
    return project_new(folder, map_path);
}

RmProject *rm_project_locate(const char *path, int level, GError **error)
{
    if (level != 1) {
        rm_fail(error, _("there is no level %d; the only level is number 1"), level);
        rm_blame(error, path);
        return NULL;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) && !is_named(path, "game.ini"))
        return project_of_map(path);

    g_autofree char *folder =
        g_file_test(path, G_FILE_TEST_IS_DIR) ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *map_path = find_first_map(folder);
    if (map_path)
        return project_of_map(map_path);
    rm_fail(error, _("this folder is not a project: it has no pic256/worldmap.gif"));
    rm_blame(error, folder);
    return NULL;
}

char *rm_project_address(const RmProject *project)
{
    g_autofree char *first_map = project->folder ? find_first_map(project->folder) : NULL;
    return g_strdup(g_strcmp0(first_map, project->map_path) == 0 ? project->folder
                                                                 : project->map_path);
}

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

/* Returns the map's path within the folder. */
static char *fill_folder(const RmProject *project, const RmGrid *grid, const char *folder,
                         GError **error)
{
    g_autofree char *name = project->folder ? g_strdup(project->map_path + strlen(project->folder))
                                            : g_build_filename(RM_PACK_PICTURES, FIRST_MAP, NULL);
    g_autofree char *inside = rm_path_with_extension(
        name, rm_path_has_extension(name, ".png") ? ".png" : rm_map_best_extension(grid));
    g_autofree char *map_path = g_build_filename(folder, inside, NULL);
    g_autofree char *pictures = g_path_get_dirname(map_path);
    if (project->folder && !copy_files(project->folder, folder, 0, project->map_path, error))
        return NULL;
    g_mkdir(pictures, 0777);
    return rm_map_write(grid, map_path, error) ? g_steal_pointer(&inside) : NULL;
}

/* Fills a hidden folder beside it first, so that the project appears whole or not at all. */
static RmProject *save_as_folder(const RmProject *project, const RmGrid *grid, const char *path,
                                 GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(path, NULL);
    g_autoptr(GPtrArray) existing = rm_folder_list(folder);
    if (existing->len > 0 || g_file_test(folder, G_FILE_TEST_IS_REGULAR)) {
        rm_fail(error, _("something of this name is there already; a project needs a new folder"));
        rm_blame(error, path);
        return NULL;
    }
    g_autofree char *parent = g_path_get_dirname(folder);
    g_autofree char *staging = g_build_filename(parent, ".raymason-XXXXXX", NULL);
    if (!g_mkdtemp_full(staging, 0777)) {
        rm_fail_from_errno(error, path, errno);
        return NULL;
    }
    g_autofree char *inside = fill_folder(project, grid, staging, error);
    if (inside && g_rename(staging, folder) == 0) {
        g_autofree char *map_path = g_build_filename(folder, inside, NULL);
        return project_of_map(map_path);
    }
    if (inside)
        rm_fail_from_errno(error, path, errno);
    rm_folder_remove(staging);
    return NULL;
}

RmProject *rm_project_save_as(const RmProject *project, const RmGrid *grid, const char *path,
                              GError **error)
{
    gboolean map_only = g_strcmp0(path, project->map_path) == 0;
    for (int i = 0; i < RM_LENGTH(other_image_extensions); i++)
        map_only |= rm_path_has_extension(path, other_image_extensions[i]);
    for (int i = 0; i < RM_LENGTH(map_extensions); i++)
        map_only |= rm_path_has_extension(path, map_extensions[i]);
    if (!map_only)
        return save_as_folder(project, grid, path, error);
    return rm_map_write(grid, path, error) ? project_of_map(path) : NULL;
}
