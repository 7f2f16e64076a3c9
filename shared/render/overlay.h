/* Flat things over a finished frame: listed first, then blended in order, in bands. */
#pragma once

#include "shared/base/workers.h"
#include "shared/render/bitmap.h"
#include "shared/render/frame.h"

#define RM_OVERLAY_BAND 16

typedef struct {
    RmRect rect;
    uint32_t colour;        /* premultiplied; it tints the bitmap */
    const RmBitmap *bitmap; /* NULL to fill the rectangle */
} RmMark;

/* All zero is empty. */
typedef struct {
    RmMark *marks;
    int count, capacity;
    const RmFrame *backdrop; /* if set, a smaller frame that is stretched under the marks */
    const RmFrame *frame;
} RmOverlay;

/* Colours are 0xAARRGGBB, not premultiplied. Anything may reach outside the frame. */
void rm_overlay_fill(RmOverlay *overlay, RmRect rect, uint32_t colour);
/* The bitmap must last until it is drawn. */
void rm_overlay_stamp(RmOverlay *overlay, const RmBitmap *bitmap, RmPoint corner, uint32_t tint);
/* Leaves the overlay empty. */
void rm_overlay_draw(RmOverlay *overlay, const RmFrame *frame, bool baseline, RmWorkers *workers);
void rm_overlay_clear(RmOverlay *overlay);

/* Built once for each instruction set. */
void rm_overlay_band_baseline(void *overlay, int index);
void rm_overlay_band_avx2(void *overlay, int index);
