#include "machinery.h"
#include "subjects.h"

static void parade(void)
{
    WASH(100, BONE, DUST);
    downward(cog(26, 46, 47, 20), 0x7C838A, BLACK);
    downward(disc(26, 46, 35), 0xFFF8E2, DUST);
    enter(0, 88, 1, -7);
    downward(box(-80, 0, 160, 25), BLACK, SLATE);
    flat(box(-80, 3, 160, 2.5F), RED);
    for (int rank = 0; rank < 4; rank++)
        robot_marching(-55 + rank * (19 + rank * 3.2F), 0, 0.72F + rank * 0.24F,
                       rank == 3 ? hazed(STEEL, BLACK, 0.15F) : IRON);
    leave();
}

static void accusation(void)
{
    WASH(100, BONE, DUST);
    across(path("M -65 0 L 22 0 -22 100 -65 100"), BLACK, SLATE);
    rings(47, 66, 15, 6, fade(RED, 0.85F));
    flat(disc(47, 66, 12), BLACK);
    enter(47, 66, 1, 0);
    flat(join(disc(0, -3, 4), path("M -1.5 -1 L 1.5 -1 4 8 -4 8")), BONE);
    leave();
    robot_hand(-11, 56, 1.45F, 22, 1);
}

static void chimneys(void)
{
    WASH(90, DARK_RED, RED, 0xE08A60, BONE);
    flat(cog(-36, 52, 24, 16), BONE);
    for (int stack = 0; stack < 5; stack++) {
        float x = -46 + stack * (15 + stack * 1.7F), top = 58 - stack * 9;
        for (int puff = 13; puff >= 0; puff--)
            ball(x - puff * puff * 0.18F - puff, top - 1 - puff * 2.6F, 2.6F + puff * 0.55F,
                 hazed(stack % 2 ? IVORY : IRON, DARK_RED, puff * 0.04F));
        enter(x, top, 0.7F + stack * 0.19F, 0);
        tube(path("M -3.6 0 L 3.6 0 6 70 -6 70"), stack % 2 ? IRON : STEEL);
        tube(box(-4.6F, 0, 9.2F, 2.4F), IRON);
        tube(box(-4, 6, 8, 3.5F), ENAMEL);
        leave();
    }
    for (int shed = 0; shed < 7; shed++) {
        enter(-66 + shed * 19, 88, 1, 0);
        downward(path("M 0 0 L 19 -11 19 13 0 13"), SLATE, BLACK);
        line(path("M 0 0 L 19 -11 19 0"), 0.7F, BONE);
        for (int pane = 0; pane < 3; pane++)
            flat(box(4 + pane * 4.4F, 2, 2.4F, 5), GREEN);
        leave();
    }
}

static void engine(void)
{
    WASH(100, DARK_RED, RED, 0xD0503C);
    enter(-6, 1, 1, -10);
    downward(box(-90, 62, 180, 60), BONE, DUST);
    downward(box(-90, 76, 180, 8), SLATE, BLACK);
    for (int cylinder = 0; cylinder < 5; cylinder++) {
        flat(box(-74 + cylinder * 29, -20, 24, 21), BLACK);
        piston(-62 + cylinder * 29, 30 + cylinder * 130);
    }
    leave();
}

static void ranks(void)
{
    WASH(50, RED, 0xD0503C);
    glow(0, 36, 70, BONE);
    rings(0, 32, 27, 6, fade(BLACK, 0.75F));
    flat(cog(0, 32, 22, 14), BLACK);
    flat(disc(0, 32, 14), RED);
    flat(box(-65, 40, 130, 60), BLACK);
    for (int row = 0; row < 3; row++) {
        float size = 0.42F * powf(1.7F, row);
        for (int file = 4 - row - row / 2; file >= 0; file--)
            for (int side = file ? -1 : 1; side <= 1; side += 2)
                robot_bust(side * file * size * 35, 18 + size * 43, size,
                           hazed(STEEL, DARK_RED, 0.45F - row * 0.22F));
    }
}

static void hammer_and_anvil(void)
{
    WASH(100, BLACK, DARK_RED);
    rays(-8, 58, 16, fade(RED, 0.85F));
    glow(-8, 58, 52, BONE);
    for (int spark = 0; spark < 46; spark++) {
        float angle = chance(165, 375), out = chance(14, 44), reach = chance(7, 18);
        flat(leaf(-8 + out * cosine(angle), 58 + out * sine(angle), reach, 1, angle, 0), BONE);
    }
    polished(path("M -58 62 L 32 62 32 72 Q 10 74 12 86 L 26 95 26 104 -32 104 -32 95 -18 86 "
                  "Q -17 77 -30 75 Q -48 72 -58 62"),
             1.8F, IRON);
    polished(rounded(-26, 57, 34, 5, 1), 0.8F, TONES(0x17A860, GREEN, 0xF0FFE8));
    enter(-10, 33, 1, -14);
    modelled(box(0, -3.5F, 90, 7), 1.8F, ENAMEL);
    tube(both("M 0 -22 L 9 -22 12 -18 12 -10 10 -8 10 8 12 10 12 18 9 22 0 22"), STEEL);
    flat(cog(0, 0, 6.5F, 9), BLACK);
    leave();
}

static void air_fleet(void)
{
    WASH(100, BLACK, DARK_RED, RED, 0xE08A60);
    for (int beam = 0; beam < 5; beam++)
        searchlight(-56 + beam * 28, 104, beam % 2 ? -118 : -66, 7, fade(BONE, 0.9F));
    airship(-42, 17, 0.42F);
    airship(42, 66, 0.45F);
    airship(-36, 74, 0.28F);
    airship(4, 39, 1.3F);
    for (int block = 0; block < 27; block++)
        across(box(-66 + block * 5, chance(83, 95), 5.2F, 20), 0x30333B, BLACK);
}

static void power_lines(void)
{
    WASH(90, SLATE, DUST, BONE);
    downward(disc(20, 66, 36), 0xD0402F, DARK_RED);
    downward(path("M -65 94 L 65 80 65 100 -65 100"), SLATE, BLACK);
    line(path("M -65 42 Q -30 70 -5 45 Q 10 66 27 62 Q 40 76 54 72 M -65 18 Q -40 36 -13 29 "
              "Q 0 56 23 54 Q 38 68 52 67 M -56 45 Q -30 74 0 62 Q 22 78 38 72"),
         0.55F, BLACK);
    pylon(46, 84, 0.34F, BLACK);
    pylon(14, 88, 0.6F, BLACK);
    pylon(-31, 97, 1.13F, BLACK);
    lightning(36, 25, 0.62F, 50, BONE);
    lightning(-3, 14, 0.42F, 74, GREEN);
    lightning(53, 37, 0.36F, 14, BONE);
}

static void wings(void)
{
    WASH(100, BONE, DUST);
    for (int bar = 0; bar < 9; bar++)
        flat(box(-65, 52 + bar * 5.6F, 130, 0.6F + bar * 0.5F), BLACK);
    downward(both("M 0 0 L 27 0 27 82 0 98"), 0xD0402F, DARK_RED);
    line(both("M 23 0 L 23 80 0 93"), 0.9F, BONE);
    for (int side = -1; side <= 1; side += 2) {
        enter(0, 46, side, 0);
        for (int feather = 5; feather >= 0; feather--) {
            enter(0, -10 + feather * 4.4F, 1, -13 + feather * 5);
            float stretch = 1 - feather * 0.085F;
            cairo_scale(sheet.pen, stretch, 1);
            polished(path("M 0 -4 L 64 -5 57 4 0 4"), 0.7F, feather % 2 ? STEEL : IRON);
            leave();
        }
        leave();
    }
    polished(cog(0, 46, 25, 16), 0.7F, IRON);
    downward(disc(0, 46, 18.5F), BONE, DUST);
    robot_head(0, 48, 1.15F, STEEL);
}

const Subject wide_posters[] = {parade,           accusation, chimneys,    engine, ranks,
                                hammer_and_anvil, air_fleet,  power_lines, wings};
