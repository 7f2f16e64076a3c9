#include "shared/render/overlay.h"

#include "shared/render/kernel/choice.h"

#include <stdlib.h>

static void add(RmOverlay *overlay, RmRect rect, uint32_t colour, const RmBitmap *bitmap)
{
    if (colour >> 24 == 0)
        return;
    if (overlay->count == overlay->capacity) {
        overlay->capacity = 2 * overlay->capacity + 64;
        overlay->marks = rm_resize(overlay->marks, (size_t)overlay->capacity, sizeof(RmMark));
    }
    overlay->marks[overlay->count++] = (RmMark){rect, rm_premultiply(colour, colour >> 24), bitmap};
}

void rm_overlay_fill(RmOverlay *overlay, RmRect rect, uint32_t colour)
{
    add(overlay, rect, colour, NULL);
}

void rm_overlay_stamp(RmOverlay *overlay, const RmBitmap *bitmap, RmPoint corner, uint32_t tint)
{
    add(overlay, (RmRect){corner.x, corner.y, bitmap->width, bitmap->height}, tint, bitmap);
}

void rm_overlay_draw(RmOverlay *overlay, const RmFrame *frame, bool baseline, RmWorkers *workers)
{
    overlay->frame = frame;
    rm_workers_run(workers, RM_CHOOSE_KERNEL(rm_overlay_band, baseline), overlay,
                   (frame->height + RM_OVERLAY_BAND - 1) / RM_OVERLAY_BAND);
    overlay->count = 0;
    overlay->backdrop = NULL;
}

void rm_overlay_clear(RmOverlay *overlay)
{
    free(overlay->marks);
    *overlay = (RmOverlay){0};
}
