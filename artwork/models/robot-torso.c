#include "robot-parts.h"

/* The chest is an egg of these radii, centred this far above the waist. */
static const Vec chest = {14.5F, 13.5F, 11.5F};
#define CHEST_HEIGHT 12

static Vec on_jacket(float x, float y)
{
    float u = x / (chest.x + 0.6F), v = y / (chest.y + 0.6F);
    return vec(x, y, (chest.z + 0.6F) * sqrtf(MAX(1 - u * u - v * v, 0)));
}

static bool in_tear(Vec point)
{
    return hypotf(point.x - 3, point.y + 0.5F) < 7.2F;
}

static void tear(Place middle, const Material *edge, float size)
{
    plate(as(CUT, resized(at(middle, 3, -0.5F, 13), size)), edge, 7.5F,
          OUTLINE({-7.5F, 1}, {-4.5F, 2.6F}, {-5, 6.5F}, {-1.5F, 5}, {1, 8}, {3, 4.8F}, {7.5F, 5},
                  {5.8F, 1.4F}, {8, -2}, {4.6F, -3.4F}, {4, -7.4F}, {0.5F, -5.2F}, {-3.5F, -7.5F},
                  {-4, -3.4F}));
}

static void gear(Place axle, const Material *material, float radius, float turn)
{
    Place wheel = turned(facing(axle), turn);
    lathe(wheel, material, 0.15F,
          OUTLINE({radius - 1.8F, -0.3F}, {radius, -0.3F}, {radius, 0.3F}, {radius - 1.8F, 0.3F}));
    flute(wheel, 10, 1.1F);
    for (int spoke = 0; spoke < 5; spoke++)
        rod(around(wheel, spoke, 5, 0), material, vec(0, 0, 0), vec(0, 0, radius - 1.8F), 0.33F);
    ball(axle, &steel, 0.8F);
}

static void exposed_works(Place middle, float clockwork)
{
    gear(at(middle, 0.4F, 1.8F, 9.6F), &steel, 3.7F, clockwork * 0.4F);
    gear(at(middle, 5.6F, -2.6F, 8.6F), &brass, 3.1F, -clockwork * 0.4F);
    egg(at(middle, 3, -0.5F, 5), &coals, vec(6.5F, 6.5F, 1.2F));
    plate(pitched(at(middle, 3, -6, 10.2F), -35), &oxblood_enamel, 0.3F,
          OUTLINE({-3.5F, 0}, {3.5F, 0}, {2.6F, -4}, {0.6F, -2.8F}, {-1.4F, -6}));
    model_light(at(middle, 3, -2, 11), 0xFF5010, 0.4F);
}

/* Rows of buttons that fan out to the shoulders, joined by braid. */
static void frogging(Place middle, bool damaged)
{
    for (int row = 0; row < 4; row++) {
        float y = 6.6F - 4.3F * row, width = 7.6F - 1.25F * row;
        for (int step = -4; step <= 4; step++) {
            Vec point = on_jacket(width * step / 4, y + 0.045F * step * step);
            if (damaged && in_tear(point))
                continue;
            if (step % 4 == 0)
                ball(at_point(middle, point), &brass, 1.15F);
            float next = step + 1;
            if (step < 4)
                rod(middle, &brass, point, on_jacket(width * next / 4, y + 0.045F * next * next),
                    0.3F);
        }
    }
}

static void jacket(Place middle, bool damaged)
{
    const Outline *cut = OUTLINE({-6.5F, -11}, {0, -12.5F}, {6.5F, -11}, {11.6F, 3}, {11, 13},
                                 {-11, 13}, {-11.6F, 3});
    for (int layer = 0; layer < 2; layer++) {
        float proud = layer ? 0.7F : 0.4F, border = layer ? 1 : 1.09F;
        egg(middle, layer ? &oxblood_enamel : &brass, add(chest, vec(proud, proud, proud)));
        plate(as(TRIM, stretched(at(middle, 0, 0, 8), border, border, 1)), &brass, 8, cut);
        if (damaged)
            tear(middle, layer ? &coals : &rubber, layer ? 1.12F : 1.1F);
    }
    frogging(middle, damaged);
}

/* It leans out over a shoulder, where it can be seen from the front. */
static void wind_up_key(Place middle, float clockwork)
{
    Place shaft = turned(aimed(middle, vec(-5, 6, -8), vec(-14.5F, 18, -11)), clockwork + 70);
    rod(shaft, &steel, vec(0, 0, 0), vec(0, 17, 0), 0.95F);
    ball(at(shaft, 0, 17.5F, 0), &brass, 1.5F);
    for (int side = -1; side <= 1; side += 2)
        ring(stretched(facing(at(shaft, side * 3.5F, 18, 0)), 1, 0.8F, 1), &brass, 2.5F, 0.95F);
}

static void epaulette(Place shoulder)
{
    egg(shoulder, &oxblood_enamel, vec(5.6F, 2.3F, 5.4F));
    ring(at(shoulder, 0, -0.3F, 0), &brass, 5.4F, 0.7F);
    ball(at(shoulder, 0, 2.1F, 1), &brass, 0.9F);
    for (int strand = -2; strand < 12; strand++)
        rod(around(shoulder, strand, 22, 5.5F), &brass, vec(0, -0.6F, 0), vec(0, -3.1F, 0.3F),
            0.55F);
}

void robot_torso(Place waist, bool damaged, float clockwork)
{
    Place middle = at(waist, 0, CHEST_HEIGHT, 0);
    egg(middle, &old_brass, chest);
    if (damaged) {
        tear(middle, &rubber, 1.08F);
        exposed_works(middle, clockwork);
    }
    jacket(middle, damaged);
    wind_up_key(middle, clockwork);

    for (int fold = 0; fold < 3; fold++)
        ring(at(waist, 0, 0.4F - 1.5F * fold, 0), &gunmetal, 6.2F, 1);
    disc(at(middle, 0, 13, 0), &onyx, 5.8F, 1.4F);
    ring(at(middle, 0, 12.4F, 0), &brass, 6, 0.6F);
    disc(at(middle, 0, 15, 0), &steel, 3, 2.5F);
    for (int side = -1; side <= 1; side += 2) {
        Place half = mirrored(middle, side);
        ball(at(half, 15.5F, 6, 0), &gunmetal, 4.6F);
        if (!damaged || side < 0)
            epaulette(pitched(rolled(at(half, 15.4F, 9.9F, 0), -17), 10));
    }
}
