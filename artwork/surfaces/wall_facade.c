/* Brick between sandstone piers, with a carved fountain. */
#include "common/noise.h"
#include "designs.h"
#include "finishes.h"

static const Moulding courses[] = {
    {0, 7, sandstone, 11, 11}, {7, 12, sandstone, 8, 8},    {12, 35, teal_enamel, 3, 3},
    {35, 41, sandstone, 6, 6}, {198, 203, sandstone, 4, 8}, {203, 208, sandstone, 8, 8},
};

/* Jets that rise from one point and curl over, the tallest in the middle. */
static void fountain(Spot *spot, float x)
{
    float inside = stepped_box(x, spot->y - 122, 50, 68, 8);
    if (!block(spot, inside, sandstone, 5, 1.5F) || inside < 6)
        return;
    block(spot, 0, teal_enamel, 0, 0);
    spot->tone = 0.8F + 0.6F * hash((int)(spot->x / 4), (int)(spot->y / 4), 3);
    float tessera = box(repeat(x - 2, 4), repeat(spot->y - 2, 4), 2, 2);
    spot->height = -0.5F * smoothstep(0.7F, 0, tessera);
    for (int jet = 0; jet < 3; jet++) {
        float stem = 4.5F + 4.6F * jet, curl = 11.5F + jet, top = 92 + 27 * jet;
        float across = fabsf(x) - stem - curl, y = spot->y - top;
        float swirl = hypotf(across, y);
        if (block(spot, y < 0 ? curl + 2.3F - swirl : curl - 3 - swirl, sandstone, 3.5F, 0.8F))
            flute(spot, swirl - curl + 2.3F, 4.6F, 1.3F);
        if (y >= 0)
            bead(spot, across + curl, 2.3F, sandstone, 1.6F);
        bead(spot, swirl, 3.4F, brass, 3);
    }
    if (spot->y > 76)
        bead(spot, x, 2.3F, sandstone, 2);
    block(spot, diamond(x, spot->y - 73, 6, 11), brass, 6, 5);
    for (int tier = 0; tier < 3; tier++)
        block(spot, box(x, spot->y - 169 - 6 * tier, 27 - 7 * tier, 3), sandstone, 6 - tier, 1);
}

static void pier(Spot *spot, float x)
{
    for (int step = 0; step < 2; step++)
        if (block(spot, fminf(29 - 8 * step - fabsf(x), span(spot->y, 41 - 29 * step, 199)),
                  sandstone, 4 + 3.5F * step, 1)) {
            spot->piece = 1 + (int)((spot->y + 8) / 32);
            float joint = bell(repeat(spot->y + 8, 32), 0.7F);
            spot->height -= joint;
            spot->tone -= 0.3F * joint;
        }
    if (box(x, spot->y - 125, 13.5F, 66) > 0)
        flute(spot, x, 9, 2.4F);
    if (box(x, spot->y - 35, 15, 18) > 0)
        spot->height += repeat(spot->y - 0.8F * fabsf(x), 9) * 0.3F - 1;
}

void facade_wall(Spot *spot)
{
    brickwork(spot, red_brick, SIDE / 10.0F, 10, 0);
    if (spot->y > 208) {
        Spot course = {spot->x, spot->y - 208};
        brickwork(&course, sandstone, 64, 24, 5.5F);
        course.y = spot->y;
        course.tone = mixf(course.tone, 0.75F, 0.6F);
        course.struck = spot->struck;
        *spot = course;
    }
    mouldings(spot, courses, LENGTH(courses));
    float zigzag = spot->y - 16 - fabsf(repeat(spot->x, 32)) * 0.94F;
    if (span(spot->y, 12, 35) > 0)
        block(spot, 3.6F - fabsf(zigzag) * 0.73F, sandstone, 6.5F, 2.4F);
    fountain(spot, spot->x - MIDDLE);
    pier(spot, repeat(spot->x, SIDE));

    /* Damp climbs from the ground, in the joints first. */
    float damp = smoothstep(200, 275, spot->y) + (spot->finish == mortar ? 0.25F : 0);
    if (spot->y > 208 &&
        damp * 0.42F + mottle(spot, 12, 12, 5, 61) > 1.08F - 0.3F * mottle(spot, 70, 70, 1, 62))
        spot->finish = moss;
}
