/* Where a game's files are, and which of its levels is in hand. Opening one writes nothing. */
#pragma once

#include "editor/project/settings.h"

#define RM_FIRST_MAP "worldmap"
#define RM_NOT_LISTED (-1)

/* Never changes once made, so any thread may read it. */
typedef struct {
    char *folder;   /* NULL for a lone map; the starter game's until a copy of that is saved */
    char *map_path; /* NULL if it was never saved */
    char *title;
    RmSettings *settings;
    int level; /* among the settings' levels, from 0, or RM_NOT_LISTED */
} RmProject;

/* Neither is saved anywhere yet. */
RmProject *rm_project_new_empty(void);
RmProject *rm_project_new_starter(GError **error);
/* From a project's folder, a file of that project, or a lone map. Levels count from 1, and 0 is
 * the one that the path names. */
RmProject *rm_project_locate(const char *path, int level, GError **error);
/* The same project at one of its levels, or at its own, with game.ini read afresh. */
RmProject *rm_project_at_level(const RmProject *project, int index, GError **error);
RmProject *rm_project_ref(RmProject *project);
void rm_project_unref(RmProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmProject, rm_project_unref)

/* NULL if the level is not listed. */
const RmLevelSettings *rm_project_level(const RmProject *project);
/* Where a listed level's map is, or should be. */
char *rm_project_map_of(const RmProject *project, int index);
/* The map of the level in hand. */
RmGrid *rm_project_read_map(const RmProject *project, GError **error);

/* The path that opens this project and this map again: the folder if that does, else the map. */
char *rm_project_address(const RmProject *project);
