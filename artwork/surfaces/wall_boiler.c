/* A riveted boiler front set in brick, with copper pipes. */
#include "designs.h"
#include "finishes.h"

static const Moulding girder[] = {
    {0, 4, iron, 9, 9},
    {4, 18, iron, 4, 4},
    {18, 22, iron, 9, 9},
    {238, 256, iron, 6, 6},
};

static void rivet(Spot *spot, float x, float y)
{
    if (bead(spot, hypotf(x, y), 2.5F, iron, spot->height))
        spot->tone = 1.6F;
}

/* A run of pipe, with a brass union where `along` is 0. */
static void pipe_run(Spot *spot, float off, float along, float radius, float base)
{
    bead(spot, off, radius, copper, base);
    if (fabsf(along) < 6)
        bead(spot, off, radius + 1, brass, base);
    if (fabsf(along) < 2.6F && bead(spot, off, radius + 3.2F, brass, base))
        spot->height -= 1.5F * bell(along, 0.6F) + 0.2F * along * along;
}

static void boiler(Spot *spot, float x)
{
    float inside = spot->y < 128 ? disc(x, spot->y - 128, 70) : 70 - fabsf(x);
    if (!block(spot, inside, iron, 6 - x * x / 1400, 1.5F))
        return;
    spot->piece = 1 + (spot->y > 150);
    if (inside < 11 || fabsf(spot->y - 150) < 5) {
        spot->height += 1.3F;
        spot->tone = 0.7F;
    }
    Spoke ring = spoke(x, spot->y - 128, 32);
    if (spot->y < 132)
        rivet(spot, ring.along - 64, ring.aside);
    else
        rivet(spot, fabsf(x) - 64, repeat(spot->y - 128, 12.5F));
    if (fabsf(x) < 56)
        rivet(spot, repeat(x, 12.5F), spot->y - 150);
}

static void firebox(Spot *spot, float x)
{
    float y = spot->y - 197, inside = stepped_box(x, y, 44, 29, 4);
    spot->lamplight = scale(vec(3, 0.8F, 0), bell(x, 48) * bell(y - 12, 42));
    if (block(spot, inside, iron, 9, 1))
        spot->tone = 0.45F;
    bead(spot, inside - 1, 2, brass, 8);
    float slot =
        fminf(3.2F - fabsf(repeat(x, 11)), box(x, y, 33, 20 - 0.3F * fabsf(roundf(x / 11) * 11)));
    if (fabsf(x) < 27 && block(spot, slot, embers, 6, 0))
        spot->tone = (0.95F + y / 32) * (0.55F + slot / 5);
    bead(spot, hypotf(fabsf(x) - 35, y), 3.4F, brass, 9);
}

static void gauge(Spot *spot, float x, float y, float radius, float reading)
{
    float inside = disc(x, y, radius);
    if (block(spot, inside, white_enamel, 9, 0)) {
        Spoke tick = spoke(x, y, 16);
        bool on_scale = tick.index < 7 || tick.index > 9;
        if (span(inside, 3, 7) > 0 && x > 0.4F * radius && y < 0.2F * radius)
            spot->finish = oxblood_velvet;
        if (on_scale && span(inside, 3, 0.42F * radius) > 0 && fabsf(tick.aside) < 0.55F)
            spot->tone = 0.05F;
        float along = x * sinf(reading) - y * cosf(reading);
        float aside = x * cosf(reading) + y * sinf(reading);
        if (along > -0.25F * radius)
            block(spot, 1.4F - 1.6F * along / radius - fabsf(aside), black_marble, 10, 0);
        bead(spot, radius - inside, 2, brass, 10);
    }
    bead(spot, inside, 2.8F, brass, 9);
}

static void valve_wheel(Spot *spot, float x, float y)
{
    float radius = hypotf(x, y);
    if (radius < 15)
        bead(spot, spoke(x, y, 5).aside, 1.7F, oxblood_lacquer, 17);
    bead(spot, radius - 15, 2.8F, oxblood_lacquer, 17);
    if (spot->finish == oxblood_lacquer)
        spot->tone = 1.9F;
    bead(spot, radius, 3.8F, brass, 18);
}

void boiler_wall(Spot *spot)
{
    float x = spot->x - MIDDLE;
    brickwork(spot, grey_brick, 32, 13, 0);
    spot->tone *= (spot->finish == mortar ? 0.4F : 1) * (0.4F + 0.8F * mottle(spot, 8, 2, 3, 71));
    if (spot->y > 36 && spot->y < 70)
        pipe_run(spot, x, spot->y - 54, 7, 0);
    boiler(spot, x);
    mouldings(spot, girder, LENGTH(girder));
    rivet(spot, repeat(x, 16), fabsf(spot->y - 129) - 118);
    firebox(spot, x);
    if (span(spot->y, 22, 238) > 0) {
        pipe_run(spot, x + 100, repeat(spot->y - 76, 130), 9, 3);
        pipe_run(spot, x - 90, repeat(spot->y - 100, 110), 4, 2);
        pipe_run(spot, x - 107, repeat(spot->y - 72, 110), 5.5F, 2);
    }
    pipe_run(spot, spot->y - 36, repeat(x - 64, MIDDLE), 7.5F, 8);
    valve_wheel(spot, x + 100, spot->y - 138);
    gauge(spot, x, spot->y - 100, 21, 0.9F);
    gauge(spot, fabsf(x) - 37, spot->y - 125, 11, -0.6F);
}
