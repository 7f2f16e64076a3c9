#include "machinery.h"
#include "subjects.h"

static void vigilance(void)
{
    WASH(100, BONE, DUST);
    rays(0, 50, 28, BLACK);
    polished(cog(0, 50, 45, 18), 1.1F, ENAMEL);
    downward(disc(0, 50, 31), BLACK, SLATE);
    rivets(0, 50, 35, 18, 1.3F, IVORY);
    watching_eye(0, 50, 1.25F);
}

static void gear_train(void)
{
    WASH(100, BONE, DUST);
    downward(path("M -50 70 L 20 0 50 0 50 30 -20 100 -50 100"), 0xD0402F, DARK_RED);
    line(path("M -50 62 L 12 0 M -12 100 L 50 38"), 1.6F, BLACK);
    gear(-19, 68, 35, 22, IRON);
    gear(22, 33, 23, 14, STEEL);
    gear(-11, 19, 15.5F, 9, ENAMEL);
    gear(31, 82, 19.5F, 12, ENAMEL);
    gear(-35, 12, 11, 8, IRON);
    green_lamp(-19, 68, 4.5F);
}

static void service_bell(void)
{
    WASH(100, 0xD0402F, DARK_RED);
    rings(-6, 68, 33, 7, fade(BONE, 0.85F));
    downward(box(-50, 86, 100, 14), SLATE, BLACK);
    tube(box(-8, 44, 4, 10), STEEL);
    tube(rounded(-13, 42, 14, 3.6F, 1.7F), STEEL);
    tube(box(-24, 78, 36, 6), IRON);
    polished(path("M -35 80 C -35 41 23 41 23 80 Z"), 6.5F, STEEL);
    tube(rounded(-37, 77, 62, 3.4F, 1.5F), STEEL);
    tube(path("M -34 83 L 22 83 28 91 -40 91"), IRON);
    robot_hand(24, 29, -0.9F, -36, 1);
    green_lamp(-6, 66, 2.6F);
}

static void clockwork_world(void)
{
    WASH(100, BLACK, 0x343841);
    rays(-7, 57, 20, fade(RED, 0.8F));
    enter(-7, 57, 1, 42);
    tube(box(-2.8F, -46, 5.6F, 16), STEEL);
    polished(join(ring(-9, -49, 10, 4), ring(9, -49, 10, 4)), 1.2F, STEEL);
    leave();
    ball(-7, 57, 34, IVORY);
    within(disc(-7, 57, 34));
    enter(-7, 57, 1, 42);
    flat(cog(-16, 4, 15, 9), fade(RED, 0.9F));
    flat(cog(12, -14, 13, 8), fade(RED, 0.9F));
    flat(cog(12, 19, 11, 7), fade(DARK_RED, 0.9F));
    for (int circle = 1; circle <= 3; circle++)
        line(oval(0, 0, circle * 11.5F - 5, 34), 0.6F, BLACK);
    line(path("M -34 0 Q 0 12 34 0 M -30 -17 Q 0 -8 30 -17 M -30 17 Q 0 28 30 17"), 0.6F, BLACK);
    leave();
    glow(20, 82, 42, fade(BLACK, 0.8F));
    leave();
    green_lamp(-17, 47, 2.4F);
}

static void pressure(void)
{
    WASH(100, BONE, DUST);
    for (int pipe = 0; pipe < 7; pipe++) {
        float x = -45 + pipe * 15, joint = chance(4, 24);
        tube(box(x - 4.5F, 0, 9, 100), pipe % 2 ? ENAMEL : IRON);
        tube(join(box(x - 6, joint, 12, 4), box(x - 6, 98 - joint, 12, 4)), STEEL);
    }
    polished(disc(0, 48, 37), 2.2F, STEEL);
    rivets(0, 48, 33.5F, 16, 1.1F, IRON);
    flat(disc(0, 48, 30.5F), BLACK);
    downward(disc(0, 48, 29), DUST, 0xFFF8E2);
    flat(sector(0, 48, 27, -5, 80), RED);
    flat(disc(0, 48, 18), BONE);
    for (int mark = -12; mark <= 12; mark++) {
        enter(0, 48, 1, mark * 10.4F);
        flat(mark % 3 ? box(-0.35F, -27, 0.7F, 3.5F) : box(-0.8F, -27, 1.6F, 7), BLACK);
        leave();
    }
    polished(limb(-8, 51, 2.6F, 25, 39, 0.4F), 0.6F, IRON);
    ball(0, 48, 4, STEEL);
    green_lamp(0, 67, 3);
}

static void iron_heart(void)
{
    const char *heart = "M 0 31 C 10 10 42 16 39 44 C 37 64 12 76 0 92";
    WASH(100, BONE, DUST);
    rays(0, 52, 36, fade(SLATE, 0.55F));
    for (int pipe = -1; pipe <= 1; pipe++) {
        enter(0, 56, 1, pipe * 22);
        tube(box(-4, -70, 8, 50), IRON);
        tube(box(-5.6F, -46, 11.2F, 3.6F), STEEL);
        leave();
    }
    polished(both(heart), 6, ENAMEL);
    within(box(0, 0, 50, 100));
    within(both(heart));
    flat(everything(), BLACK);
    gear(22, 38, 17, 12, STEEL);
    gear(12, 64, 13, 9, IVORY);
    gear(33, 59, 9, 8, STEEL);
    leave();
    line(both(heart), 2.4F, SLATE);
    leave();
    for (int rivet = 0; rivet < 8; rivet++)
        ball(-3.5F, 34 + rivet * 6.6F, 1.2F, IVORY);
    polished(disc(0, 50, 8), 1, STEEL);
    green_lamp(0, 50, 4.6F);
}

static void wedge(void)
{
    WASH(100, BONE, DUST);
    across(path("M 14 0 L 50 0 50 100 -22 100"), SLATE, BLACK);
    ball(17, 40, 29, IVORY);
    dial(17, 40, 27, 610);
    polished(path("M -54 62 L 19 39 -32 102 -54 102"), 0.6F, ENAMEL);
    flat(path("M -54 92 L 19 39 -32 102 -54 102"), fade(BLACK, 0.35F));
    enter(-30, 26, 1, -32);
    for (int bar = 0; bar < 4; bar++)
        flat(box(-22 + bar * 4, -12 + bar * 6, 38 - bar * 5, 4 - bar * 0.7F),
             bar % 2 ? RED : BLACK);
    leave();
    gear(30, 84, 12, 10, STEEL);
    gear(10, 89, 8, 8, ENAMEL);
    green_lamp(30, 84, 2);
}

static void hours_without_end(void)
{
    WASH(100, RED, DARK_RED);
    glow(0, 50, 55, 0xE87050);
    for (int arm = 0; arm < 9; arm++) {
        enter(0, 50, 1, arm * 40);
        flat(path("M 0 0 C 20 -14 50 0 60 50 L 75 28 C 56 -14 20 -18 0 0"), BLACK);
        leave();
    }
    green_lamp(0, 50, 2.5F);
    for (int clock = 0; clock < 17; clock++) {
        float out = 5.2F * powf(1.135F, clock), angle = clock * 41 + 108;
        dial(out * cosine(angle), 50 + out * sine(angle), out * 0.44F, clock * 127);
    }
}

static void chain_of_command(void)
{
    WASH(100, SLATE, BLACK);
    downward(both("M 0 0 L 26 0 50 100 0 100"), 0xD0402F, 0xFFF8E2);
    downward(box(-50, 93, 100, 7), RED, DARK_RED);
    for (int puppet = -1; puppet <= 1; puppet++) {
        float x = puppet * 28 - 2;
        line(segment(puppet * 24 - 3, 33 - puppet * 2, x, 56), 0.55F, BLACK);
        line(segment(puppet * 24 + 3, 33 - puppet * 2, x + 8, 80), 0.55F, BLACK);
        robot_marching(x, 93, 0.8F, IRON);
    }
    polished(limb(-31, 35, 1.7F, 31, 30, 1.7F), 0.7F, IRON);
    robot_hand(1, 26, 0.95F, 80, 0);
}

const Subject square_posters[] = {vigilance,       gear_train,        service_bell,
                                  clockwork_world, pressure,          iron_heart,
                                  wedge,           hours_without_end, chain_of_command};
