/* The player's launcher. The eye is at the origin, and y runs from the breech to the muzzle. */
#include "effects.h"
#include "pictures.h"
#include "studio.h"

#define SIZE 512
#define BARREL_LENGTH 43

/* Straight ahead is the crosshair, at pixel 51, 85. */
static const Camera camera = {{0, 0, 0}, {-51, 85, -853}, SIZE, SIZE};

static Vec seen_at(float x, float y, float depth)
{
    Vec direction = camera_ray(&camera, x, y).direction;
    return scale(direction, -depth / direction.z);
}

static void muzzle(Place gun)
{
    lathe(gun, &brass, 0.2F,
          OUTLINE({3, 36}, {3.9F, 36}, {3.9F, 38}, {4.4F, 38.2F}, {4.4F, 40}, {5, 40.2F}, {5, 42},
                  {5.5F, 42.2F}, {5.5F, 43.5F}, {3, 43.5F}));
    disc(at(gun, 0, 30, 0), &gunmetal, 3.3F, 7);
    disc(at(gun, 0, 31, 0), &amber_lamp, 3.4F, 3.5F);
    for (int rib = 0; rib < 12; rib++)
        box(at(around(gun, rib, 12, 3.5F), 0, 31, 0), &gunmetal, vec(0.68F, 5.2F, 0.45F), 0.25F);
    plate(turned(at(gun, 0, 41, 5), 90), &brass, 0.3F,
          OUTLINE({0.5F, -3}, {0.5F, 2}, {-1.8F, 2}, {-1.8F, 1}));
}

static void band(Place middle, float radius)
{
    disc(middle, &brass, radius, 0.9F);
    for (int side = -1; side <= 1; side += 2)
        ring(at(middle, 0, side * 0.9F, 0), &brass, radius - 0.1F, 0.28F);
    for (int rivet = 0; rivet < 16; rivet++)
        ball(around(middle, rivet, 16, radius - 0.05F), &steel, 0.32F);
}

static void gauge(Place dial, float needle)
{
    disc(dial, &brass, 2.1F, 1);
    ring(at(dial, 0, 1, 0), &brass, 1.95F, 0.3F);
    disc(at(dial, 0, 0.9F, 0), &cream_enamel, 1.8F, 0.18F);
    Place face = at(dial, 0, 1.1F, 0);
    for (int tick = -4; tick <= 4; tick++)
        box(around(face, tick, 12, 1.3F), tick < -2 ? &red_lacquer : &onyx,
            vec(0.07F, 0.04F, 0.24F), 0.02F);
    limb(turned(face, needle), &red_lacquer, vec(0, 0, -0.3F), vec(0, 0, 1.3F), 0.16F, 0.06F);
    ball(face, &brass, 0.27F);
}

static void launcher(Place gun, float needle)
{
    muzzle(gun);
    band(at(gun, 0, 25.5F, 0), 4.4F);
    lathe(gun, &walnut, 0.3F, OUTLINE({0, 9}, {4.3F, 9}, {4.3F, 17}, {3.9F, 25}, {0, 25}));
    band(at(gun, 0, 9.5F, 0), 5);
    disc(at(gun, 0, 5, 0), &teal_enamel, 4.9F, 4);
    for (int line = 0; line < 18; line++)
        rod(around(gun, line, 18, 4.85F), &brass, vec(0, 1, 0), vec(0, 7.6F - line % 3 * 1.6F, 0),
            0.18F);
    band(at(gun, 0, 0.5F, 0), 5.2F);
    lathe(gun, &walnut, 0.3F, OUTLINE({0, 0}, {4.6F, 0}, {4.4F, -5}, {3.2F, -24}, {0, -24}));
    for (int inlay = -2; inlay <= 2; inlay++)
        limb(around(turned(gun, -25), inlay, 26, 4.75F), &brass, vec(0, 0, 0),
             vec(0, 1.3F * abs(inlay) - 6.5F, -0.1F), 0.42F, 0.15F);

    /* A stepped spine, like the mascot on a car. */
    for (int step = 0; step < 3; step++)
        box(at(gun, 0, 18 - 1.4F * step, 4.2F + 0.45F * step), &brass,
            vec(1.25F - 0.42F * step, 7.5F - 1.4F * step, 0.5F), 0.22F);
    rod(gun, &brass, vec(1, 10, 4), vec(1.6F, 11, 6.4F), 0.5F);
    gauge(resized(aimed(gun, vec(1.6F, 10.5F, 6.6F), vec(1.25F, 9.5F, 7.05F)), 0.85F), needle);
}

/* A point on a circle round the barrel, by its angle from the top towards the left. */
static Vec round_barrel(float angle, float radius, float along)
{
    return vec(-radius * sine(angle), along, radius * cosine(angle));
}

static Vec knuckle_of(int finger)
{
    return round_barrel(97 + 2 * finger, 7 - 0.1F * finger, 15 + 2.7F * finger);
}

static void fingers(Place gun)
{
    static const float tips[] = {36, 27, 30, 42};
    for (int finger = 0; finger < 4; finger++) {
        float along = 15.2F + 3 * finger, girth = finger < 3 ? 1.2F : 1.05F;
        Vec middle = round_barrel(tips[finger] + 36, 6.2F - 0.1F * finger, along);
        Vec last = round_barrel(tips[finger] + 16, 5.6F - 0.1F * finger, along + 0.3F);
        Vec tip = round_barrel(tips[finger], 5.1F - 0.1F * finger, along + 0.4F);
        limb(gun, &glove_leather, knuckle_of(finger), middle, girth + 0.2F, girth);
        limb(as(BLEND, gun), &glove_leather, last, tip, girth - 0.1F, girth - 0.25F);
        limb(gun, &glove_leather, middle, last, girth + 0.04F, girth);
    }
}

static void sleeve(Place wrist)
{
    disc(at(wrist, 0, 1.3F, 0), &glove_leather, 2.95F, 0.7F);
    lathe(wrist, &linen, 0.3F, OUTLINE({0, 2.5F}, {2.9F, 2.5F}, {3.1F, 4.6F}, {0, 4.6F}));
    lathe(wrist, &oxblood_velvet, 0.4F, OUTLINE({0, 4.6F}, {3.4F, 4.6F}, {4.6F, 30}, {0, 30}));
    for (int braid = 0; braid < 2; braid++)
        ring(at(wrist, 0, 5.4F + 1.1F * braid, 0), &brass, 3.8F, 0.26F);
}

/* The left hand grips the walnut, with its fingers over the near side. */
static void hand(Place gun)
{
    Vec wrist = vec(-9, 14, -6.6F), elbow = vec(-21, -4, -20);
    limb(gun, &glove_leather, wrist, mix(wrist, elbow, 0.08F), 2.3F, 2.4F);
    for (int finger = 0; finger < 4; finger++)
        limb(as(BLEND, gun), &glove_leather, add(wrist, vec(0, 0.7F * finger - 0.6F, 0)),
             knuckle_of(finger), 1.7F, 1.4F);
    Vec thumb = round_barrel(112, 7, 12.2F);
    limb(as(BLEND, gun), &glove_leather, wrist, thumb, 2.1F, 1.5F);
    limb(as(BLEND, gun), &glove_leather, thumb, round_barrel(76, 5.5F, 12.2F), 1.35F, 1);
    fingers(gun);
    sleeve(aimed(gun, wrist, elbow));
}

/* Puffs that grow from the muzzle along `drift`. */
static void blast(Canvas *canvas, Vec mouth, Vec drift, float radius, float heat, float thinning,
                  float paleness)
{
    Puff puffs[10];
    for (int index = 0; index < LENGTH(puffs); index++) {
        float share = (index + 1.0F) / LENGTH(puffs), angle = 137.5F * index;
        Vec stray = scale(vec(cosine(angle), sine(angle), 0), 0.55F * radius);
        puffs[index] = (Puff){add(add(mouth, scale(drift, share)), stray),
                              radius * (1 - 0.25F * share), heat * (1.15F - 0.4F * share)};
    }
    paint_cloud(canvas,
                &(Cloud){puffs, LENGTH(puffs), mouth, 0.7F * radius, 0, thinning, paleness});
}

Canvas *draw_weapon(int frame)
{
    static const float recoils[WEAPON_FRAMES] = {0, 0.55F, 1, 0.4F};
    float recoil = recoils[frame];
    Model *model = model_new();
    Vec breech = seen_at(356 + 10 * recoil, 482 + 30 * recoil, 60 - 4 * recoil);
    Vec target = seen_at(190 + 20 * recoil, 250 - 12 * recoil, 101 - 7 * recoil);
    Place gun = aimed(origin_of(model), breech, target);
    launcher(gun, 70 - 170 * recoil);
    hand(gun);
    if (frame == 1)
        model_light(at(gun, -7, BARREL_LENGTH - 6, 12), 0xFFA040, 9);

    Canvas *canvas = canvas_new(SIZE, SIZE);
    Vec mouth = camera_project(&camera, at(gun, 0, BARREL_LENGTH + 2, 0).frame.origin);
    if (frame == 1) {
        Vec heart = add(mouth, vec(-22, -28, 0));
        paint_glow(canvas, heart, 165, 0xFF8020, 1.1F);
        paint_star(canvas, heart, 160, 12, 3);
        blast(canvas, mouth, vec(-50, -62, 0), 70, 1.3F, 0.3F, 0.02F);
        paint_star(canvas, heart, 135, 22, 8);
        paint_glow(canvas, heart, 100, 0xFFF4D0, 1.2F);
    } else if (frame == 2) {
        blast(canvas, mouth, vec(-52, -84, 0), 66, 0, 0.45F, 0.7F);
    } else if (frame == 3) {
        blast(canvas, add(mouth, vec(-10, -24, 0)), vec(-24, -104, 0), 64, 0, 0.58F, 0.6F);
    }
    paint_picture(canvas, photograph(model, camera, false));
    if (frame == 1)
        paint_glow(canvas, mouth, 95, 0xFFC060, 0.22F);
    return canvas;
}
