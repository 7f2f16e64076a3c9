/* The clockwork staff, as they like to be seen. */
#include "machinery.h"

void robot_face(Tones metal)
{
    tube(box(-5, 8, 10, 8), IRON);
    line(path("M -5 13 L 5 13 M -5 14.5 L 5 14.5"), 0.4F, metal.middle);
    polished(rounded(-12.4F, -3.2F, 24.8F, 7, 1.4F), 0.7F, metal);
    polished(both("M 0 -12 C 6.5 -12 10 -7.5 10 -1 L 10 5 Q 9.5 11 0 11.5"), 3.4F, metal);
    polished(both("M 0 3.4 L 6 3.8 10.2 2.4 Q 10.5 9 6 11.5 L 0 12.4"), 1.1F, metal);
    flat(rounded(-5.6F, 5.2F, 11.2F, 4.6F, 1.2F), BLACK);
    for (int bar = -2; bar <= 2; bar++)
        tube(box(bar * 1.9F - 0.45F, 5.2F, 0.9F, 4.6F), metal);
    for (int side = -1; side <= 1; side += 2) {
        polished(disc(side * 4.5F, -1.3F, 3.7F), 0.45F, metal);
        green_lamp(side * 4.5F, -1.3F, 2.3F);
        ball(side * 7.9F, 6, 0.6F, metal);
    }
    polished(both("M 0 -3.6 L 1.2 -3 8.8 -5.8 8.4 -7 0 -5"), 0.35F, hazed(metal, BLACK, 0.3F));
}

static void pillbox(float turn, Tones metal)
{
    enter(0, 0, 1, turn);
    tube(both("M 0 -17.4 Q 5 -17.4 7 -16.4 L 7 -9.4 Q 4 -8.2 0 -8.2"), ENAMEL);
    line(path("M -6.8 -10.4 Q 0 -8.4 6.8 -10.4"), 0.8F, metal.light);
    flat(oval(0, -16.5F, 7, 1.1F), DARK_RED);
    leave();
}

void robot_head(float x, float y, float size, Tones metal)
{
    enter(x, y, size, 0);
    robot_face(metal);
    pillbox(9, metal);
    leave();
}

void robot_bust(float x, float y, float size, Tones metal)
{
    enter(x, y, size, 0);
    for (int side = -1; side <= 1; side += 2) {
        polished(limb(side * 21, 24, 4, side * 24, 58, 4.5F), 2, metal);
        ball(side * 19.5F, 22, 6.6F, metal);
    }
    polished(both("M 0 15 L 9 15 C 22 18 20 42 12 60 L 0 60"), 5, metal);
    modelled(both("M 0 18 L 9.5 18 5.5 50 0 52"), 1.5F, ENAMEL);
    for (int button = 0; button < 8; button++) {
        int row = button / 2;
        ball((button % 2 ? 1 : -1) * (5.5F - row * 0.8F), 22.5F + row * 6.5F, 1.3F, IVORY);
    }
    robot_head(0, 0, 1, metal);
    leave();
}

void robot_marching(float x, float y, float size, Tones metal)
{
    Tones far = hazed(metal, BLACK, 0.45F);
    enter(x, y, size, 0);
    modelled(join(limb(2, -31, 1.8F, 12, -29, 1.6F), limb(12, -29, 1.6F, 15, -37, 1.4F)), 0.8F,
             far);
    ball(15, -45.4F, 1, STEEL);
    polished(path("M 9.4 -39 C 9.4 -47 20.6 -47 20.6 -39"), 1.3F, STEEL);
    line(segment(8, -38.6F, 22, -38.6F), 1, BLACK);
    modelled(join(limb(0, -20, 2.8F, -3, -2, 1.8F), rounded(-5.5F, -3, 8.5F, 3, 1.2F)), 1, far);
    polished(join(limb(10, -17, 2.3F, 10, -7, 1.8F), rounded(7.6F, -8, 8.5F, 3, 1.2F)), 0.9F,
             metal);
    polished(limb(0, -20, 3, 10, -17, 2.3F), 1, metal);
    ball(10, -17, 2.7F, metal);
    modelled(path("M -5 -37 L 4 -37 C 11 -34 9 -23 4 -18 L -4 -18 C -8 -24 -8 -32 -5 -37"), 2.6F,
             ENAMEL);
    flat(box(-5.4F, -21.5F, 11.2F, 2), BLACK);
    for (int button = 0; button < 3; button++)
        ball(6 - button * button * 0.3F, -32 + button * 3.6F, 0.9F, IVORY);
    line(path("M -7 -31 L -11 -31"), 1.2F, far.middle);
    flat(join(ring(-12, -33.2F, 2.4F, 1), ring(-12, -28.8F, 2.4F, 1)), far.middle);
    modelled(join(limb(-1, -33, 2, -5, -25, 1.7F), limb(-5, -25, 1.7F, -9, -19, 2)), 0.7F, far);
    ball(-1, -33, 3.2F, metal);
    modelled(path("M -4.6 -37.5 L -4.6 -43 C -4.6 -49 5.6 -49 5.6 -43 L 6 -37.5"), 1.6F, metal);
    line(path("M 2.4 -40 L 2.4 -38.6 M 3.8 -40 L 3.8 -38.6 M 5.2 -40 L 5.2 -38.6"), 0.7F, BLACK);
    tube(path("M -4.2 -50 L 2.6 -51 3.2 -46.8 -3.6 -45.8"), ENAMEL);
    green_lamp(3.4F, -43, 1.4F);
    leave();
}

void robot_hand(float x, float y, float size, float turn, int pointing)
{
    enter(x, y, size, turn);
    modelled(path("M -90 -15 L -27 -11 -27 12 -90 17"), 4, ENAMEL);
    polished(rounded(-24, -8, 10, 17, 1), 2, IRON);
    polished(rounded(-31, -12.5F, 9, 26, 1.5F), 2, IVORY);
    for (int button = 0; button < 3; button++)
        ball(-36 - button * 6, 7, 1.7F, IVORY);
    polished(path("M -18 -8 Q -8 -14 2 -12.5 L 4 0 1 14 Q -10 15 -18 9 Z"), 3.2F, STEEL);
    for (int finger = 3; finger >= 0; finger--) {
        float level = -9 + finger * 6.6F;
        for (int joint = pointing && !finger ? 2 : 0; joint >= 0; joint--) {
            float from = joint * 10 + 1, thick = 3.4F - joint * 0.3F;
            polished(limb(from, level, thick, from + 9.5F - finger, level, thick - 0.2F), 1.3F,
                     STEEL);
        }
        ball(0.5F, level, 1.3F, IRON);
    }
    polished(limb(-3, -8, 3.3F, 7, 0, 2.8F), 1.3F, STEEL);
    polished(limb(-14, -6, 4.4F, -4, -9, 3.5F), 1.6F, STEEL);
    ball(-4, -9, 1.3F, IRON);
    leave();
}
