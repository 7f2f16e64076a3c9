#pragma once

#include "shared/base/util.h"

/* Frames are drawn in squares of this many pixels, one vector a row. */
#define RM_TILE 8
/* Rows are fetched this many pixels ahead of the drawing, so their memory has that to spare. */
#define RM_PREFETCH 64
#define RM_FRAME_MAX_SIZE 16384

/* Pixels are 0xXXRRGGBB. Rows are padded to whole tiles, and the padding is drawn over. */
typedef struct {
    int width, height;
    int stride; /* in pixels */
    uint32_t *pixels;
    void *memory;
} RmFrame;

/* A frame starts as all zero. */
void rm_frame_resize(RmFrame *frame, int width, int height);
void rm_frame_clear(RmFrame *frame);

static inline uint32_t *rm_frame_row(const RmFrame *frame, int y)
{
    return frame->pixels + (ptrdiff_t)y * frame->stride;
}
