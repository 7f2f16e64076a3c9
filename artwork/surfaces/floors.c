#include "common/noise.h"
#include "designs.h"
#include "finishes.h"

/* Pale diamonds, whose corners make green ones with the neighbouring cells. */
void marble_floor(Spot *spot)
{
    float x = spot->x - MIDDLE, y = spot->y - MIDDLE;
    float corner_x = repeat(spot->x, SIDE), corner_y = repeat(spot->y, SIDE);
    float pale = diamond(x, y, MIDDLE, MIDDLE);
    block(spot, 0, sage_marble, 0, 0);
    inlay(spot, stepped_box(corner_x, corner_y, 40, 40, 11), green_marble);
    brass_line(spot, stepped_box(corner_x, corner_y, 40, 40, 11), 2);
    inlay(spot, diamond(corner_x, corner_y, 15, 15), honey_marble);
    if (inlay(spot, pale + 7, green_marble))
        spot->tone *= 0.8F;
    if (inlay(spot, pale, cream_marble)) {
        spot->piece = 1;
        spot->tone *= 0.7F;
    }
    brass_line(spot, pale, 2.6F);

    /* Tone on tone, so that it melts away with distance and is not taken for the goal. */
    Spoke ray = spoke(x, y, 24);
    if (block(spot, pale - 19, honey_marble, 0, 0))
        spot->tone = (ray.index % 2 ? 0.86F : 1.06F) * (1 - 0.2F * bell(ray.to_edge, 0.6F));
    brass_line(spot, pale - 19, 1.8F);
    inlay(spot, octagon(x, y, 16), sage_marble);
    brass_line(spot, octagon(x, y, 16), 2.4F);
}

void flagstone_floor(Spot *spot)
{
    /* Left, top, width and height in eighths of the side. Some run over into the next cell. */
    static const int flags[][4] = {
        {0, 0, 3, 3}, {3, 1, 2, 2}, {5, 1, 3, 2}, {7, 3, 3, 2}, {2, 3, 3, 3},
        {5, 3, 2, 3}, {7, 5, 3, 3}, {2, 6, 1, 2}, {3, 6, 4, 3}, {7, 0, 1, 1},
    };
    const float unit = SIDE / 8.0F;
    float ragged = 3.6F * mottle(spot, 14, 14, 4, 101);
    float to_joint = 0;
    block(spot, 0, mortar, -2.5F, 0);
    spot->tone = 0.4F;
    for (int index = 0; index < LENGTH(flags); index++) {
        float half_width = flags[index][2] * unit / 2, half_height = flags[index][3] * unit / 2;
        float x = repeat(spot->x - flags[index][0] * unit - half_width, SIDE);
        float y = repeat(spot->y - flags[index][1] * unit - half_height, SIDE);
        float inside = fminf(box(x, y, half_width, half_height),
                             0.7F * (half_width + half_height - fabsf(x) - fabsf(y)) - 2.5F);
        to_joint = fmaxf(to_joint, inside);
        if (block(spot, inside - ragged, paving, 0.04F * x * (hash(index, 0, 102) - 0.5F), 2.2F)) {
            spot->piece = index + 1;
            spot->tone = (0.85F + 0.3F * hash(index, 0, 103)) * (1 - 0.25F * bell(inside, 9));
        }
    }
    float lush =
        17 * (mottle(spot, 5, 5, 3, 104) - 0.32F) + 7 * (mottle(spot, 64, 64, 2, 105) - 0.5F);
    block(spot, lush - to_joint, moss, 0.8F, 2);
}

void compass_floor(Spot *spot)
{
    float x = spot->x - MIDDLE, y = spot->y - MIDDLE, radius = hypotf(x, y);
    block(spot, 0, green_marble, 0, 0);
    brass_line(spot, box(x, y, MIDDLE, MIDDLE), 7);
    star_point(spot, spoke(fabsf(x) - 105, fabsf(y) - 105, 4), 16, 7, gilt, 0);

    if (block(spot, 121 - radius, gilt, 1.5F, 1.5F)) {
        Spoke tick = spoke(x, y, 32);
        if (block(spot, box(tick.along - 110, tick.aside, 4.5F, 4.5F), lit_glass, 1, 0))
            spot->tone = 2;
        bead(spot, fabsf(radius - 110) - 9, 2.2F, gilt, 1);
    }
    if (block(spot, 99 - radius, lit_glass, 0, 0))
        spot->tone = (2.4F - radius / 90) * (spoke(x, y, 32).index % 2 ? 0.72F : 1);
    block(spot, 68 - radius, teal_enamel, 0.5F, 0);
    bead(spot, radius - 68, 1.5F, gilt, 0.5F);

    for (int tier = 0; tier < 2; tier++) {
        float turned_x = tier ? x : (x + y) * 0.7071F, turned_y = tier ? y : (y - x) * 0.7071F;
        Spoke ray = spoke(turned_x, turned_y, 4);
        float reach = tier ? 118 : 92, base = 2 + 4 * tier;
        star_point(spot, ray, reach + 8, 25, black_marble, base);
        if (star_point(spot, ray, reach, 22, gilt, base))
            spot->tone = ray.aside > 0 ? 1.7F : 0.5F;
    }
    bead(spot, radius - 12, 3, gilt, 15);
    if (bead(spot, radius, 10, lit_glass, 10))
        spot->tone = 2.2F - radius / 10;
}

/* Grey tiles like an architect's model, for a surface that has no texture. */
void stand_in(Spot *spot)
{
    float x = repeat(spot->x - 32, 64), y = repeat(spot->y - 32, 64);
    block(spot, 0, blank_card, -1.5F, 0);
    block(spot, box(x, y, 31.3F, 31.3F), blank_card, 0, 1.5F);
    if (((int)(spot->x / 64) + (int)(spot->y / 64)) % 2)
        spot->tone = 0.82F;
    spot->height -= 0.6F * bell(diamond(x, y, 9, 9), 1);
}
