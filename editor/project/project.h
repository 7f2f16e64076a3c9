/* Where a game's files are. Opening one writes nothing. */
#pragma once

#include "editor/formats/support.h"

#define RM_SOURCES_FOLDER "rawpic"

/* Never changes once made, so any thread may read it. */
typedef struct {
    char *folder;   /* NULL for a lone map */
    char *map_path; /* NULL if it was never saved */
    char *title;
} RmProject;

RmProject *rm_project_new_untitled(void);
/* From a project's folder, a file of that project, or a lone map. Levels count from 1. */
RmProject *rm_project_locate(const char *path, int level, GError **error);
RmProject *rm_project_ref(RmProject *project);
void rm_project_unref(RmProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmProject, rm_project_unref)

/* The path that opens this project and this map again: the folder if that does, else the map. */
char *rm_project_address(const RmProject *project);

/* Saves under a path, and returns the project that is then there. A path with an image's extension
 * gets the map alone. Any other becomes a new project folder, with a copy of the project's files.
 */
RmProject *rm_project_save_as(const RmProject *project, const RmGrid *grid, const char *path,
                              GError **error);
