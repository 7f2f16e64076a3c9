/* Sprites, blended over the finished band from far to near. */
#pragma once

#include "shared/render/kernel/band.h"

/* The rows of a sprite that fall in one half of a band. */
typedef struct {
    int count;
    const uint32_t *texels[RM_TILE];
    uint32_t *pixels[RM_TILE];
    RmExtent extent;
} SpriteRows;

KERNEL SpriteRows find_rows(const Band *band, const RmSprite *sprite, int bits, int32_t step,
                            bool upper)
{
    int size = 1 << bits;
    int32_t horizon = size / 2 * RM_FIXED_ONE - (int32_t)(sprite->drop * (float)step);
    SpriteRows rows;
    rows.count = 0;
    rows.extent = (RmExtent){(int16_t)size, 0};
    for (int row = 0; row < RM_TILE; row++) {
        int32_t outwards = step * (band->first_row + row) + step / 2;
        int y = (upper ? horizon - outwards - 1 : horizon + outwards) >> RM_FIXED_BITS;
        if (y < 0 || y >= size)
            continue;
        RmExtent extent = rm_texture_extents(sprite->texture, bits)[y];
        rows.extent.first = (int16_t)rm_min(rows.extent.first, extent.first);
        rows.extent.end = (int16_t)rm_max(rows.extent.end, extent.end);
        rows.pixels[rows.count] = upper ? band->upper[row] : band->lower[row];
        rows.texels[rows.count++] =
            sprite->texture->texels + rm_mipmap_offset(bits) + (size_t)y * size;
    }
    return rows;
}

/* Half as green again as it is red or blue. */
KERNEL Ints is_green(Pixels texels)
{
    Ints green = (Ints)(texels >> 7 & 0x1FE);
    Ints red = (Ints)(texels >> 16 & 0xFF);
    Ints blue = (Ints)(texels & 0xFF);
    return below(red + red + red, green) & below(blue + blue + blue, green);
}

KERNEL void blend_rows(const RmScene *scene, const RmSprite *sprite, const SpriteRows *rows,
                       int32_t step)
{
    if (rows->extent.first >= rows->extent.end)
        return;
    float pixels_per_texel = (float)RM_FIXED_ONE / (float)step;
    int left = rm_max((int)(sprite->left + (float)rows->extent.first * pixels_per_texel), 0);
    int right = rm_min((int)(sprite->left + (float)rows->extent.end * pixels_per_texel) + 1,
                       scene->frame.width);
    int32_t origin = (int32_t)((0.5F - sprite->left) * (float)step);
    Halves light = (Halves)((Pixels){0} + sprite->light);

    for (int x = left / RM_TILE * RM_TILE; x < right; x += RM_TILE) {
        const RmStrip *strip = &scene->strips[x / RM_TILE];
        if (strip->greatest_depth <= sprite->depth)
            continue;
        Ints columns = (origin + (x + LANES) * step) >> RM_FIXED_BITS;
        Ints shown = below((Ints){0} + (rows->extent.first - 1), columns) &
                     below(columns, (Ints){0} + (int32_t)rows->extent.end) &
                     below((Ints)((Floats){0} + sprite->depth), (Ints)load(strip->depth));
        int first = rm_clamp(columns[0], 0, rows->extent.end - 1);
        Ints offsets = (columns - first) & shown;
        for (int row = 0; row < rows->count; row++) {
            Pixels texels = load_near(rows->texels[row] + first, offsets) & (Pixels)shown;
            Pixels lit = shade(texels, light);
            if (sprite->glows)
                lit = choose(is_green(texels), texels, lit);
            uint32_t *pixels = rows->pixels[row] + x;
            store(pixels, lit + behind(texels, load(pixels)));
        }
    }
}

KERNEL void draw_sprites(const Band *band)
{
    const RmScene *scene = band->scene;
    for (int i = 0; i < scene->sprite_count; i++) {
        const RmSprite *sprite = &scene->sprites[i];
        if (sprite->size + 2 * fabsf(sprite->drop) <= (float)(2 * band->first_row + 1))
            continue;
        int bits = rm_mipmap_for(sprite->size, sprite->texture->bits);
        int32_t step = rm_texel_step(bits, sprite->size);
        for (int upper = 0; upper < 2; upper++) {
            SpriteRows rows = find_rows(band, sprite, bits, step, upper);
            blend_rows(scene, sprite, &rows, step);
        }
    }
}
