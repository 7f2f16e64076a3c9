#pragma once

#include "runtime/sdl/display.h"
#include "shared/render/renderer.h"

/* Plays until the level is finished or the player quits. */
bool rm_play(RmGame *game, RmRenderer *renderer, RmDisplay *display, RmWorkers *workers,
             RmError *error);
