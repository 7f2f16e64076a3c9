/* Fan-pattern wallpaper above walnut panelling. */
#include "designs.h"
#include "finishes.h"

static const Moulding courses[] = {
    {0, 5, walnut_level, 11, 11},   {5, 13, walnut_level, 10, 5, -1.5F},
    {13, 15.5F, brass, 5, 5, 1.3F}, {15.5F, 25, walnut_level, 2.5F, 2.5F},
    {25, 28, brass, 3, 3, 1.5F},    {152, 159, walnut_level, 5, 5, 3.5F},
    {159, 162, brass, 4, 4, 1.3F},  {162, 234, walnut_level, 3, 3},
    {234, 237, brass, 4, 4, 1.5F},  {237, 242, walnut_level, 4, 7},
    {242, 256, black_marble, 7, 7},
};

/* The fans overlap like scales: each row hides the feet of the one above. */
static void wallpaper(Spot *spot)
{
    const float radius = 32;
    int row = (int)floorf((spot->y + 4) / radius) + 1;
    float x = repeat(spot->x + radius * (row % 2), 2 * radius), y = spot->y + 4 - row * radius;
    if (disc(x, y, radius) < 0) {
        x = repeat(x + radius, 2 * radius);
        y += radius;
        row--;
    }
    float inside = disc(x, y, radius), from_foot = hypotf(x, y - radius);
    Spoke rib = spoke(x, y - radius, 40);
    block(spot, 0, teal_paper, 0, 0);
    spot->tone = (0.3F + from_foot / 48) * (rib.index % 2 ? 0.78F : 1.08F);
    if (inside < 5.5F)
        spot->tone = 0.42F;
    else if (rib.index % 2 == 0 && block(spot, 0.42F - fabsf(rib.aside), gilt, 0, 0))
        spot->tone = 0.45F;
    if (brass_line(spot, inside - 0.8F, 1.6F) || brass_line(spot, inside - 5.5F, 0.7F))
        spot->tone = 0.7F;
}

static void panelling(Spot *spot)
{
    float x = repeat(spot->x - SIDE / 4.0F, MIDDLE), y = spot->y - 198;
    if (block(spot, box(repeat(spot->x, MIDDLE), y, 9, 36), walnut_upright, 4.5F, 1))
        flute(spot, repeat(spot->x, MIDDLE), 5, 1.1F);
    float inside = box(x, y, 49, 30);
    if (block(spot, inside, walnut_level, 3 - fminf(inside, 3), 0))
        spot->tone = 0.7F;
    if (block(spot, inside - 3.5F, walnut_burr, 2.5F, 3)) {
        brass_line(spot, stepped_box(x, y, 38, 19, 3.5F), 1.2F);
        block(spot, diamond(x, y, 6, 10), brass, 5, 4);
    }
}

void suite_wall(Spot *spot)
{
    wallpaper(spot);
    mouldings(spot, courses, LENGTH(courses));
    block(spot, box(repeat(spot->x, 8), spot->y - 19.5F, 2.4F, 4), walnut_upright, 4.8F, 0.8F);
    panelling(spot);
    float pool = bell(repeat(spot->x - MIDDLE, SIDE), 70) * bell(spot->y - 45, 90);
    spot->lamplight = scale(vec(0.6F, 0.45F, 0.25F), pool);
}
