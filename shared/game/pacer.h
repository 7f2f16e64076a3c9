/* Runs the game at its fixed tick whatever the frame rate, and gives poses between ticks. */
#pragma once

#include "shared/game/game.h"

/* Starts as all zero, but for the game. */
typedef struct {
    RmGame *game;
    int64_t phase;    /* millionths of a tick since the last one */
    int pending_look; /* mouse turning that no tick has taken yet */
} RmPacer;

/* `look` is what the mouse did meanwhile. */
void rm_pacer_pass(RmPacer *pacer, int64_t microseconds, int look);
/* Runs one tick, with the mouse's turning put into the input; false if none is due. */
bool rm_pacer_tick(RmPacer *pacer, RmInput input);

/* How far the moment lies from the tick before the last to the last, from 0 to 1. */
RmFixed rm_pacer_share(const RmPacer *pacer);
RmPose rm_pacer_view(const RmPacer *pacer);
