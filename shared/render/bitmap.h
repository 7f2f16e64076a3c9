/* A picture of any shape, for laying over a frame. */
#pragma once

#include "shared/render/texture.h"

#define RM_BITMAP_MAX_SIZE 4096

/* Rows of premultiplied 0xAARRGGBB. */
typedef struct {
    int width, height;
    uint32_t *pixels;
    RmExtent *extents; /* of each row */
} RmBitmap;

/* Transparent. Once its pixels are set, call rm_bitmap_finish(). */
RmBitmap *rm_bitmap_new(int width, int height);
void rm_bitmap_finish(RmBitmap *bitmap);
/* From rows of 0xXXRRGGBB and, unless it is opaque, a byte of alpha for each. */
RmBitmap *rm_bitmap_from(int width, int height, const uint32_t *pixels, const uint8_t *mask);
void rm_bitmap_free(RmBitmap *bitmap);

/* The part `window` of the bitmap as it would be at another size, smoothly. */
RmBitmap *rm_bitmap_scale(const RmBitmap *bitmap, int width, int height, RmRect window);
