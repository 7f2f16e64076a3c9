#include "shared/render/bitmap.h"

#include <math.h>
#include <stdlib.h>

RmBitmap *rm_bitmap_new(int width, int height)
{
    RmBitmap *bitmap = rm_alloc(1, sizeof *bitmap);
    *bitmap = (RmBitmap){width, height, rm_alloc((size_t)width * height, sizeof(uint32_t)),
                         rm_alloc((size_t)height, sizeof(RmExtent))};
    return bitmap;
}

void rm_bitmap_finish(RmBitmap *bitmap)
{
    for (int y = 0; y < bitmap->height; y++)
        bitmap->extents[y] =
            rm_extent_of(bitmap->pixels + (size_t)y * bitmap->width, bitmap->width);
}

RmBitmap *rm_bitmap_from(int width, int height, const uint32_t *pixels, const uint8_t *mask)
{
    RmBitmap *bitmap = rm_bitmap_new(width, height);
    for (int i = 0; i < width * height; i++)
        bitmap->pixels[i] = mask ? rm_premultiply(pixels[i], mask[i]) : pixels[i] | 0xFF000000;
    rm_bitmap_finish(bitmap);
    return bitmap;
}

void rm_bitmap_free(RmBitmap *bitmap)
{
    if (!bitmap)
        return;
    free(bitmap->pixels);
    free(bitmap->extents);
    free(bitmap);
}

/* For each pixel along one axis, the source pixels under a tent, and their weights out of 256. */
typedef struct {
    int count;
    int *sources;
    uint16_t *weights;
} Taps;

static Taps find_taps(int source_size, int size, int first, int pixels)
{
    float ratio = (float)source_size / (float)size;
    float radius = fmaxf(ratio, 1);
    Taps taps = {(int)ceilf(2 * radius)};
    taps.sources = rm_alloc((size_t)pixels * taps.count, sizeof *taps.sources);
    taps.weights = rm_alloc((size_t)pixels * taps.count, sizeof *taps.weights);
    for (int pixel = 0; pixel < pixels; pixel++) {
        float centre = ((float)(first + pixel) + 0.5F) * ratio - 0.5F;
        int from = (int)floorf(centre - radius) + 1;
        float total = 0, so_far = 0;
        for (int tap = 0; tap < taps.count; tap++)
            total += fmaxf(radius - fabsf((float)(from + tap) - centre), 0);
        /* Rounding the running sum makes the weights add up exactly. */
        for (int tap = 0, given = 0; tap < taps.count; tap++) {
            so_far += fmaxf(radius - fabsf((float)(from + tap) - centre), 0);
            int weight = (int)(256 * so_far / total + 0.5F) - given;
            given += weight;
            taps.sources[pixel * taps.count + tap] = rm_clamp(from + tap, 0, source_size - 1);
            taps.weights[pixel * taps.count + tap] = (uint16_t)weight;
        }
    }
    return taps;
}

/* Sums hold two channels each, and begin at a half so that they round. */
#define CHANNEL_PAIR 0x00FF00FFU
#define HALVES 0x00800080U

static uint32_t pixel_of(uint32_t even, uint32_t odd)
{
    return (even >> 8 & CHANNEL_PAIR) | (odd & ~CHANNEL_PAIR);
}

static void scale_row(const uint32_t *source, Taps taps, uint32_t *out, int width)
{
    for (int x = 0, tap = 0; x < width; x++) {
        uint32_t even = HALVES, odd = HALVES;
        for (int end = tap + taps.count; tap < end; tap++) {
            uint32_t pixel = source[taps.sources[tap]];
            even += (pixel & CHANNEL_PAIR) * taps.weights[tap];
            odd += (pixel >> 8 & CHANNEL_PAIR) * taps.weights[tap];
        }
        out[x] = pixel_of(even, odd);
    }
}

static void mix_rows(const uint32_t *rows, Taps taps, int y, int width, uint32_t *restrict even,
                     uint32_t *restrict odd)
{
    for (int x = 0; x < width; x++)
        even[x] = odd[x] = HALVES;
    for (int tap = y * taps.count; tap < (y + 1) * taps.count; tap++) {
        const uint32_t *row = rows + (size_t)taps.sources[tap] * width;
        uint32_t weight = taps.weights[tap];
        for (int x = 0; x < width; x++) {
            even[x] += (row[x] & CHANNEL_PAIR) * weight;
            odd[x] += (row[x] >> 8 & CHANNEL_PAIR) * weight;
        }
    }
    for (int x = 0; x < width; x++)
        even[x] = pixel_of(even[x], odd[x]);
}

RmBitmap *rm_bitmap_scale(const RmBitmap *bitmap, int width, int height, RmRect window)
{
    Taps across = find_taps(bitmap->width, width, window.x, window.width);
    Taps down = find_taps(bitmap->height, height, window.y, window.height);
    /* One more row, for sums. */
    uint32_t *rows = rm_alloc((size_t)window.width * (bitmap->height + 1), sizeof *rows);
    for (int y = 0; y < bitmap->height; y++)
        if (bitmap->extents[y].first < bitmap->extents[y].end)
            scale_row(bitmap->pixels + (size_t)y * bitmap->width, across,
                      rows + (size_t)y * window.width, window.width);
    RmBitmap *scaled = rm_bitmap_new(window.width, window.height);
    for (int y = 0; y < window.height; y++)
        mix_rows(rows, down, y, window.width, scaled->pixels + (size_t)y * window.width,
                 rows + (size_t)bitmap->height * window.width);
    rm_bitmap_finish(scaled);
    free(rows);
    free(across.sources);
    free(across.weights);
    free(down.sources);
    free(down.weights);
    return scaled;
}
