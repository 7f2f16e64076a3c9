/* The props that light up. */
#include "common/palette.h"
#include "effects.h"
#include "pictures.h"
#include "studio.h"

static void dish(Place shelf, int kind)
{
    disc(at(shelf, 0, 0.3F, 0), &teal_enamel, 3.1F, 0.3F);
    if (kind == 0) {
        disc(at(shelf, 0, 2, 0), &bark, 2.5F, 1.5F);
        disc(at(shelf, 0, 3.4F, 0), &blossom, 2.6F, 0.5F);
        ball(at(shelf, 0, 4.5F, 0), &red_lacquer, 0.8F);
    } else if (kind == 1) {
        egg(at(shelf, 0, 1.7F, 0), &pastry, vec(2.9F, 1.9F, 2));
    } else if (kind == 2) {
        lathe(shelf, &red_lacquer, 0.3F, OUTLINE({0, 0}, {2.3F, 0.6F}, {1.2F, 4.2F}, {0, 4.2F}));
        flute(shelf, 8, 0.4F);
    } else {
        disc(at(shelf, 0, 2.2F, 0), &teal_enamel, 1.7F, 1.7F);
        ring(facing(at(shelf, 2, 2.3F, 0)), &brass, 0.9F, 0.28F);
    }
}

static void hatches(Place front)
{
    box(at(front, 0, 0, -0.3F), &opal_lamp, vec(14, 17, 0.5F), 0);
    for (int line = 0; line <= 4; line++)
        box(at(front, 0, 8.5F * line - 17, 1.6F), &brass, vec(14.6F, 0.7F, 2), 0.35F);
    for (int line = 0; line <= 3; line++)
        box(at(front, 9.4F * line - 14.1F, 0, 1.6F), &brass, vec(0.7F, 17.5F, 2.1F), 0.35F);
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 3; column++) {
            Place shelf = at(front, 9.4F * (column - 1), 8.5F * row - 16.3F, 1.2F);
            dish(shelf, (row * 3 + column * 5) % 4);
            ball(at(shelf, 0, -0.7F, 2.6F), &onyx, 0.6F);
        }
}

static void fanlight(Place centre)
{
    for (int ray = -4; ray <= 4; ray++) {
        Place pane = rolled(centre, 20 * ray);
        plate(pane, ray % 2 ? &amber_lamp : &opal_lamp, 0.5F,
              OUTLINE({0, 2}, {1.9F, 13}, {-1.9F, 13}));
        rod(rolled(pane, 10), &brass, vec(0, 0, 0.6F), vec(0, 13.5F, 0.6F), 0.4F);
    }
    ring(facing(centre), &brass, 13.8F, 1);
    box(as(TRIM, at(centre, 0, 8, 0)), &brass, vec(16, 8, 3), 0);
    egg(at(centre, 0, 0.6F, 0), &brass, vec(3.4F, 3.2F, 1.8F));
}

Canvas *draw_automat(void)
{
    Model *model = model_new();
    Place floor = origin_of(model), front = at(floor, 0, 0, 11);
    box(at(floor, 0, 2, 0), &onyx, vec(25, 2, 13), 0.6F);
    box(at(floor, 0, 4.4F, 0), &brass, vec(24.2F, 0.5F, 12.6F), 0.3F);
    box(at(floor, 0, 34, 0), &teal_enamel, vec(22, 31, 11), 1.5F);
    disc(facing(at(floor, 0, 64, 0)), &teal_enamel, 17.5F, 10.9F);
    hatches(at(front, 0, 43, 0));
    box(at(front, 0, 62.6F, 0), &onyx, vec(16, 1.6F, 2), 0.5F);
    fanlight(at(front, 0, 64.4F, 0.3F));
    for (int side = -1; side <= 1; side += 2) {
        Place pillar = at(front, side * 19.6F, 0, 0);
        rod(pillar, &aqua_lamp, vec(0, 24, 0), vec(0, 60, 0), 2.2F);
        disc(at(pillar, 0, 14, 0), &brass, 3.3F, 9.5F);
        flute(pillar, 10, 0.5F);
        for (int step = 0; step < 4; step++)
            disc(at(pillar, 0, 61 + 2.2F * step, 0), &brass, 3.6F - 0.8F * step, 1.2F);
        for (int collar = 0; collar < 3; collar++)
            ring(at(pillar, 0, 40.5F + 1.5F * collar, 0), &brass, 2.3F, 0.45F);
        Place slot = at(front, side * 11, 20.5F, 0.3F);
        disc(facing(slot), &steel, 2.3F, 0.6F);
        box(rolled(at(slot, 0, 0, 0.5F), 20 * side), &rubber, vec(0.3F, 1.5F, 0.3F), 0.1F);
    }
    box(at(front, 0, 19.5F, 0), &brass, vec(6.6F, 3.6F, 1.6F), 1);
    box(as(CUT, at(front, 0, 19.7F, 2)), &rubber, vec(5.4F, 2.3F, 1.6F), 0.8F);
    for (int line = 0; line < 3; line++)
        box(at(front, 0, 13 - 2.4F * line, 0), &brass, vec(14 - 3.5F * line, 0.5F, 0.6F), 0.3F);
    model_light(at(front, 0, 46, 14), AMBER, 0.6F);
    return photograph(model, sprite_camera(18), true);
}

Canvas *draw_lamp(void)
{
    Model *model = model_new();
    Place floor = origin_of(model);
    for (int step = 0; step < 4; step++)
        disc(at(floor, 0, 1 + 1.9F * step, 0), step % 2 ? &brass : &onyx, 12 - 2.4F * step, 1);
    disc(at(floor, 0, 35, 0), &brass, 2.1F, 28);
    flute(floor, 8, 0.6F);
    for (int fin = 0; fin < 4; fin++)
        plate(turned(floor, 90 * fin + 15), &brass, 0.45F,
              OUTLINE({0, 7}, {5.4F, 7}, {5.4F, 12}, {4.2F, 12}, {4.2F, 17}, {3, 17}, {3, 23},
                      {0, 23}));
    egg(at(floor, 0, 42, 0), &teal_enamel, vec(3.2F, 4.4F, 3.2F));
    for (int end = -1; end <= 1; end += 2)
        ring(at(floor, 0, 42 + 3.8F * end, 0), &brass, 2.2F, 0.75F);
    lathe(floor, &brass, 0.3F, OUTLINE({0, 57}, {1.8F, 57}, {2.8F, 62}, {5, 65}, {0, 65}));
    /* Three nested bowls of opal glass. */
    for (int tier = 0; tier < 3; tier++) {
        float radius = 8 + 4 * tier;
        Place rim = at(floor, 0, 69.5F + 5 * tier, 0);
        lathe(rim, &opal_lamp, 0.3F,
              OUTLINE({0, -5}, {radius - 5, -5}, {radius - 2, -3}, {radius, 0}, {0, 0}));
        ring(rim, &brass, radius + 0.2F, 0.55F);
        for (int rib = 0; rib < 10; rib++) {
            Place stay = around(rim, rib, 10, radius + 0.3F);
            rod(stay, &old_brass, vec(0, 0, 0), vec(0, -3.1F, -1.9F), 0.25F);
            rod(stay, &old_brass, vec(0, -3.1F, -1.9F), vec(0, -5.2F, -5), 0.25F);
        }
    }
    model_light(at(floor, 0, 62, 12), AMBER, 1);

    Camera camera = sprite_camera(17);
    Canvas *canvas = canvas_new(camera.pixels, camera.pixels);
    Vec bulb = camera_project(&camera, vec(0, 75, 0));
    paint_glow(canvas, bulb, bulb.y - 1, 0xFFC878, 1.3F);
    paint_picture(canvas, photograph(model, camera, true));
    paint_glow(canvas, bulb, 50, 0xFFF0D0, 0.25F);
    return canvas;
}
