#include "shared/render/texture.h"

#include "shared/render/frame.h"

#include <stdlib.h>
#include <string.h>

bool rm_texture_size_is_valid(int width, int height)
{
    return width == height && width >= 2 && width <= 1 << RM_TEXTURE_MAX_BITS &&
           (width & (width - 1)) == 0;
}

static void halve(uint32_t *restrict small, const uint32_t *restrict large, size_t small_size)
{
    const uint32_t pairs = 0x00FF00FF;
    for (size_t y = 0; y < small_size; y++) {
        const uint32_t *upper = large + 4 * y * small_size;
        const uint32_t *lower = upper + 2 * small_size;
        for (size_t x = 0; x < small_size; x++) {
            uint32_t a = upper[2 * x], b = upper[2 * x + 1], c = lower[2 * x], d = lower[2 * x + 1];
            uint32_t even = (a & pairs) + (b & pairs) + (c & pairs) + (d & pairs) + 0x00020002;
            uint32_t odd = (a >> 8 & pairs) + (b >> 8 & pairs) + (c >> 8 & pairs) +
                           (d >> 8 & pairs) + 0x00020002;
            small[y * small_size + x] = (even >> 2 & pairs) | (odd << 6 & ~pairs);
        }
    }
}

static size_t folded_index(int size, int x, int y)
{
    return (size_t)x * size + (y >= size / 2 ? y - size / 2 : size - 1 - y);
}

RmExtent rm_extent_of(const uint32_t *row, int width)
{
    int first = 0;
    int end = width;
    while (first < width && row[first] == 0)
        first++;
    while (end > 0 && row[end - 1] == 0)
        end--;
    return (RmExtent){(int16_t)first, (int16_t)end};
}

static void find_extents(RmTexture *texture)
{
    texture->extents = rm_alloc((size_t)2 << texture->bits, sizeof *texture->extents);
    for (int bits = 1; bits <= texture->bits; bits++) {
        int size = 1 << bits;
        const uint32_t *row = texture->texels + rm_mipmap_offset(bits);
        for (int y = 0; y < size; y++, row += size)
            texture->extents[size + y] = rm_extent_of(row, size);
    }
}

RmTexture *rm_texture_new(int size, const uint32_t *pixels, const uint8_t *mask)
{
    RmTexture *texture = rm_alloc(1, sizeof *texture);
    texture->bits = __builtin_ctz((unsigned)size);
    /* A whole vector is loaded at any texel, the last one included. */
    texture->texels = rm_alloc(rm_mipmap_offset(texture->bits + 1) + RM_TILE, sizeof(uint32_t));

    uint32_t *largest = texture->texels + rm_mipmap_offset(texture->bits);
    if (mask) {
        for (int i = 0; i < size * size; i++)
            largest[i] = rm_premultiply(pixels[i], mask[i]);
    } else {
        for (int top = 0; top < size; top += RM_TILE)
            for (int x = 0; x < size; x++)
                for (int y = top; y < rm_min(top + RM_TILE, size); y++)
                    largest[folded_index(size, x, y)] = pixels[y * size + x] | 0xFF000000;
    }
    /* Folding keeps neighbours together, so both layouts are halved alike. */
    for (int bits = texture->bits - 1; bits >= 1; bits--)
        halve(texture->texels + rm_mipmap_offset(bits),
              texture->texels + rm_mipmap_offset(bits + 1), (size_t)1 << bits);
    if (mask)
        find_extents(texture);
    return texture;
}

void rm_texture_free(RmTexture *texture)
{
    if (!texture)
        return;
    free(texture->texels);
    free(texture->extents);
    free(texture);
}

uint32_t rm_texture_texel(const RmTexture *texture, int bits, int x, int y)
{
    int own_bits = rm_min(bits, texture->bits);
    int excess = bits - own_bits;
    return texture->texels[rm_mipmap_offset(own_bits) +
                           folded_index(1 << own_bits, x >> excess, y >> excess)];
}
