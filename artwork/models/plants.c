/* The clipped plants: the bush and the bonsai. */
#include "foliage.h"
#include "pictures.h"
#include "studio.h"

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
