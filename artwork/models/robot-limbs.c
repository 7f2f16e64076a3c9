#include "robot-parts.h"

static void hinge(Place joint, float radius)
{
    ball(joint, &gunmetal, radius);
    Place pin = rolled(joint, 90);
    disc(pin, &brass, radius * 0.6F, radius + 0.3F);
}

static void shoe(Place ankle)
{
    Place sole = at(ankle, 0, -5.6F, 2.4F);
    egg(sole, &onyx, vec(5, 5, 8));
    box(as(CUT, at(sole, 0, -5, 0)), &rubber, vec(6, 5, 9), 0);
    disc(stretched(sole, 1, 1, 1.58F), &brass, 5.3F, 0.6F);
    for (int tread = -2; tread <= 2; tread++)
        box(at(sole, 0, -0.6F, tread * 2.5F), &gunmetal, vec(4 - 0.3F * tread * tread, 0.3F, 0.7F),
            0.2F);
    lathe(at(ankle, 0, 0, 0.6F), &cream_enamel, 0.5F,
          OUTLINE({0, -3}, {4.3F, -3}, {2.8F, 0.6F}, {0, 0.6F}));
}

void robot_leg(Place hip, float lift, float crouch)
{
    float raise = 88 * lift + crouch, bend = 72 * powf(lift, 0.6F) + 2 * crouch;
    Place thigh = pitched(turned(rolled(hip, 5), 12 + 12 * lift), -raise);
    ball(thigh, &gunmetal, 4);
    limb(thigh, &oxblood_enamel, vec(0.3F, -2.8F, 0), vec(0, -8.5F, 0), 4.5F, 3.5F);
    ring(at(thigh, 0, -9.3F, 0), &brass, 3.3F, 0.6F);

    Place shin = pitched(at(thigh, 0, -12.8F, 0), bend);
    hinge(shin, 3.2F);
    egg(at(shin, 0, 0.2F, 2.3F), &brass, vec(2.5F, 2.8F, 1.7F));
    lathe(shin, &brass, 0.5F, OUTLINE({0, -3}, {2.6F, -3}, {3.4F, -5.5F}, {3.8F, -10}, {0, -10}));
    flute(shin, 12, 0.3F);
    ring(at(shin, 0, -10.3F, 0), &gunmetal, 3.7F, 0.7F);
    /* The toe drops as the foot leaves the floor, then kicks up to show the sole. */
    float toe = 75 * lift - 118 * lift * lift;
    shoe(rolled(pitched(at(shin, 0, -12.2F, 0), raise - bend + toe), -5));
}

/* Returns the elbow. */
static Place upper_arm(Place shoulder, float spread, float raise)
{
    Place arm = pitched(rolled(shoulder, spread), -raise);
    rod(arm, &steel, vec(0, 0, 0), vec(0, -12, 0), 1.5F);
    limb(arm, &brass, vec(0, -3.5F, 0), vec(0, -7, 0), 3.2F, 2.7F);
    ring(at(arm, 0, -8.3F, 0), &gunmetal, 2.3F, 0.6F);
    Place elbow = at(arm, 0, -12, 0);
    hinge(elbow, 2.8F);
    return elbow;
}

static void gloved_hand(Place wrist)
{
    box(at(wrist, 0, -2.6F, 0), &kid_leather, vec(2.9F, 2.6F, 1.7F), 1.4F);
    for (int finger = 0; finger < 4; finger++) {
        Place knuckle = rolled(at(wrist, 1.45F * finger - 2.2F, -4.4F, 0.3F), 5 * finger - 8);
        rod(knuckle, &kid_leather, vec(0, 0, 0), vec(0, -2.6F, -0.4F), 0.85F);
        rod(knuckle, &kid_leather, vec(0, -2.6F, -0.4F), vec(0, -3.4F, -2.6F), 0.8F);
    }
    limb(wrist, &kid_leather, vec(-2.2F, -1.8F, 0), vec(-4.2F, -4.6F, -0.6F), 1.2F, 0.85F);
}

void robot_free_arm(Place shoulder, float swing)
{
    Place elbow = upper_arm(shoulder, 24 - 5 * swing, 34 * swing);
    Place forearm = pitched(rolled(elbow, -22 - 10 * swing), -24 - 62 * MAX(swing, 0));
    limb(forearm, &brass, vec(0, -3.4F, 0), vec(0, -6.5F, 0), 2.5F, 3.1F);
    disc(at(forearm, 0, -8.2F, 0), &oxblood_enamel, 3.5F, 1.5F);
    ring(at(forearm, 0, -6.8F, 0), &brass, 3.3F, 0.45F);
    ring(at(forearm, 0, -9.6F, 0), &brass, 3.3F, 0.45F);
    gloved_hand(turned(at(forearm, 0, -9.6F, 0), 20));
}

void robot_cannon_arm(Place shoulder, float swing)
{
    Place elbow = upper_arm(shoulder, 38, 14 + 20 * swing);
    /* However the arm swings, the barrel stays on the viewer. */
    Vec pivot = elbow.frame.origin;
    Place barrel = aimed(origin_of(elbow.model), pivot, add(pivot, vec(4.2F, 2.6F, 20)));
    egg(at(barrel, 0, 3, 0), &brass, vec(6.2F, 6, 6.2F));
    disc(at(barrel, 0, 9, 0), &gunmetal, 5.6F, 6);
    flute(barrel, 14, 0.5F);
    ring(at(barrel, 0, 5, 0), &copper, 5.9F, 0.8F);
    lathe(barrel, &brass, 0.45F,
          OUTLINE({4.6F, 14}, {5.6F, 14}, {6.4F, 18}, {6.1F, 19}, {4.9F, 19}));
    lathe(barrel, &rubber, 0.1F, OUTLINE({0, 15.2F}, {4.3F, 15.2F}, {4.4F, 18.6F}, {4, 15.6F}));
    ring(at(barrel, 0, 16.6F, 0), &amber_lamp, 2.9F, 0.4F);
    egg(at(barrel, 0, 15.4F, 0), &red_lacquer, vec(2.4F, 3.4F, 2.4F));
    for (int rivet = 0; rivet < 8; rivet++)
        ball(at(around(barrel, rivet, 8, 5.55F), 0, 19.3F, 0), &gunmetal, 0.5F);
    box(at(barrel, 0, 15, 6.9F), &brass, vec(0.45F, 2.6F, 1.4F), 0.3F);
}
