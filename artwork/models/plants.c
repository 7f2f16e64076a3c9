#include "common/noise.h"
#include "pictures.h"
#include "studio.h"

static Vec random_direction(uint32_t *seed)
{
    float y = 2 * random_next(seed) - 1, angle = 360 * random_next(seed), radius = sqrtf(1 - y * y);
    return vec(radius * cosine(angle), y, radius * sine(angle));
}

/* Leaves over a dark heart. `squareness` is 2 for an egg, and more for a clipped block. */
static void foliage(Place middle, Vec radii, float squareness, int leaves, float size,
                    uint32_t *seed)
{
    if (squareness > 2)
        box(middle, &dark_leaf, scale(radii, 0.92F), radii.y * 0.75F);
    else
        egg(middle, &dark_leaf, scale(radii, 0.85F));
    for (int index = 0; index < leaves; index++) {
        Vec way = normalise(multiply(random_direction(seed), vec(1, 0.8F, 0.8F)));
        float norm = powf(powf(fabsf(way.x), squareness) + powf(fabsf(way.y), squareness) +
                              powf(fabsf(way.z), squareness),
                          1 / squareness);
        Vec point = multiply(way, scale(radii, 1 / norm));
        float tuft = noise_solid(scale(point, 0.25F));
        point = add(point, scale(way, 2 * tuft - 1));
        Vec tilt = add(add(way, vec(0, 0.4F, 0)), scale(random_direction(seed), 0.8F));
        float youth = 0.5F * random_next(seed) + 0.5F * tuft + 0.3F * way.y;
        egg(turned(aimed(middle, point, add(point, tilt)), 360 * random_next(seed)),
            youth > 0.62F ? &young_leaf : &leaf, scale(vec(1, 0.18F, 0.58F), size));
    }
}

static void sunburst(Place centre, float radius)
{
    for (int ray = -3; ray <= 3; ray++)
        limb(rolled(centre, 27 * ray), &brass, vec(0, 2, 0), vec(0, radius, 0), 0.3F, 0.7F);
    ball(centre, &brass, 1.7F);
}

Canvas *draw_bush(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    box(at(floor, 0, 1.2F, 0), &limestone, vec(44, 1.2F, 15), 0.4F);
    box(at(floor, 0, 7, 0), &limestone, vec(42, 6, 13), 0.4F);
    box(at(floor, 0, 13.5F, 0), &limestone, vec(45, 1.3F, 15.5F), 0.6F);
    box(at(floor, 0, 7.3F, 13), &teal_enamel, vec(11, 4, 0.4F), 0.2F);
    sunburst(at(floor, 0, 4.4F, 13.6F), 6);
    for (int side = -1; side <= 1; side += 2)
        for (int reed = 0; reed < 9; reed++)
            rod(at(floor, side * (14.5F + 3.1F * reed), 0, 12.8F), &limestone, vec(0, 4, 0),
                vec(0, 10.6F, 0), 1.2F);
    uint32_t seed = 1;
    foliage(at(floor, 0, 29.5F, 0), vec(46, 15, 15), 4.5F, 9000, 1.7F, &seed);
    return photograph(model, sprite_camera(20), true);
}

static void lily(Place bloom)
{
    for (int index = 0; index < 6; index++) {
        Place petal = pitched(around(bloom, index, 6, 0), 38);
        egg(at(petal, 0, 2, 0), &lily_petal, vec(1.2F, 2.6F, 0.35F));
        egg(at(pitched(at(petal, 0, 3.4F, 0), 42), 0, 1.4F, 0), &lily_petal,
            vec(1.15F, 2.3F, 0.3F));
        ball(at(around(bloom, index, 6, 0.8F), 0, 3.8F, 0), &pastry, 0.42F);
    }
}

static void rose(Place bloom, const Material *material)
{
    ball(at(bloom, 0, 1.5F, 0), material, 1.2F);
    for (int index = 0; index < 15; index++) {
        Place petal =
            at(turned(bloom, 137.5F * index), 0, 1.7F - 0.1F * index, 0.9F + 0.12F * index);
        egg(pitched(petal, 3.5F * index), material, vec(1.1F + 0.06F * index, 1.6F, 0.35F));
    }
}

static void bouquet(Place mouth)
{
    uint32_t seed = 4;
    foliage(at(mouth, 0, 7, 0), vec(11, 9, 9), 2, 220, 2.8F, &seed);
    for (int frond = -5; frond <= 5; frond++) {
        Place stem = rolled(at(mouth, 0, 0, -2), 13 * frond);
        for (int step = 0; step < 14; step++) {
            stem = rolled(at(stem, 0, 2.2F - 0.08F * abs(frond), 0), 0.55F * frond);
            for (int side = -1; side <= 1; side += 2)
                egg(at(rolled(stem, 35 * side), 0, 1.5F, 0), frond % 2 ? &leaf : &young_leaf,
                    vec(0.55F, 3 - 0.1F * step, 0.2F));
        }
    }
    for (int index = 0; index < 21; index++) {
        float spread = sqrtf((index + 0.3F) / 21), angle = 137.5F * index;
        Vec head = vec(16 * spread * cosine(angle), 12.5F + 11.5F * spread * sine(angle),
                       13 - 8 * spread * spread);
        rod(mouth, &leaf, vec(0, 0, 0), head, 0.3F);
        Place bloom = aimed(mouth, head, add(head, add(head, vec(0, -6, 12))));
        if (index % 3 == 1)
            lily(bloom);
        else
            rose(bloom, index % 3 ? &blossom : &rose_petal);
    }
}

Canvas *draw_flowers(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    box(at(floor, 0, 1.3F, 0), &onyx, vec(11, 1.3F, 11), 0.3F);
    box(at(floor, 0, 3.6F, 0), &marble, vec(9.4F, 1.1F, 9.4F), 0.3F);
    disc(at(floor, 0, 14, 0), &marble, 7.4F, 10);
    flute(floor, 16, 0.8F);
    for (int end = 0; end < 2; end++)
        ring(at(floor, 0, 5.3F + 17.6F * end, 0), &brass, 7.3F, 0.75F);
    box(at(floor, 0, 24.6F, 0), &marble, vec(9.6F, 1.1F, 9.6F), 0.3F);

    Place urn = at(floor, 0, 25.7F, 0);
    lathe(urn, &brass, 0.3F,
          OUTLINE({0, 0}, {4.6F, 0}, {4.4F, 0.8F}, {1.6F, 2.2F}, {2.4F, 4}, {0, 4}));
    egg(at(urn, 0, 13, 0), &teal_enamel, vec(8.4F, 10, 8.4F));
    box(as(TRIM, at(urn, 0, 7, 0)), &soil, vec(9, 8, 9), 0);
    ring(at(urn, 0, 15, 0), &brass, 8.4F, 0.7F);
    ring(at(urn, 0, 12.6F, 0), &brass, 8.3F, 0.3F);
    for (int side = -1; side <= 1; side += 2)
        ring(facing(at(urn, side * 9.4F, 10.5F, 0)), &brass, 2.4F, 0.5F);
    bouquet(at(urn, 0, 15, 0));
    return photograph(model, sprite_camera(18), true);
}

static void bonsai_tree(Place root)
{
    static const Vec trunk[] = {{-2, 0, 0},  {1.5F, 4, 1}, {4.5F, 8, 0},  {2, 13, 1},
                                {-3, 16, 0}, {-3, 21, 0},  {1.5F, 25, 0}, {1, 29, 0}};
    static const struct {
        int fork;
        Vec middle;
        float width;
    } pads[] = {{2, {18, 12, 3}, 9},
                {4, {-17, 17, 2}, 10},
                {5, {12, 22.5F, -2}, 8},
                {6, {-9, 26, -3}, 7},
                {7, {2, 31.5F, 0}, 9}};
    for (int index = 1; index < LENGTH(trunk); index++)
        limb(root, &bark, trunk[index - 1], trunk[index], 3.5F - 0.35F * index,
             3.15F - 0.35F * index);
    for (int toe = 0; toe < 6; toe++)
        limb(around(at(root, -1.5F, 0, 0), toe, 6, 0), &bark, vec(0, 1.6F, 1), vec(1, -0.4F, 6),
             1.5F, 0.5F);
    uint32_t seed = 9;
    for (int index = 0; index < LENGTH(pads); index++) {
        Vec fork = trunk[pads[index].fork], end = add(pads[index].middle, vec(0, -1.5F, 0));
        Vec bend = add(mix(fork, end, 0.55F), vec(0, -2, 0));
        limb(root, &bark, fork, bend, 1.3F, 0.9F);
        limb(root, &bark, bend, end, 0.9F, 0.6F);
        float width = pads[index].width;
        for (int tuft = -1; tuft <= 1; tuft++)
            foliage(at(at_point(root, pads[index].middle), 0.5F * width * tuft, tuft ? 0 : 1.3F, 0),
                    vec(0.55F * width, 2.2F, 0.6F * width), 2, 330, 0.95F, &seed);
    }
}

Canvas *draw_bonsai(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    box(at(floor, 0, 24, 0), &onyx, vec(20, 1.1F, 12), 0.6F);
    box(at(floor, 0, 22.6F, 0), &brass, vec(19, 0.4F, 11.3F), 0.2F);
    box(at(floor, 0, 19.6F, 0), &red_lacquer, vec(17.5F, 2.8F, 10.4F), 0.5F);
    box(at(floor, 0, 7, 0), &onyx, vec(16, 0.6F, 9), 0.3F);
    ring(facing(at(floor, 0, 19.6F, 10.6F)), &brass, 1.5F, 0.4F);
    for (int corner = 0; corner < 4; corner++) {
        Place leg = at(mirrored(floor, corner % 2 ? 1 : -1), 15.8F, 0, corner < 2 ? 8.8F : -8.8F);
        box(at(leg, 0, 10, 0), &red_lacquer, vec(1.5F, 9, 1.5F), 0.5F);
        box(at(leg, 0, 1.2F, 0), &brass, vec(1.9F, 1.2F, 1.9F), 0.4F);
        plate(at(leg, -1, 17, 0), &brass, 0.5F,
              OUTLINE({0, 0}, {-6, 0}, {-6, -1}, {-3.5F, -1}, {-3.5F, -2.8F}, {-1.6F, -2.8F},
                      {-1.6F, -5}, {0, -5}));
    }
    Place pot = stretched(at(floor, 0, 25.4F, 0), 1, 1, 0.62F);
    lathe(pot, &cream_enamel, 0.5F, OUTLINE({0, 0}, {10, 0}, {12.6F, 4.5F}, {0, 4.5F}));
    ring(at(pot, 0, 4.8F, 0), &teal_enamel, 12.9F, 0.8F);
    egg(at(pot, 0, 5, 0), &soil, vec(12, 2, 12));
    bonsai_tree(at(floor, 0, 31.5F, 0));
    return photograph(model, sprite_camera(17), true);
}
