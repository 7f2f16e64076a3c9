#include "shared/render/sky.h"

#include "shared/render/frame.h"

#include <stdlib.h>

/* The weight of b is in 0..256. */
static uint32_t mix(uint32_t a, uint32_t b, uint32_t weight)
{
    uint32_t red_blue = (a & 0xFF00FF) * (256 - weight) + (b & 0xFF00FF) * weight;
    uint32_t green = (a & 0xFF00) * (256 - weight) + (b & 0xFF00) * weight;
    return ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
}

/* Where a pixel's centre falls among the texels' centres, in 256ths of a texel. */
static int source_position(int pixel, int pixels, int texels)
{
    return (int)((int64_t)(2 * pixel + 1) * texels * 128 / pixels) - 128;
}

void rm_sky_build(RmSky *sky, const RmTexture *picture, int period, int rows)
{
    rm_sky_clear(sky);
    *sky = (RmSky){period, rows, period + RM_TILE, NULL};
    sky->pixels = rm_alloc((size_t)sky->stride * rows + RM_PREFETCH, sizeof *sky->pixels);

    int bits = picture->bits;
    while (bits > 1 && 1 << bits > 2 * rm_min(period, rows))
        bits--;
    int size = 1 << bits;
    int *columns = rm_alloc((size_t)sky->stride, sizeof *columns);
    for (int x = 0; x < sky->stride; x++)
        columns[x] = source_position(x % period, period, size);

    for (int row = 0; row < rows; row++) {
        int v = rm_clamp(source_position(rows - 1 - row, rows, size), 0, (size - 1) * 256);
        uint32_t line[1 << RM_TEXTURE_MAX_BITS];
        for (int x = 0; x < size; x++)
            line[x] =
                mix(rm_texture_texel(picture, bits, x, v >> 8),
                    rm_texture_texel(picture, bits, x, rm_min((v >> 8) + 1, size - 1)), v & 255);
        uint32_t *out = sky->pixels + (size_t)row * sky->stride;
        for (int x = 0; x < sky->stride; x++) {
            int u = columns[x];
            out[x] = mix(line[(u >> 8) & (size - 1)], line[((u >> 8) + 1) & (size - 1)], u & 255);
        }
    }
    free(columns);
}

void rm_sky_clear(RmSky *sky)
{
    free(sky->pixels);
    *sky = (RmSky){0};
}
