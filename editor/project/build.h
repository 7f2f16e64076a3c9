/* Builds a project into the layout that the runtime reads (see shared/pack/pack.h). Every way of
 * seeing a game goes through here. Nothing is written into the project. */
#pragma once

#include "editor/project/project.h"

typedef struct {
    char *folder;
    GPtrArray *warnings; /* lines of text */
} RmBuild;

/* Into a private temporary folder, which lasts as long as the build. Any thread. */
RmBuild *rm_build_game(const RmProject *project, const RmGrid *grid, GError **error);
void rm_build_free(RmBuild *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmBuild, rm_build_free)
