/* Walls: each column's texels are one load and one permutation; a transposition makes rows. */
#pragma once

#include "shared/render/kernel/band.h"

KERNEL void texture_walls(const Band *band, const RmStrip *strip, Tile *tile)
{
    Ints steps = (Ints)load(strip->wall_step);
    Ints halves = (Ints)load(strip->wall_half);
    Ints starts = steps * band->first_row + (steps >> 1);
    /* A column whose wall has ended is not shown, but must still read inside its texture. */
    starts &= below(starts >> RM_FIXED_BITS, halves);

    UNROLLED
    for (int lane = 0; lane < RM_TILE; lane++) {
        Ints offsets =
            ((starts[lane] & (RM_FIXED_ONE - 1)) + LANES * strip->wall_step[lane]) >> RM_FIXED_BITS;
        const uint32_t *texels = strip->wall_texels[lane] + (starts[lane] >> RM_FIXED_BITS);
        tile->lower[lane] = load_near(texels, offsets);
        tile->upper[lane] = load_near(texels + strip->wall_half[lane], offsets);
    }
    transpose(tile->lower);
    transpose(tile->upper);
}

/* With `partly`, the floor is there already and shows where the walls have ended. */
KERNEL void draw_walls(const Band *band, const RmStrip *strip, int x, bool partly)
{
    Tile tile;
    texture_walls(band, strip, &tile);
    Halves light = (Halves)load(strip->wall_light);
    Ints rows_left = (Ints)load(strip->wall_rows) - band->first_row;
    UNROLLED
    for (int row = 0; row < RM_TILE; row++) {
        Pixels upper = shade(tile.upper[row], light);
        Pixels lower = shade(tile.lower[row], light);
        if (partly) {
            Ints wall = below((Ints){0} + row, rows_left);
            upper = choose(wall, upper, load(band->upper[row] + x));
            lower = choose(wall, lower, load(band->lower[row] + x));
        }
        store(band->upper[row] + x, upper);
        store(band->lower[row] + x, lower);
    }
}
