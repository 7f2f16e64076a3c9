/* Cream marble between fluted pilasters, with a fan sconce in each bay. */
#include "designs.h"
#include "finishes.h"

enum {
    PILASTER = 21, /* half its width */
    SCONCE_Y = 106,
};

static const Moulding courses[] = {
    {0, 5, plaster, 11, 11},
    {5, 13, plaster, 10, 5, -1.5F},
    {13, 16, brass, 5, 5, 1.5F},
    {16, 32, green_marble, 3, 3},
    {32, 35, brass, 3.5F, 3.5F, 1.5F},
    {186, 189, brass, 2, 2, 1.5F},
    {189, 194, black_marble, 2.5F, 2.5F},
    {194, 229, honey_marble, 1, 1},
    {229, 232, brass, 5, 5, 1.5F},
    {232, 237, black_marble, 5, 8},
    {237, 256, black_marble, 8, 8},
};

static void panel(Spot *spot, float x)
{
    float inside = stepped_box(x, spot->y - 111, 94, 66, 7);
    inlay(spot, inside, honey_marble);
    block(spot, inside - 6, matched_marble, 0, 0);
    brass_line(spot, inside, 3);
    brass_line(spot, inside - 6, 1.6F);
}

static void dado(Spot *spot, float x)
{
    float y = spot->y - 211.5F;
    if (fabsf(y) < 9 && fabsf(x) < 94)
        brass_line(spot, repeat(y, 6), 1.5F);
    float lozenge = diamond(x, y, 30, 13);
    block(spot, lozenge, green_marble, 1, 0);
    brass_line(spot, lozenge, 2);
    block(spot, diamond(x, y, 11, 5), brass, 4, 4);
}

static void pilaster(Spot *spot, float x)
{
    if (!block(spot, fminf(PILASTER - fabsf(x), span(spot->y, 35, 229)), cream_marble, 5, 1.2F))
        return;
    spot->piece = 2;
    if (span(spot->y, 54, 219) > 0 && fabsf(x) < 17.5F)
        flute(spot, x, 7, 1.9F);
    /* The capital hangs in steps, longest in the middle. */
    float rank = fabsf(roundf(x / 7));
    if (rank < 3)
        block(spot, fminf(3.3F - fabsf(repeat(x, 7)), 66 - 8 * rank - spot->y), brass, 7.5F, 2);
    bead(spot, spot->y - 38, 3, brass, 6.5F);
    bead(spot, spot->y - 222, 1.6F, brass, 5);
}

static void sconce(Spot *spot, float x)
{
    float y = spot->y - SCONCE_Y, radius = hypotf(x, y);
    if (!spot->struck) {
        float cone = smoothstep(0.1F, 0.75F, -y / (radius + 1)) * bell(radius, 68);
        float pool =
            (0.9F * cone + 0.42F * bell(hypotf(x, y + 14), 46)) * smoothstep(126, 80, fabsf(x));
        spot->lamplight = scale(vec(1, 0.6F, 0.2F), pool);
    }
    for (int rod = 1; rod >= 0; rod--)
        if (span(y, 0, 34 - 12 * rod) > 0)
            bead(spot, fabsf(x) - 4.4F * rod, 2.2F, brass, 2 - rod);
    block(spot, diamond(x, y - 37, 4, 7), brass, 4, 3.5F);

    Spoke leaf = spoke(x, y, 18);
    int rank = leaf.index > 9 ? 18 - leaf.index : leaf.index;
    float tip = 40 - 4.5F * rank - 0.09F * leaf.aside * leaf.aside - leaf.along;
    if (rank < 4 && block(spot, tip, brass, 4, 1) &&
        block(spot, fminf(tip - 1.7F, leaf.to_edge - 0.7F), lit_glass, 4, 0))
        spot->tone = 1.95F - radius / 42 - 0.05F * fabsf(leaf.aside);
    for (int tier = 0; tier < 3; tier++)
        if (fabsf(y + 5 - 4 * tier) < 2)
            block(spot, box(x, y + 5 - 4 * tier, 15 - 3.5F * tier, 2), brass, 8 - tier, 1.4F);
}

void lobby_wall(Spot *spot)
{
    float x = spot->x - MIDDLE;
    block(spot, 0, cream_marble, 0, 0);
    panel(spot, x);
    mouldings(spot, courses, LENGTH(courses));
    if (span(spot->y, 16, 32) > 0)
        brass_line(spot, (spot->y - 19.5F - 1.125F * fabsf(repeat(x, 16))) * 0.66F, 2);
    dado(spot, x);
    pilaster(spot, repeat(spot->x, SIDE));
    sconce(spot, x);
}
