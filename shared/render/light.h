/* Light at the corners of cells: each area's own, plus lamps, which walls stop. */
#pragma once

#include "shared/level/level.h"

/* Light is worked out for a square of cells at a time. */
#define RM_BLOCK 16

/* Top left, top right, bottom left, bottom right. */
typedef struct {
    uint8_t at[4];
} RmCorners;

void rm_light_block(const RmLevel *level, int left, int top, RmCorners light[RM_BLOCK][RM_BLOCK]);
