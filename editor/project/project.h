/* Where a game's files are. Opening one writes nothing. */
#pragma once

#include "editor/project/settings.h"

/* Never changes once made, so any thread may read it. */
typedef struct {
    /* With its art; NULL if there is none. It is the starter game's until a copy of that is saved.
     */
    char *folder;
    char *lone_map; /* the file of a map that no game.ini lists; else NULL */
    gboolean saved;
    char *title;
    /* As they were when it was opened. A lone map has its folder's rules, but is the only level. */
    RmSettings *settings;
    int level; /* that was asked for, from 0 */
} RmProject;

/* Neither is saved anywhere yet. */
RmProject *rm_project_new_empty(void);
RmProject *rm_project_new_starter(GError **error);
/* From a project's folder, a file of that project, or a lone map. Levels count from 1, and 0 is
 * the one that the path names. */
RmProject *rm_project_locate(const char *path, int level, GError **error);
RmProject *rm_project_ref(RmProject *project);
void rm_project_unref(RmProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmProject, rm_project_unref)

/* Whether settings and further levels can be saved where it is. */
static inline gboolean rm_project_has_own_folder(const RmProject *project)
{
    return project->saved && !project->lone_map;
}

/* The path that opens it again; NULL if it was never saved. */
static inline const char *rm_project_address(const RmProject *project)
{
    return project->lone_map ? project->lone_map : project->saved ? project->folder : NULL;
}

/* A level's map within the project, spelt as it is on the disk. */
char *rm_project_map_name(const RmProject *project, const RmSettings *settings, int level);
/* Where the map of that name is read from; NULL in an empty game. */
char *rm_project_file(const RmProject *project, const char *name);
