/* A gilt sunburst on oxblood lacquer, between velvet curtains. */
#include "designs.h"
#include "finishes.h"

enum {
    SUN_Y = 178
};

static const Moulding courses[] = {
    {0, 4, gilt, 12, 12, 1},           {4, 17, black_marble, 10, 10},
    {17, 20, gilt, 10, 10, 1.5F},      {SUN_Y, 183, gilt, 5, 5, 2.5F},
    {183, 190, black_marble, 5, 5},    {190, 192, gilt, 4, 4, 1},
    {192, 232, oxblood_lacquer, 2, 2}, {232, 236, gilt, 5, 5, 2},
    {236, 256, black_marble, 7, 7},
};

static void sunburst(Spot *spot, float x)
{
    float y = spot->y - SUN_Y, radius = hypotf(x, y);
    float arch = stepped_box(x, y, 84, 138, 13);
    if (arch > 0) {
        Spoke ray = spoke(x, y, 44);
        block(spot, 0, oxblood_lacquer, 0, 0);
        spot->tone = 0.55F + 1.1F * bell(radius, 100);
        float to_frame = fminf(80 * radius / (fabsf(x) + 1), 134 * radius / (fabsf(y) + 1));
        float reach = fminf(to_frame, 134) * (ray.index % 2 ? 0.72F : 1);
        float width = fminf(0.058F * ray.along, 0.17F * (reach - ray.along)) - fabsf(ray.aside);
        block(spot, width, gilt, 1 + 0.55F * width, 0);
    }
    bead(spot, arch, 2.6F, gilt, 1);
    brass_line(spot, arch + 6, 1.2F);

    block(spot, 38 - radius, black_marble, 3, 0);
    Spoke stud = spoke(x, y, 30);
    bead(spot, hypotf(stud.along - 32.5F, stud.aside), 2, gilt, 3);
    bead(spot, radius - 38, 1.8F, gilt, 3);
    if (block(spot, 27 - radius, gilt, 10 - radius * radius / 120, 0))
        flute(spot, radius, 6, 0.5F);
}

/* Gathered by a cord, so the folds crowd together there. */
static void curtain(Spot *spot, float x)
{
    float below = spot->y - 146;
    float half_width = below < 0 ? 13 + 25 * sqrtf(1 - expf(below / 45) * 0.98F) - 3.5F
                                 : 13 + 11 * (1 - expf(-below / 22));
    float share = x / half_width;
    float fold = cosf(share * 4 * PI + 2.5F * (mottle(spot, 12, 2, 1, 51) - 0.5F));
    if (block(spot, fminf(half_width - fabsf(x), span(spot->y, 20, 250 + fold)), oxblood_velvet,
              9 + fold * half_width / 15, 2)) {
        spot->tone = 0.95F + 0.4F * fold;
        if (spot->y > 243 + fold)
            spot->finish = brass;
    }
    if (fabsf(x) < 15 && bead(spot, below + x * x / 70, 2.8F, gilt, 10))
        flute(spot, x + below, 3, 0.6F);
}

static void valance(Spot *spot)
{
    float x = repeat(spot->x - 16, 32), y = spot->y - 14, inside = disc(x, y, 17.5F);
    if (spot->y > 20 && block(spot, inside, oxblood_velvet, 12 + 0.7F * sinf(1.4F * inside), 0))
        bead(spot, inside - 1.3F, 1.3F, gilt, 12);
    block(spot, diamond(repeat(spot->x, 16), spot->y - 10.5F, 6, 4.5F), gilt, 13, 3.5F);
}

void ballroom_wall(Spot *spot)
{
    float x = spot->x - MIDDLE;
    block(spot, 0, black_marble, 0, 0);
    if (spot->y < SUN_Y)
        sunburst(spot, x);
    mouldings(spot, courses, LENGTH(courses));
    if (span(spot->y, 192, 232) > 0) {
        /* Buttoned upholstery. */
        float rising = repeat(x + spot->y - 212, 26), falling = repeat(x - spot->y + 212, 26);
        float puff = sqrtf(fabsf(sinf(rising * PI / 26) * sinf(falling * PI / 26)));
        block(spot, 0, oxblood_velvet, 3.5F * puff, 0);
        bead(spot, hypotf(rising, falling) * 0.7F, 2, gilt, 1.5F);
    }
    curtain(spot, repeat(spot->x, SIDE));
    valance(spot);
    spot->lamplight = scale(vec(0.5F, 0.35F, 0.15F), bell(x, 55) * bell(spot->y - 150, 90));
}
