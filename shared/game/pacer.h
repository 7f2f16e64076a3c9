/* Runs the game at its fixed tick whatever the frame rate, and gives poses between ticks. */
#pragma once

#include "shared/game/game.h"

typedef struct {
    RmGame *game;
    RmPose previous;
    int64_t phase;    /* millionths of a tick since the last one */
    int pending_look; /* mouse turning that no tick has taken yet */
} RmPacer;

void rm_pacer_start(RmPacer *pacer, RmGame *game);
/* The input's look is what the mouse did since the last call; the rest is held throughout. */
void rm_pacer_advance(RmPacer *pacer, int64_t microseconds, RmInput input);
RmPose rm_pacer_view(const RmPacer *pacer);
