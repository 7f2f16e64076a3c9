#include "shared/render/coverage.h"

#include <math.h>
#include <stdlib.h>

enum {
    SHADOW_DARKNESS = 300 /* out of 256, before it is capped */
};

void rm_spots_include(RmSpot *least, RmSpot *most, RmSpot spot)
{
    *least = (RmSpot){fminf(least->x, spot.x), fminf(least->y, spot.y)};
    *most = (RmSpot){fmaxf(most->x, spot.x), fmaxf(most->y, spot.y)};
}

RmCoverage rm_coverage_start(RmSpot least, RmSpot most, int shadow)
{
    RmPoint corner = {(int)floorf(least.x), (int)floorf(least.y)};
    RmRect box = rm_rect_grown(
        (RmRect){corner.x, corner.y, (int)ceilf(most.x) - corner.x, (int)ceilf(most.y) - corner.y},
        2 * shadow + 2);
    return (RmCoverage){box, shadow, rm_alloc((size_t)box.width * box.height, sizeof(float))};
}

/* An edge within one row. Each pixel that it crosses is covered to its right. */
static void add_in_row(float *row, float left, float right, float height)
{
    float width = right - left;
    for (int x = (int)left; x <= (int)right; x++) {
        float from = fmaxf(left, (float)x), to = fminf(right, (float)(x + 1));
        float part = width > 0 ? height * (to - from) / width : height;
        float middle = (from + to) / 2 - (float)x;
        row[x] += part * (1 - middle);
        row[x + 1] += part * middle;
    }
}

void rm_coverage_add_edge(RmCoverage *coverage, RmSpot from, RmSpot to)
{
    if (from.y == to.y)
        return;
    RmRect box = coverage->box;
    float direction = from.y < to.y ? 1 : -1;
    float slope = (to.x - from.x) / (to.y - from.y);
    RmSpot top = from.y < to.y ? from : to;
    top = (RmSpot){top.x - (float)box.x, top.y - (float)box.y};
    float bottom = fmaxf(from.y, to.y) - (float)box.y;
    for (int y = (int)top.y; (float)y < bottom; y++) {
        float enter = fmaxf(top.y, (float)y), leave = fminf(bottom, (float)(y + 1));
        float a = top.x + (enter - top.y) * slope, b = top.x + (leave - top.y) * slope;
        add_in_row(coverage->changes + (size_t)y * box.width, fminf(a, b), fmaxf(a, b),
                   direction * (leave - enter));
    }
}

/* A box blur along `lines` lines of `length` values. */
static void blur(const uint8_t *from, uint8_t *to, int lines, int line_step, int length, int step,
                 int radius)
{
    int share = 65536 / (2 * radius + 1);
    for (int line = 0; line < lines; line++, from += line_step, to += line_step)
        for (int at = -radius, sum = 0; at < length; at++) {
            sum += at + radius < length ? from[(at + radius) * step] : 0;
            if (at >= 0)
                to[at * step] = (uint8_t)(sum * share >> 16);
            sum -= at >= radius ? from[(at - radius) * step] : 0;
        }
}

RmBitmap *rm_coverage_finish(RmCoverage *coverage)
{
    int width = coverage->box.width, height = coverage->box.height;
    size_t area = (size_t)width * height;
    uint8_t *ink = rm_alloc(area, 3);
    uint8_t *smeared = ink + area, *shadow = smeared + area;
    for (int y = 0; y < height; y++) {
        float sum = 0;
        for (int at = y * width; at < (y + 1) * width; at++) {
            sum += coverage->changes[at];
            ink[at] = (uint8_t)rm_min((int)(fabsf(sum) * 255 + 0.5F), 255);
        }
    }
    blur(ink, smeared, height, width, width, 1, coverage->shadow);
    blur(smeared, shadow, width, 1, height, width, coverage->shadow);

    RmBitmap *bitmap = rm_bitmap_new(width, height);
    size_t drop = (size_t)(coverage->shadow + 1) / 2 * width;
    for (size_t at = drop; at < area; at++) {
        uint32_t dark =
            coverage->shadow ? rm_min(shadow[at - drop] * SHADOW_DARKNESS >> 8, 200) : 0;
        bitmap->pixels[at] = (ink[at] + dark * (255 - ink[at]) / 255) << 24 | ink[at] * 0x010101U;
    }
    rm_bitmap_finish(bitmap);
    free(ink);
    free(coverage->changes);
    return bitmap;
}
