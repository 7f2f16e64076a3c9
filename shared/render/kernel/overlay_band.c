#include "shared/render/kernel/choice.h"
#include "shared/render/kernel/vector.h"
#include "shared/render/overlay.h"

KERNEL void stretch_row(const uint32_t *from, int from_width, uint32_t *to, int width)
{
    int32_t step = (int32_t)(((int64_t)from_width << 16) / width);
    for (int x = 0; x < width; x += RM_TILE) {
        int64_t start = ((int64_t)(2 * x + 1) * from_width << 15) / width;
        store(to + x,
              load_near(from + (start >> 16), ((int32_t)(start & 0xFFFF) + LANES * step) >> 16));
    }
}

KERNEL void stretch(const RmFrame *from, const RmFrame *to, int top, int bottom)
{
    for (int y = top, last = -1; y < bottom; y++) {
        int source = (2 * y + 1) * from->height / (2 * to->height);
        if (source == last)
            memcpy(rm_frame_row(to, y), rm_frame_row(to, y - 1), to->width * sizeof(uint32_t));
        else
            stretch_row(rm_frame_row(from, source), from->width, rm_frame_row(to, y), to->width);
        last = source;
    }
}

/* A colour's even and odd channels as factors out of 256. */
typedef struct {
    Halves even, odd;
} Tint;

KERNEL Tint tint_of(uint32_t colour)
{
    Halves even = (Halves)((Pixels){0} + colour) & 0xFF;
    Halves odd = (Halves)((Pixels){0} + colour) >> 8;
    return (Tint){even + (even >> 7), odd + (odd >> 7)};
}

KERNEL Pixels tinted(Pixels colour, Tint tint)
{
    return (Pixels)(((Halves)colour & 0xFF) * tint.even >> 8 |
                    (((Halves)colour >> 8) * tint.odd & 0xFF00));
}

/* `from` is NULL for a plain colour. */
KERNEL Pixels blended(const uint32_t *to, const uint32_t *from, int x, uint32_t colour)
{
    return over(from ? tinted(load(from + x), tint_of(colour)) : (Pixels){0} + colour,
                load(to + x));
}

/* Touches nothing beyond the span, which may be another thread's. `ahead` is how far the next row
 * is: rows are too short for the hardware to fetch ahead by itself. */
KERNEL void blend_span(uint32_t *to, const uint32_t *from, int count, uint32_t colour,
                       RmPoint ahead)
{
    if (count < RM_TILE) {
        uint32_t top[RM_TILE] = {0}, under[RM_TILE] = {0};
        memcpy(top, from ? from : to, count * sizeof *to);
        memcpy(under, to, count * sizeof *to);
        store(under, blended(under, from ? top : NULL, 0, colour));
        memcpy(to, under, count * sizeof *to);
        return;
    }
    /* The last tile overlaps the one before it, and so is read first. */
    Pixels last = blended(to, from, count - RM_TILE, colour);
    for (int x = 0; x < count - RM_TILE; x += RM_TILE) {
        __builtin_prefetch(to + x + ahead.x, 1);
        if (from)
            __builtin_prefetch(from + x + ahead.y);
        store(to + x, blended(to, from, x, colour));
    }
    store(to + count - RM_TILE, last);
}

KERNEL void blend_mark(const RmFrame *frame, const RmMark *mark, int top, int bottom)
{
    RmRect rect = mark->rect;
    for (int y = rm_max(top, rect.y); y < rm_min(bottom, rect.y + rect.height); y++) {
        const RmBitmap *bitmap = mark->bitmap;
        int first = rm_max(rect.x + (bitmap ? bitmap->extents[y - rect.y].first : 0), 0);
        int end =
            rm_min(rect.x + (bitmap ? bitmap->extents[y - rect.y].end : rect.width), frame->width);
        if (first >= end)
            continue;
        uint32_t *to = rm_frame_row(frame, y) + first;
        bool more = y + 1 < rm_min(rect.y + rect.height, frame->height);
        RmPoint ahead = {more ? frame->stride : 0, more ? rect.width : 0};
        if (bitmap)
            blend_span(to, bitmap->pixels + (size_t)(y - rect.y) * bitmap->width + first - rect.x,
                       end - first, mark->colour, ahead);
        else
            blend_span(to, NULL, end - first, mark->colour, ahead);
    }
}

void RM_KERNEL(rm_overlay_band)(void *overlay, int index)
{
    const RmOverlay *self = overlay;
    int top = index * RM_OVERLAY_BAND;
    int bottom = rm_min(top + RM_OVERLAY_BAND, self->frame->height);
    if (self->backdrop)
        stretch(self->backdrop, self->frame, top, bottom);
    for (int i = 0; i < self->count; i++)
        blend_mark(self->frame, &self->marks[i], top, bottom);
}
