/* Builds a project into the layout that the runtime reads (see shared/pack/pack.h). Every way of
 * seeing a game goes through here. Nothing is written into the project. */
#pragma once

#include "editor/project/draft.h"

typedef enum {
    RM_BUILD_TO_SEE, /* only the level in hand, and no sound */
    RM_BUILD_TO_PLAY,
} RmBuildScope;

typedef struct {
    RmProject *project;
    RmDraft *draft;
    int level; /* in hand */
    RmBuildScope scope;
} RmBuildOrder;

typedef struct {
    char *folder;
    int level;           /* where the level in hand is among those built, from 0 */
    GPtrArray *warnings; /* lines of text */
} RmBuild;

/* The draft, with the art and sound that are on disk now. Into a private temporary folder, which
 * lasts as long as the build. Any thread. */
RmBuild *rm_build_game(RmBuildOrder order, GError **error);
void rm_build_free(RmBuild *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmBuild, rm_build_free)
