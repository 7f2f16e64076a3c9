/* The sky, scaled smoothly to the frame once, so that drawing it is only copying. */
#pragma once

#include "shared/render/texture.h"

/* How many times the picture goes round the horizon. */
#define RM_SKY_REPEATS 4
/* Pixel rows that share one row of sky: it is smooth, and half the memory is read faster. */
#define RM_SKY_ROW_HEIGHT 2

/* Rows go up from the horizon. Each repeats its first tile at its end. All zero is empty. */
typedef struct {
    int period, rows, stride;
    uint32_t *pixels;
} RmSky;

void rm_sky_build(RmSky *sky, const RmTexture *picture, int period, int rows);
void rm_sky_clear(RmSky *sky);
