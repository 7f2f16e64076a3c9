#pragma once

#include "shared/game/game.h"

/* Moves a square body as far as it can go, sliding along whatever blocks it. */
void rm_slide(const RmLevel *level, RmPose *body, RmFixed half_width, RmFixed dx, RmFixed dy);
