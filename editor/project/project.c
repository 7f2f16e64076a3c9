#include "editor/project/project.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "editor/project/installation.h"
#include "shared/pack/pack.h"

#define FIRST_MAP "worldmap"

enum {
    DEEPEST_MAP = 4 /* folders below its project's */
};

/* Takes the settings. */
static RmProject *project_new(const char *folder, const char *lone_map, gboolean saved,
                              RmSettings *settings, int level)
{
    RmProject *project = g_atomic_rc_box_new(RmProject);
    *project = (RmProject){g_strdup(folder),
                           g_strdup(lone_map),
                           saved,
                           saved ? g_filename_display_basename(lone_map ? lone_map : folder)
                                 : g_strdup(_("Untitled")),
                           settings,
                           level};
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
    g_free(project->lone_map);
    g_free(project->title);
    rm_settings_unref(project->settings);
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
    const char *found = rm_folder_index_find(pictures, FIRST_MAP, rm_map_extensions);
    return found ? g_strdup(found)
                 : rm_folder_resolve(folder, RM_PACK_PICTURES "/" FIRST_MAP ".gif");
}

char *rm_project_map_name(const RmProject *project, const RmSettings *settings, int level)
{
    if (project->lone_map || !project->folder) {
        gboolean png = project->lone_map && rm_path_has_extension(project->lone_map, ".png");
        return g_strconcat(RM_PACK_PICTURES "/" FIRST_MAP, png ? ".png" : ".gif", NULL);
    }
    g_autofree char *path = map_of(project->folder, settings, level);
    const char *name = path + strlen(project->folder);
    return g_strdup(name + (*name == G_DIR_SEPARATOR));
}

char *rm_project_file(const RmProject *project, const char *name)
{
    return project->lone_map ? g_strdup(project->lone_map)
           : project->folder ? rm_folder_resolve(project->folder, name)
                             : NULL;
}

static int level_of_map(const char *folder, const RmSettings *settings, const char *map_path)
{
    for (int index = 0; index < (int)settings->levels->len; index++) {
        g_autofree char *listed = map_of(folder, settings, index);
        if (g_str_equal(listed, map_path))
            return index;
    }
    return -1;
}

static gboolean is_named(const char *path, const char *name)
{
    g_autofree char *base = g_path_get_basename(path);
    return g_ascii_strcasecmp(base, name) == 0;
}

/* A map in a pic256 folder has its project's art; any other only if a game.ini above it lists it.
 */
static RmProject *project_of_map(const char *map_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    gboolean in_pictures = is_named(folder, RM_PACK_PICTURES);
    for (int depth = 0; depth <= DEEPEST_MAP; depth++) {
        gboolean certain = in_pictures && depth == 1;
        g_autoptr(RmSettings) settings = rm_settings_read(folder, certain ? error : NULL);
        int level = settings ? level_of_map(folder, settings, map_path) : -1;
        if (level >= 0)
            return project_new(folder, NULL, TRUE, g_steal_pointer(&settings), level);
        if (certain) {
            g_autoptr(GBytes) text =
                settings ? rm_settings_renumber_levels(settings, (int[RM_LEVELS_MAX + 1]){0})
                         : NULL;
            return text ? project_new(folder, map_path, TRUE,
                                      rm_settings_parse(text, RM_SETTINGS_FILE, NULL), 0)
                        : NULL;
        }
        g_autofree char *child = g_steal_pointer(&folder);
        folder = g_path_get_dirname(child);
    }
    return project_new(NULL, map_path, TRUE, rm_settings_new(), 0);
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

static RmProject *project_in_folder(const char *folder, GError **error)
{
    g_autoptr(RmSettings) settings = rm_settings_read(folder, error);
    if (!settings)
        return NULL;
    /* One missing map does not shut the project. */
    for (int level = 0; level < (int)settings->levels->len; level++) {
        g_autofree char *map_path = map_of(folder, settings, level);
        if (g_file_test(map_path, G_FILE_TEST_EXISTS))
            return project_new(folder, NULL, TRUE, g_steal_pointer(&settings), 0);
    }
    const RmLevelSettings *first = settings->levels->pdata[0];
    rm_fail(error, _("this folder is not a project: it has no %s"),
            first->map ? first->map : RM_PACK_PICTURES "/" FIRST_MAP ".gif");
    rm_blame(error, folder);
    return NULL;
}

/* Games that begin with the same title must not share their players' progress. */
static RmProject *unsaved_project(const char *folder, const RmSettings *model)
{
    g_autofree char *id = g_strdup_printf("%08x%08x", g_random_int(), g_random_int());
    return project_new(folder, NULL, FALSE, rm_settings_with(model, "game", "id", id, NULL), 0);
}

RmProject *rm_project_new_empty(void)
{
    g_autoptr(RmSettings) settings = rm_settings_new();
    return unsaved_project(NULL, settings);
}

RmProject *rm_project_new_starter(GError **error)
{
    g_autoptr(RmProject) starter = project_in_folder(rm_installed_starter(), error);
    return starter ? unsaved_project(starter->folder, starter->settings) : NULL;
}

RmProject *rm_project_locate(const char *path, int level, GError **error)
{
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(full);
    g_autoptr(RmProject) project =
        g_file_test(full, G_FILE_TEST_IS_DIR) ? project_in_folder(full, error)
        : is_named(full, RM_SETTINGS_FILE)    ? project_in_folder(parent, error)
                                              : project_of_map(full, error);
    if (project && level && !check_level(project->settings, level - 1, error)) {
        rm_blame(error, full);
        return NULL;
    }
    if (project && level)
        project->level = level - 1;
    return g_steal_pointer(&project);
}
