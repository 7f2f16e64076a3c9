/* One coffer to a cell. Here height is how far a part hangs down. */
#include "designs.h"
#include "finishes.h"

/* Three steps up from the beam, each `tread` wide. */
static void coffer_steps(Spot *spot, float inside, float tread, Finish *finish)
{
    for (int step = 0; step < 3; step++) {
        float past = inside - step * tread;
        if (block(spot, past, finish, -3 * step - 1.5F * fminf(past, 2), 0))
            spot->tone = 1 - 0.05F * step;
    }
}

static void rosette(Spot *spot, float x, float y, float radius, Finish *finish, float base)
{
    Spoke petal = spoke(x, y, 12);
    float inside =
        fminf(petal.to_edge, radius - petal.along - 4 * petal.aside * petal.aside / radius);
    block(spot, inside, finish, base + 0.7F * inside, 0);
    bead(spot, hypotf(x, y), radius / 3.5F, gilt, base + 1);
}

void corridor_ceiling(Spot *spot)
{
    float x = spot->x - MIDDLE, y = spot->y - MIDDLE;
    float from_edge = box(x, y, MIDDLE, MIDDLE), inside = stepped_box(x, y, 110, 110, 11);
    block(spot, 0, plaster, 0, 0);
    if (from_edge < 9)
        flute(spot, from_edge, 6, 1.2F);
    coffer_steps(spot, inside, 9, plaster);
    bead(spot, inside, 1.8F, gilt, 0);
    bead(spot, inside - 27, 1.3F, gilt, -9);

    float medallion = octagon(x, y, 54);
    if (block(spot, medallion, plaster, -7, 1.5F))
        spot->height -= 0.25F * spoke(x, y, 32).to_edge;
    block(spot, octagon(x, y, 30), teal_enamel, -7, 0);
    bead(spot, octagon(x, y, 30), 1.6F, gilt, -7);
    rosette(spot, x, y, 22, gilt, -6);

    float corner_x = repeat(spot->x, SIDE), corner_y = repeat(spot->y, SIDE);
    block(spot, box(corner_x, corner_y, 20, 20), plaster, 2.5F, 2);
    rosette(spot, corner_x, corner_y, 13, gilt, 3);
    spot->lamplight = scale(vec(0.2F, 0.12F, 0.03F), smoothstep(0, 6, inside));
}

static void pendant(Spot *spot, float x, float y)
{
    float radius = hypotf(x, y);
    for (int tier = 0; tier < 3; tier++) {
        float inside = octagon(x, y, 45 - 15 * tier), base = -5 + 2 * tier;
        if (block(spot, inside, lit_glass, base, 0)) {
            spot->tone = 0.85F + 0.28F * tier + inside / 34;
            Spoke pane = spoke(x, y, 8);
            if (tier == 0)
                spot->tone *= 0.9F + 0.1F * cosf(pane.aside);
            if (tier < 2)
                bead(spot, pane.to_edge, 0.9F, brass, base);
        }
        bead(spot, inside, 2 - 0.5F * tier, brass, base);
    }
    bead(spot, radius, 4, brass, 0);
}

void room_ceiling(Spot *spot)
{
    float x = spot->x - MIDDLE, y = spot->y - MIDDLE, radius = hypotf(x, y);
    float inside = stepped_box(x, y, 114, 114, 9);
    Finish *walnut = fabsf(x) > fabsf(y) ? walnut_upright : walnut_level;
    block(spot, 0, walnut, 0, 0);
    coffer_steps(spot, inside, 6, walnut);
    bead(spot, inside, 1.6F, brass, 0);
    /* Pleated, so that the lamp seems to throw rays. */
    Spoke pleat = spoke(x, y, 32);
    if (block(spot, inside - 18, plaster, -11 + 0.3F * pleat.to_edge, 0))
        spot->tone = pleat.aside > 0 ? 0.25F : 0.2F;
    bead(spot, inside - 18, 1.3F, brass, -8);
    if (block(spot, octagon(x, y, 54), teal_enamel, -7, 0))
        spot->tone = 0.5F;
    bead(spot, octagon(x, y, 54), 1.4F, gilt, -7);
    pendant(spot, x, y);

    rosette(spot, repeat(spot->x, SIDE), repeat(spot->y, SIDE), 15, brass, 1);
    float pool = 0.35F * smoothstep(0, 20, inside) + bell(radius, 72);
    spot->lamplight = scale(vec(3.1F, 1.55F, 0.25F), pool * smoothstep(0, 4, inside));
}
