#include "foliage.h"
#include "pictures.h"
#include "studio.h"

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
