/* One run of the game, as a process of its own, so that nothing it does can harm its caller. */
#pragma once

#include "editor/project/build.h"

typedef enum {
    RM_PLAY_LEVEL,
    RM_PLAY_FROM_TITLE,
    RM_PLAY_AS_SHIPPED, /* the only one that uses saved progress */
} RmPlayMode;

/* Called when the build is done and the game has been started. */
typedef void (*RmPlaytestStarted)(const RmBuild *build, void *data);

/* Builds on another thread, then plays it with the runtime's `options`, which
 * may be NULL. Cancelling ends the game. */
void rm_playtest_run(RmBuildOrder order, RmPlayMode mode, const char *const *options,
                     GCancellable *cancellable, RmPlaytestStarted started,
                     GAsyncReadyCallback ended, void *data);
/* Returns what the game had to say, which may be empty. */
char *rm_playtest_finish(GAsyncResult *result, GError **error);
