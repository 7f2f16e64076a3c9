#include "editor/project/project.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "editor/project/installation.h"
#include "editor/project/new_level.h"
#include "shared/pack/pack.h"

enum {
    DEEPEST_MAP = 4 /* folders below its project's */
};

/* Takes the settings. */
static RmProject *project_new(const char *folder, const char *map_path, RmSettings *settings,
                              int level)
{
    RmProject *project = g_atomic_rc_box_new(RmProject);
    *project = (RmProject){g_strdup(folder), g_strdup(map_path),
                           map_path ? g_filename_display_basename(folder ? folder : map_path)
                                    : g_strdup(_("Untitled")),
                           settings, level};
    return project;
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
    rm_settings_free(project->settings);
}

void rm_project_unref(RmProject *project)
{
    g_atomic_rc_box_release_full(project, project_clear);
}

static char *map_of(const char *folder, const RmSettings *settings, int index)
{
    const RmLevelSettings *level = settings->levels->pdata[index];
    if (level->map)
        return rm_folder_resolve(folder, level->map);
    g_autoptr(RmFolderIndex) pictures = rm_folder_index_new(folder, RM_PACK_PICTURES);
    const char *found = rm_folder_index_find(pictures, RM_FIRST_MAP, rm_map_extensions);
    return found ? g_strdup(found)
                 : rm_folder_resolve(folder, RM_PACK_PICTURES "/" RM_FIRST_MAP ".gif");
}

char *rm_project_map_of(const RmProject *project, int index)
{
    return map_of(project->folder, project->settings, index);
}

static int level_of_map(const char *folder, const RmSettings *settings, const char *map_path)
{
    for (int index = 0; index < (int)settings->levels->len; index++) {
        g_autofree char *listed = map_of(folder, settings, index);
        if (g_str_equal(listed, map_path))
            return index;
    }
    return RM_NOT_LISTED;
}

static gboolean is_named(const char *path, const char *name)
{
    g_autofree char *base = g_path_get_basename(path);
    return g_ascii_strcasecmp(base, name) == 0;
}

/* A map in a pic256 folder is its project's; any other only if a game.ini above it lists it. */
static RmProject *project_of_map(const char *map_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    gboolean in_pictures = is_named(folder, RM_PACK_PICTURES);
    for (int depth = 0; depth <= DEEPEST_MAP; depth++) {
        gboolean certain = in_pictures && depth == 1;
        RmSettings *settings = rm_settings_read(folder, certain ? error : NULL);
        int level = settings ? level_of_map(folder, settings, map_path) : RM_NOT_LISTED;
        if (certain || level != RM_NOT_LISTED)
            return settings ? project_new(folder, map_path, settings, level) : NULL;
        g_clear_pointer(&settings, rm_settings_free);
        g_autofree char *child = g_steal_pointer(&folder);
        folder = g_path_get_dirname(child);
    }
    return project_new(NULL, map_path, rm_settings_new(), 0);
}

static gboolean check_level(const RmSettings *settings, int index, GError **error)
{
    int count = (int)settings->levels->len;
    if (index >= 0 && index < count)
        return TRUE;
    if (count == 1)
        return rm_fail(error, _("there is no level %d; the only level is number 1"), index + 1);
    return rm_fail(error, _("there is no level %d; the levels are 1 to %d"), index + 1, count);
}

static RmProject *project_in_folder(const char *folder, int index, gboolean saved, GError **error)
{
    g_autoptr(RmSettings) settings = rm_settings_read(folder, error);
    if (!settings)
        return NULL;
    if (check_level(settings, index, error)) {
        g_autofree char *map_path = map_of(folder, settings, index);
        const RmLevelSettings *level = settings->levels->pdata[index];
        if (level->map || g_file_test(map_path, G_FILE_TEST_EXISTS))
            return project_new(folder, saved ? map_path : NULL, g_steal_pointer(&settings), index);
        rm_fail(error, _("this folder is not a project: it has no pic256/worldmap.gif"));
    }
    rm_blame(error, folder);
    return NULL;
}

RmProject *rm_project_new_empty(void)
{
    return project_new(NULL, NULL, rm_settings_new(), 0);
}

RmProject *rm_project_new_starter(GError **error)
{
    return project_in_folder(rm_installed_starter(), 0, FALSE, error);
}

RmProject *rm_project_at_level(const RmProject *project, int index, GError **error)
{
    if (project->map_path && index == project->level)
        return project_of_map(project->map_path, error);
    if (project->folder)
        return project_in_folder(project->folder, index, project->map_path != NULL, error);
    if (check_level(project->settings, index, error))
        return rm_project_new_empty();
    rm_blame(error, project->map_path ? project->map_path : project->title);
    return NULL;
}

RmProject *rm_project_locate(const char *path, int level, GError **error)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    gboolean is_folder = g_file_test(full, G_FILE_TEST_IS_DIR);
    if (is_folder || is_named(full, RM_SETTINGS_FILE)) {
        g_autofree char *parent = g_path_get_dirname(full);
        return project_in_folder(is_folder ? full : parent, level ? level - 1 : 0, TRUE, error);
    }
    g_autoptr(RmProject) project = project_of_map(full, error);
    if (project && level)
        return rm_project_at_level(project, level - 1, error);
    return g_steal_pointer(&project);
}

const RmLevelSettings *rm_project_level(const RmProject *project)
{
    return project->level == RM_NOT_LISTED ? NULL
                                           : project->settings->levels->pdata[project->level];
}

RmGrid *rm_project_read_map(const RmProject *project, GError **error)
{
    if (project->map_path)
        return rm_map_read(project->map_path, error);
    if (!project->folder)
        return rm_new_level();
    g_autofree char *path = rm_project_map_of(project, project->level);
    return rm_map_read(path, error);
}

char *rm_project_address(const RmProject *project)
{
    return g_strdup(project->folder && project->level == 0 ? project->folder : project->map_path);
}
