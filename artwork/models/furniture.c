#include "pictures.h"
#include "studio.h"

static void champagne(Place base)
{
    lathe(base, &bottle_glass, 0.5F,
          OUTLINE({0, 0.5F}, {2.1F, 0.5F}, {2.1F, 8}, {1.6F, 10}, {0.5F, 12.5F}, {0, 12.5F}));
    limb(base, &brass, vec(0, 12, 0), vec(0, 15.5F, 0), 1.3F, 0.85F);
    ball(at(base, 0, 16, 0), &brass, 1.1F);
    disc(at(base, 0, 4.8F, 0), &linen, 2.7F, 2.2F);
    egg(at(base, 0, 4.8F, 2.5F), &oxblood_enamel, vec(1.2F, 1.4F, 0.35F));
}

static void coupe(Place base)
{
    lathe(
        base, &crystal, 0.15F,
        OUTLINE({0, 0}, {1.8F, 0}, {0.15F, 0.6F}, {0.15F, 4.4F}, {2, 5.4F}, {2.8F, 7.2F}, {0, 7}));
    disc(at(base, 0, 7.1F, 0), &amber_lamp, 2.5F, 0.3F);
}

Canvas *draw_table(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    for (int step = 0; step < 3; step++)
        disc(at(floor, 0, 0.8F + 1.5F * step, 0), step == 1 ? &brass : &onyx, 14 - 3.4F * step,
             0.8F);
    disc(at(floor, 0, 16, 0), &brass, 3, 13);
    flute(floor, 10, 0.6F);
    ring(at(floor, 0, 9, 0), &onyx, 3, 0.9F);

    /* Grooves make the folds of the cloth, and of its hem. */
    lathe(floor, &linen, 0.5F, OUTLINE({0, 31}, {25.2F, 31}, {27.6F, 19.5F}, {0, 19.5F}));
    flute(floor, 22, 2);
    lathe(floor, &oxblood_velvet, 0.5F,
          OUTLINE({0, 21.6F}, {27.35F, 21.6F}, {27.6F, 20.6F}, {0, 20.6F}));
    flute(floor, 22, 2);
    lathe(floor, &linen, 1, OUTLINE({0, 31}, {22.8F, 31}, {22.8F, 30.4F}, {0, 30.4F}));

    Place top = at(floor, 0, 32, 0);
    champagne(at(top, -5, 0, 2));
    coupe(at(top, -15, 0, 7));
    coupe(at(top, 3.5F, 0, 12));
    Place cloche = at(top, 13.5F, 0.6F, -1);
    disc(cloche, &brass, 7.4F, 0.4F);
    ball(cloche, &steel, 6);
    box(as(TRIM, at(cloche, 0, 4, 0)), &steel, vec(7, 4, 7), 0);
    ball(at(cloche, 0, 6.7F, 0), &brass, 1);
    return photograph(model, sprite_camera(22), true);
}

static void club_chair(Place floor, const Material *velvet, const Material *cushion)
{
    box(at(floor, 0, 8.5F, 0), velvet, vec(14, 4.5F, 14), 2);
    box(at(floor, 0, 4.4F, 0), &walnut, vec(18, 1.2F, 15), 0.8F);
    box(at(floor, 0, 15.5F, 2), velvet, vec(11.6F, 3.2F, 13.4F), 3);
    /* The back is a scallop shell of padded ribs. */
    for (int rib = -3; rib <= 3; rib++) {
        float wrap = 0.5F * rib * rib;
        limb(floor, velvet, vec(2.6F * rib, 13, -11 + wrap / 2),
             vec(4.7F * rib, 40 - 1.05F * rib * rib, -15 + wrap), 2.6F, 3.9F);
    }
    for (int side = -1; side <= 1; side += 2) {
        Place arm = at(mirrored(floor, side), 14.8F, 0, 0);
        box(at(arm, 0, 14, 0), velvet, vec(3.2F, 9, 14.4F), 2);
        rod(arm, velvet, vec(0.4F, 22, -10), vec(0.4F, 22, 11), 4.2F);
        box(at(arm, 0, 13, 14.3F), &walnut, vec(2, 8, 0.7F), 0.5F);
        disc(facing(at(arm, 0.3F, 22, 14.4F)), &walnut, 3.2F, 1);
        ball(at(arm, 0.3F, 22, 15), &brass, 1.2F);
        rod(arm, &brass, vec(0, 6.5F, 15), vec(0, 18, 15), 0.4F);
        for (int end = -1; end <= 1; end += 2)
            limb(at(arm, 0, 0, 12 * end), &brass, vec(0, 3.5F, 0), vec(0, 1.2F, 0), 2, 1.2F);
    }
    for (int stud = -5; stud <= 5; stud++)
        ball(at(floor, 2.1F * stud, 7, 14), &brass, 0.5F);
    egg(rolled(pitched(at(floor, 0, 23.5F, -5), -20), 8), cushion, vec(6.4F, 5.8F, 2.8F));
    ball(at(floor, 0, 24.4F, -2.5F), &brass, 0.7F);
}

Canvas *draw_chairs(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    club_chair(turned(at(floor, -25, 0, 0), 22), &teal_velvet, &rose_velvet);
    club_chair(turned(at(floor, 25, 0, 0), -22), &teal_velvet, &rose_velvet);
    return photograph(model, sprite_camera(24), true);
}

static void crate_side(Place side)
{
    for (int plank = 0; plank < 5; plank++)
        box(rolled(at(side, 0, 7.2F * plank - 14.4F, -1), 90), &pine, vec(3.5F, 18, 0.8F), 0.35F);
    box(rolled(side, -45), &pine, vec(2.2F, 22, 0.7F), 0.3F);
    for (int edge = 0; edge < 4; edge++) {
        Place batten = at(rolled(side, 90 * edge), 16.5F, 0, 0.3F);
        box(batten, &walnut, vec(2.3F, 18.5F, 0.9F), 0.35F);
        plate(at(batten, 2.4F, 18.9F, 0.8F), &brass, 0.35F,
              OUTLINE({0, 0}, {-8, 0}, {-8, -4}, {-4, -4}, {-4, -8}, {0, -8}));
        ball(at(batten, 0.2F, 16.7F, 1.1F), &steel, 0.7F);
    }
    Place label = facing(at(side, 0, 0, 0.7F));
    disc(label, &cream_enamel, 7, 0.3F);
    ring(at(label, 0, 0.2F, 0), &teal_enamel, 6.2F, 0.45F);
    plate(at(side, 0, 0, 1), &oxblood_enamel, 0.2F,
          OUTLINE({-3.2F, -3}, {-3.2F, 3.2F}, {-2.4F, 3.2F}, {0, 0}, {2.4F, 3.2F}, {3.2F, 3.2F},
                  {3.2F, -3}, {2.3F, -3}, {2.3F, 1.2F}, {0, -1.8F}, {-2.3F, 1.2F}, {-2.3F, -3}));
}

Canvas *draw_crate(void)
{
    Model *model = model_new();
    Place middle = turned(at(origin_of(model), 0, 19.2F, 0), -27);
    box(middle, &pine, vec(16.5F, 18.4F, 16.5F), 0.3F);
    for (int side = 0; side < 4; side++)
        crate_side(around(middle, side, 4, 17.8F));
    return photograph(model, sprite_camera(29), true);
}
