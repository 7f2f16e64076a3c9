/* The Manager, and the hotel's rightful owner. */
#include "machinery.h"
#include "subjects.h"

#define GOLD TONES(0x4A2008, 0xE4A444, 0xFFF6C8)
#define SILK TONES(0x06060A, 0x22222E, 0x808AA4)
#define GINGER TONES(0x8A3410, 0xE88A2E, 0xFFD084)
#define WHITE_FUR TONES(0xB88C6C, 0xFBEBD0, 0xFFFFF4)

static void evening_dress(void)
{
    polished(both("M 0 63 L 12 63 33 69 Q 41 72 44 110 L 0 110"), 4, SILK);
    modelled(both("M 0 63 L 12 63 8 104 0 104"), 2, IVORY);
    modelled(both("M 0 93 L 11 78 12 104 0 104"), 1.5F, ENAMEL);
    polished(both("M 12 62 L 21 70 18 74 24 75 7 104 Q 11 80 12 62"), 0.8F, SILK);
    polished(both("M 0 72 L 9 68.5 Q 10.5 73 9 77.5 L 0 74.5"), 1, ENAMEL);
    ball(0, 73.3F, 2, ENAMEL);
    for (int stud = 0; stud < 2; stud++)
        ball(0, 81 + stud * 5.5F, 1.1F, GOLD);
    tube(path("M -30 78 L -23 78 -24.5 85 -28.5 85"), ENAMEL);
    gear(-26.5F, 88, 5.5F, 10, GOLD);
}

void manager_portrait(void)
{
    WASH(100, 0x7A1820, 0xB02C28, 0x701820);
    glow(0, 42, 70, 0xFF9040);
    rays(0, 44, 26, fade(0x3A0C12, 0.3F));
    polished(cog(0, 44, 37, 26), 0.6F, GOLD);
    flat(disc(0, 44, 31), 0x0E3C44);
    glow(0, 40, 40, 0x58D0B8);
    evening_dress();
    enter(0, 44, 1.62F, 0);
    robot_face(GOLD);
    polished(both("M 0 2.2 C 4 1 6 5.4 10 3.4 Q 12 2.2 11.6 .4 C 14 5 7 8.4 0 4.6"), 0.55F, IRON);
    polished(ring(4.6F, -1.2F, 4.8F, 3.8F), 0.3F, TONES(0x7A4A10, 0xF0C860, 0xFFFFE0));
    green_lamp(4.6F, -1.2F, 3.1F);
    line(arc(4.6F, -1.2F, 2.7F, 195, 255), 0.45F, 0xFFFFFF);
    for (int link = 0; link < 24; link++)
        ball(9 + sine(link * 6) * 6, 1 + link * 0.95F, 0.45F, GOLD);
    enter(0, 0, 1, -4);
    tube(both("M 0 -25.5 Q 8 -25.5 10.6 -24.4 Q 9 -16 9.4 -8 L 0 -8"), SILK);
    tube(both("M 0 -12.4 L 9.3 -13 9.4 -8 0 -8"), ENAMEL);
    polished(both("M 0 -9 Q 11 -9 16 -11.6 Q 17 -6.4 0 -6.2"), 0.6F, SILK);
    leave();
    leave();
}

/* Combs whatever is in the oval outward from a point. */
static void fur(float x, float y, float wide, float tall, float from_y, int hairs)
{
    for (int hair = 0; hair < hairs; hair++) {
        float angle = chance(0, 360), out = sqrtf(chance(0, 1)), sheen = chance(-0.16F, 0.2F);
        float root_x = x + wide * out * cosine(angle), root_y = y + tall * out * sine(angle);
        float heading = atan2f(root_y - from_y, root_x - x) * 180 / PI + chance(-12, 12);
        Ink ink = blend(sheet_ink(root_x, root_y), sheen > 0 ? 0xFFF0C8 : 0x7A2C0C, fabsf(sheen));
        flat(leaf(root_x, root_y, 1.4F + out * 2, 0.35F, heading, 0.3F), fade(ink, 0.8F));
    }
}

static void cat_eye(int side)
{
    const char *lids = "M -4.6 2.2 C -4 -4.4 3.6 -4.2 5.2 -1.6 C 4.6 3.6 -1 4.4 -4.6 2.2 Z";
    enter(side * 9.2F, 40, side, 0);
    line(path(lids), 1.3F, 0x3A1808);
    downward(path(lids), 0x3C7A2C, 0xD8E860);
    flat(oval(0, -0.1F, 1.7F, 3), 0x100C08);
    flat(disc(side * -1.3F, -1.4F, 0.9F), 0xFFFFFF);
    leave();
}

static void cat_head(void)
{
    modelled(both("M 7 26 Q 14 15 22 11 Q 26 22 21 35"), 1.5F, GINGER);
    soft(both("M 12 26 Q 16 19 21 15.5 Q 23 23 20 30"), 0.6F, 0xE08C80);
    line(both("M 13 26 L 19 21 M 15 28 L 21 24 M 14 25 L 17 20"), 0.45F, 0xFFF0D8);
    modelled(both("M 0 23 C 14 23 22 30 23 41 L 25.5 48 C 20 58 10 61 0 61"), 5.5F, GINGER);
    soft(both("M 0 24 L 1.2 24 0 36 M 3.4 24 L 6 24.5 3.2 35 M 8.6 25 L 11 26 7.4 32.5 "
              "M 14 39 L 23 36 23.5 39 M 14 45 L 24 44 24 47 M 14 50 L 22 51 20 53.5 "
              "M 14 33 L 18 29 20 31.5"),
         0.45F, fade(0xA03C10, 0.9F));
    soft(both("M 4 44 Q 4 34 14 36.5 Q 15 46 4 44"), 0.8F, fade(0xFFE4B0, 0.85F));
    soft(both("M 0 42 Q 3 47 9 49 Q 14 57 0 62"), 1.1F, 0xFDF0D8);
    fur(0, 43, 23, 18.5F, 48, 4200);
    soft(oval(0, 56, 4.5F, 1.3F), 0.8F, fade(0x9A6444, 0.6F));
    modelled(both("M 0 49 C 8 46 10 55 4 55 Q 1 55 0 53"), 1.3F, WHITE_FUR);
    modelled(both("M 0 46.6 Q 3.6 46.4 3 48 L 0 51"), 0.6F, TONES(0x8A3438, 0xE0807C, 0xFFC4B8));
    line(both("M 0 51 L 0 53 Q 3 56.4 6.6 53.6"), 0.5F, 0x6A3020);
    cat_eye(-1);
    cat_eye(1);
    line(both("M 6 50.5 Q 19 46.5 31 49 M 6.5 51.8 Q 20 50.5 31 55 M 6 53 Q 18 54 27 61"), 0.26F,
         0xFFFAEC);
}

void cat_portrait(void)
{
    WASH(100, 0x14606A, 0x1F8480, 0x0E3C48);
    rays(0, 42, 26, fade(0xA8F0D0, 0.13F));
    glow(0, 40, 50, fade(0xC8F0C0, 0.85F));
    line(disc(0, 40, 34), 0.8F, 0xF0CC70);
    modelled(both("M 0 54 L 18 54 Q 36 66 41 110 L 0 110"), 5, TONES(0x400A20, 0xB01C38, 0xF06060));
    modelled(oval(0, 78, 19, 32), 4, GINGER);
    soft(oval(0, 76, 10, 22), 2, 0xFDF0D8);
    soft(oval(1, 61, 16, 4), 1.6F, fade(0x7A2C0C, 0.6F));
    fur(0, 80, 17, 24, 35, 2600);
    modelled(both("M 17 54 C 31 56 34 68 26 78 Q 20 88 21 106 L 10 106 Q 9 84 15 72 Q 19 62 17 54"),
             2.2F, TONES(0x8C8498, 0xF4EEE4, 0xFFFFFF));
    soft(both("M 24 61 L 25.4 66 22.8 65.6 M 20 72 L 21 77 18.4 76.4 M 16 84 L 17.2 89 14.6 88.6 "
              "M 15.6 94 L 17 99 14.4 99 M 27.6 68 L 28 72 26 71.4"),
         0.2F, 0x201820);
    for (int link = -9; link <= 9; link++)
        ball(link * 1.7F, 75 - link * link * 0.115F, 1.15F, GOLD);
    polished(join(ring(0, 80, 4.2F, 2), path("M -1 83 L 1 83 1 90 4 90 4 92 2.6 93 4 95 -1 95")),
             0.5F, GOLD);
    cat_head();
    enter(0, 25, 1, -5);
    polished(both("M 0 -14 L 2.8 -6 5.4 -11.5 6.4 -5 10 -9.5 7.6 0 0 1"), 0.8F, GOLD);
    ball(0, -3, 1.6F, ENAMEL);
    for (int tip = -2; tip <= 2; tip++)
        ball(tip * 5.1F, -14 + fabsf((float)tip) * 2.2F, 1.1F, IVORY);
    leave();
}
