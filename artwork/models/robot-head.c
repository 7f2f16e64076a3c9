#include "pictures.h"
#include "robot-parts.h"
#include "studio.h"

static void eye(Place socket, float frown)
{
    Place lens = facing(socket);
    disc(lens, &gunmetal, 3.7F, 1.6F);
    ring(at(lens, 0, 1.6F, 0), &onyx, 3, 0.5F);
    egg(at(lens, 0, 1.1F, 0), &green_eye, vec(2.7F, 2.3F, 2.7F));
    Place brow = at(rolled(socket, frown), 0.2F, 3, 1.9F);
    box(brow, &gunmetal, vec(4, 0.85F, 1.5F), 0.55F);
    ball(at(brow, 2.8F, 0, 1.4F), &brass, 0.5F);
}

static void ear(Place side)
{
    Place hub = rolled(side, -90);
    disc(hub, &gunmetal, 3.4F, 1.1F);
    flute(hub, 14, 0.35F);
    disc(at(hub, 0, 1.2F, 0), &brass, 2.3F, 0.7F);
    ball(at(hub, 0, 1.8F, 0), &copper, 1.3F);
}

static void jaw(Place hinge)
{
    lathe(hinge, &gunmetal, 0.8F,
          OUTLINE({0, -4.6F}, {5.6F, -4.6F}, {7.9F, -2}, {8.1F, 0}, {0, 0}));
    box(as(CUT, at(hinge, 0, -2, 9)), &rubber, vec(4.9F, 1.9F, 3.6F), 1);
    for (int bar = -3; bar <= 3; bar++)
        rod(turned(hinge, bar * 9.5F), &brass, vec(0, -0.2F, 8.4F), vec(0, -3.9F, 7.3F), 0.43F);
    ring(at(hinge, 0, 0.5F, 0), &brass, 8.7F, 0.55F);
}

static void cap(Place crown)
{
    disc(at(crown, 0, 2.6F, 0), &oxblood_enamel, 6.2F, 2.9F);
    disc(at(crown, 0, 0.6F, 0), &onyx, 6.35F, 0.8F);
    ring(at(crown, 0, 1.5F, 0), &brass, 6.2F, 0.36F);
    ring(at(crown, 0, 5.2F, 0), &brass, 6, 0.4F);
    ball(at(crown, 0, 5.9F, 0), &brass, 1);
    for (int ray = -2; ray <= 2; ray++)
        rod(at(crown, 0, 2, 6.1F), &brass, vec(0, 0, 0),
            vec(2.3F * sine(ray * 32), 2.3F * cosine(ray * 32), 0), 0.3F);
}

static void loose_spring(Place root)
{
    for (int coil = 0; coil < 7; coil++) {
        root = rolled(at(root, 0, 1.15F, 0), -8);
        ring(rolled(root, 14), &steel, 1.5F, 0.33F);
    }
}

void robot_head(Place head, bool damaged)
{
    egg(head, &brass, vec(9, 9.3F, 8.8F));
    box(as(CUT, at(head, 0, -9, 0)), &rubber, vec(11, 6, 11), 0);
    if (damaged) {
        Place wound = at(head, 3.2F, 8.6F, 3.4F);
        disc(as(CUT, rolled(pitched(wound, 30), -20)), &coals, 5, 2.8F);
        flute(wound, 7, 1.6F);
        loose_spring(at(head, 2, 5, 2));
    } else {
        cap(pitched(rolled(at(head, 1.7F, 6.9F, 0), -14), 6));
    }
    jaw(pitched(rolled(at(head, 0, damaged ? -4.2F : -3.4F, 0), damaged ? -9 : 0), 3));
    for (int side = -1; side <= 1; side += 2) {
        Place half = mirrored(head, side);
        bool askew = damaged && side > 0;
        eye(turned(at(half, askew ? 4.5F : 3.9F, askew ? 0 : 1.1F, 7.2F), 14), askew ? -16 : 17);
        ear(at(half, 8.8F, -0.6F, 0));
    }
}

Canvas *draw_icon(void)
{
    Model *model = model_new();
    robot_head(pitched(turned(at(origin_of(model), 0, -2.6F, 0), -10), 5), false);
    return photograph(model, close_camera(28), false);
}
