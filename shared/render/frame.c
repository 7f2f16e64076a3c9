#include "shared/render/frame.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 64,
    LINE_PIXELS = CACHE_LINE / sizeof(uint32_t),
};

void rm_frame_resize(RmFrame *frame, int width, int height)
{
    if (frame->width == width && frame->height == height)
        return;
    free(frame->memory);
    /* An odd number of cache lines a row keeps a tile's rows out of each other's cache sets. */
    int stride = ((width + LINE_PIXELS - 1) / LINE_PIXELS | 1) * LINE_PIXELS;
    char *memory = rm_alloc((size_t)stride * height + LINE_PIXELS + RM_PREFETCH, sizeof(uint32_t));
    void *aligned = memory + (-(uintptr_t)memory & (CACHE_LINE - 1));
    *frame = (RmFrame){width, height, stride, aligned, memory};
}

void rm_frame_clear(RmFrame *frame)
{
    free(frame->memory);
    *frame = (RmFrame){0};
}
