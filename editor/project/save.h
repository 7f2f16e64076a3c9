/* Saving a project under a new name. Each returns the project that is then there. */
#pragma once

#include "editor/project/project.h"

/* A new folder, or an empty one, gets a copy of the project's files, with the grid as the map of
 * the level in hand. It appears whole or not at all. */
RmProject *rm_project_save_as_folder(const RmProject *project, const RmGrid *grid, const char *path,
                                     GError **error);
/* A path with an image's extension gets the map alone, and any other becomes a folder. */
RmProject *rm_project_save_as(const RmProject *project, const RmGrid *grid, const char *path,
                              GError **error);
