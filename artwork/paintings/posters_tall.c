#include "machinery.h"
#include "subjects.h"

static void model_employee(void)
{
    WASH(100, RED, DARK_RED);
    rays(0, 44, 18, fade(BLACK, 0.5F));
    downward(cog(0, 42, 39, 22), BONE, DUST);
    line(disc(0, 42, 32), 1, RED);
    robot_bust(0, 44, 2.1F, STEEL);
}

static void clock_tower(void)
{
    WASH(100, DARK_RED, RED, 0xE08A60, BONE);
    for (int beam = -2; beam <= 2; beam++)
        searchlight(beam * -12, 108, -90 + beam * 17, 7, fade(BONE, 0.9F));
    enter(2, 0, 1, 5);
    for (int step = 3; step >= 0; step--) {
        float half = 15 + step * 7, top = 52 + step * 11;
        across(box(5 - half, top, half * 2, 60), tone(STEEL, 0.7F - step * 0.15F), BLACK);
        for (int rib = 1; rib < half / 2; rib++)
            downward(box(4.3F - half + rib * 4, top + 3, 1.4F, 40), BLACK, fade(BLACK, 0.2F));
    }
    tube(path("M 5 0 L 8 10 12 10 13 15 19 15 20 21 -10 21 -9 15 -3 15 -2 10 2 10"), STEEL);
    polished(rounded(-16, 19, 42, 42, 2), 1, IRON);
    dial(5, 40, 19.5F, 715);
    green_lamp(5, 85, 2.5F);
    leave();
}

static void master_key(void)
{
    WASH(100, BONE, DUST);
    across(path("M -40 78 L 40 22 40 100 -40 100"), RED, DARK_RED);
    line(path("M -40 84 L 40 28 M -40 88 L 40 32"), 1.2F, BONE);
    rings(-9, 27, 25, 4.5F, fade(BLACK, 0.3F));
    flat(disc(-9, 27, 16), BLACK);
    enter(-9, 27, 1, -20);
    polished(path("M 0 49 L -19 49 -19 54 -13 54 -13 58 -21 58 -21 63 -15 63 -15 68 0 68"), 0.7F,
             STEEL);
    tube(rounded(-4, 16, 8, 56, 3), STEEL);
    for (int collar = 0; collar < 3; collar++)
        tube(rounded(-7.5F + collar, 23 + collar * 4, 15 - collar * 2, 3, 1.4F), IRON);
    gear(0, 0, 22, 14, STEEL);
    green_lamp(0, 0, 4.5F);
    leave();
}

static void fist_and_lightning(void)
{
    WASH(100, 0x2A2D35, BLACK);
    rays(0, 42, 30, fade(DUST, 0.22F));
    downward(disc(0, 42, 33), 0xD0402F, DARK_RED);
    line(disc(0, 42, 35.5F), 1.2F, BONE);
    lightning(0, 33, 0.95F, 52, BONE);
    robot_hand(1, 42, 1.25F, -98, 0);
}

static void keyhole(void)
{
    const char *hole = "M 0 12 C 28 12 31 44 11 54 L 20 88 0 88";
    WASH(100, BONE, DUST);
    rings(0, 35, 30, 5, RED);
    polished(both("M 0 3 L 16 3 16 7 26 7 26 13 32 13 32 87 27 87 27 95 0 95"), 1, IRON);
    line(both(hole), 3, DUST);
    downward(both(hole), 0xD0402F, DARK_RED);
    within(both(hole));
    rings(0, 35, 21, 5, fade(BLACK, 0.45F));
    watching_eye(0, 35, 0.85F);
    leave();
    for (int screw = 0; screw < 4; screw++)
        ball(screw % 2 ? 27 : -27, screw < 2 ? 18 : 81, 2, STEEL);
}

static void ascent(void)
{
    WASH(100, BONE, DUST);
    rays(14, 26, 20, fade(SLATE, 0.25F));
    downward(cog(14, 30, 33, 18), BLACK, SLATE);
    flat(disc(14, 30, 24), 0xFFF8E2);
    for (int step = 6; step >= 0; step--) {
        float left = -44 + step * 12.5F, top = 96 - step * 7;
        across(box(left, top, 40, 60), SLATE, BLACK);
        flat(box(left, top, 40, 1.1F), BONE);
    }
    downward(path("M -14 100 L 40 68 40 100"), RED, DARK_RED);
    for (int climber = 2; climber >= 0; climber--)
        robot_marching(-24 + climber * 25, 89 - climber * 14, 0.88F, IRON);
}

static void hourglass(void)
{
    const char *glass = "M 0 14 L 19 14 C 24 36 3 42 2.5 50 C 3 58 24 64 19 86 L 0 86";
    WASH(100, BONE, DUST);
    downward(box(0, 0, 40, 100), RED, DARK_RED);
    rings(0, 50, 20, 7, fade(BLACK, 0.25F));
    across(both(glass), 0x343841, BLACK);
    within(both(glass));
    modelled(path("M -24 26 Q 0 33 24 26 L 0 54"), 2, IVORY);
    line(segment(0, 50, 0, 72), 1, BONE);
    gear(-11, 82, 9, 9, STEEL);
    gear(10, 81, 10, 10, ENAMEL);
    gear(-1, 72, 7, 8, STEEL);
    leave();
    line(both(glass), 0.9F, BONE);
    soft(leaf(-16, 17, 20, 1.8F, 72, 3), 0.3F, 0xFFFFFF);
    for (int side = -1; side <= 1; side += 2) {
        tube(box(side * 26 - 2, 12, 4, 76), IRON);
        ball(side * 26, 50, 3.6F, STEEL);
        tube(rounded(-31, 47 + side * 39, 62, 6, 1.5F), STEEL);
        tube(box(-24, 48.5F + side * 43.5F, 48, 3), IRON);
    }
    green_lamp(0, 50, 1.8F);
}

static void colossus(void)
{
    WASH(80, SLATE, DUST, BONE);
    downward(disc(6, 34, 31), RED, fade(RED, 0.3F));
    robot_bust(6, 27, 1.25F, hazed(STEEL, BLACK, 0.2F));
    for (int row = 0; row < 2; row++)
        for (int block = 0; block < 9; block++) {
            float left = -42 + block * 9.5F - row * 4, top = chance(64, 78) + row * 13;
            across(join(box(left, top, 8.5F, 40), box(left + 2, top - 3, 4.5F, 4)),
                   row ? BONE : DUST, row ? SLATE : BLACK);
            for (int pane = 0; pane < 21; pane++) {
                int storey = pane / 3;
                flat(box(left + 1.2F + pane % 3 * 2.3F, top + 2 + storey * 3.4F, 1.2F, 2), BLACK);
            }
        }
    searchlight(0.4F, 25.4F, 132, 11, fade(GREEN, 0.65F));
    searchlight(11.6F, 25.4F, 62, 11, fade(GREEN, 0.65F));
}

const Subject tall_posters[] = {manager_portrait, model_employee,     clock_tower,
                                master_key,       fist_and_lightning, keyhole,
                                ascent,           hourglass,          colossus};
