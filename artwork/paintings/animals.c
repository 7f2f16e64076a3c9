#include "scenery.h"

#define PLUMAGE TONES(0x98A0B8, 0xF8F4E8, 0xFFFFFC)

void flock(float x, float y, int count, Ink ink)
{
    for (int bird = 0; bird < count; bird++) {
        float right = chance(-11, 11), down = chance(-6, 6), size = chance(0.5F, 1);
        enter(x + right, y + down, size, chance(-20, 20));
        flat(both("M 0 0 Q 1.4 -2.2 4 -1 Q 1.6 -1 0 1"), ink);
        leave();
    }
}

void koi(float x, float y, float size, float turn, Ink body, Ink patches)
{
    const char *outline = "M 20 0 C 20 -6 6 -8 -4 -4.6 Q -14 -1 -20 7 Q -12 3.4 -3 4.4 "
                          "C 8 6.4 20 6 20 0";
    enter(x + 2, y + 3.5F, size, turn);
    soft(path(outline), 1.3F, fade(0x042030, 0.55F));
    leave();
    enter(x, y, size, turn);
    for (int ray = 0; ray < 7; ray++) {
        Ink fin = fade(blend(body, 0xFFFFFF, 0.5F), 0.55F);
        flat(leaf(-18.5F, 5.6F, 8 + fabsf(ray - 3.0F) * 1.5F, 1.9F, 90 + ray * 13, 1), fin);
        flat(leaf(11, -4.4F, 9 - ray * 0.6F, 1.4F, -105 - ray * 9, 0), fin);
        flat(leaf(11, 4, 9 - ray * 0.6F, 1.4F, 105 + ray * 9, 0), fin);
    }
    modelled(path(outline), 2, TONES(blend(body, 0x305070, 0.55F), body, 0xFFFCE8));
    within(path(outline));
    for (int patch = 0; patch < 12; patch++) {
        int group = patch / 3;
        float along = 14 - group * 9.5F + chance(-2, 2), side = chance(-3, 3);
        flat(disc(along, side + (group == 3) * 2, chance(1.6F, 3)), patches);
    }
    for (int at = 0; at < 60; at++) {
        int row = at / 5;
        line(arc(10 - row * 2, at % 5 * 2.2F - 5 + row % 2, 1.2F, 110, 250), 0.18F,
             fade(0x603020, 0.3F));
    }
    leave();
    line(path("M 7 -.8 Q -3 -1.6 -11 1.4"), 0.5F, fade(0xFFFFFF, 0.6F));
    flat(join(disc(16.4F, -2.9F, 0.7F), disc(16.4F, 2.7F, 0.7F)), 0x101820);
    leave();
}

static void wing(float heading, float size)
{
    enter(0, -1, size, heading);
    for (int feather = 0; feather < 15; feather++) {
        float out = feather * 1.15F, angle = 95 - feather * feather * 0.46F;
        flat(leaf(out, 0, 10.5F + feather * 0.2F, 2.3F, angle, 0),
             feather < 8 ? 0x1C1C2C : tone(PLUMAGE, feather % 2 ? 0.3F : 0.8F));
        flat(leaf(out, -0.6F, 7, 2.6F, angle, 0), tone(PLUMAGE, 0.4F + feather % 2 * 0.4F));
    }
    leave();
}

void crane(float x, float y, float size, float turn)
{
    enter(x, y, size, turn);
    wing(-112, 0.9F);
    line(path("M 7 1.4 L 16 3.6 25 3.4 M 7 2 L 15 5 24 5.8"), 0.5F, 0x282430);
    modelled(path("M -8 -1 Q 0 -5 13 1 Q 0 6.6 -8 1.4"), 1.3F, PLUMAGE);
    flat(path("M -7 -1.4 Q -13 -.4 -19 -3 L -20 -1.2 Q -13 1.8 -7 1.8"), 0x1C1C2C);
    flat(leaf(-20, -2, 6.4F, 0.8F, 178, 0), 0xB08830);
    flat(oval(-19.5F, -2.2F, 1.9F, 1.2F), 0xFFFCF0);
    flat(oval(-20, -3, 1.2F, 0.7F), 0xE02820);
    wing(-62, 1.05F);
    leave();
}

void camel(float x, float y, float size, Ink ink)
{
    enter(x, y, size, 0);
    flat(path("M -5 -6 Q -5.6 -9 -3 -9.6 Q -1 -13 1.4 -9.8 Q 4 -7.4 5 -9 L 5.6 -12 8.6 -11.4 "
              "8.4 -10.4 6.8 -10.4 Q 6.4 -5.6 2.4 -5.8 Q -1 -4.8 -5 -6"),
         ink);
    line(path("M -4.4 -6.4 L -5 -3 -6 0 M -3.6 -6 L -3.4 -3 -2.4 0 M 1.4 -6 L 1 -3 0 0 "
              "M 2 -6 L 3.2 -3 3.4 0"),
         0.75F, ink);
    flat(limb(-1, -11, 1.4F, -0.8F, -14, 0.8F), 0xFFF0DC);
    flat(disc(-0.7F, -15.4F, 0.9F), 0xC82830);
    leave();
}

void peacock_feather(float reach, float turn)
{
    enter(0, 72, 1, turn);
    for (int barb = 0; barb < 56; barb++) {
        float level = chance(0.1F, 0.95F);
        flat(leaf(0, -reach - 2 + barb * 0.36F, 7.5F, 0.45F, barb % 2 ? -55 : -125, 0),
             tone(TONES(0x064048, 0x18905C, 0xB8D048), level));
    }
    line(segment(0, 0, 0, -reach), 0.22F, 0xE8E8A0);
    enter(0, -reach, 0.55F + reach / 110, 0);
    flat(oval(0, -0.6F, 3.5F, 4.5F), 0xC8DC58);
    downward(oval(0, -0.4F, 2.9F, 3.8F), 0xF0A838, 0xB06428);
    flat(oval(0, 0.3F, 2.1F, 2.3F), 0x20D0D0);
    flat(oval(0, 0.6F, 1.3F, 1.4F), 0x141C78);
    leave();
    leave();
}

void peacock_body(void)
{
    polished(path("M -3 44 C 3 40 7 46 4.6 54 C 2.6 64 12 70 11 84 Q 10 98 0 99 Q -11 97 -11 83 "
                  "C -10 70 -2 64 -1 52 Q -2 49 -5 48"),
             2.4F, TONES(0x0C1458, 0x1450C8, 0x58D8F0));
    flat(leaf(-3.4F, 46, 6, 1.7F, 160, 0), 0xF0D8A0);
    flat(leaf(-3, 46, 5.4F, 2.2F, -8, 0), 0xFFFFFF);
    flat(disc(-0.4F, 45.7F, 0.85F), 0x101020);
    for (int plume = -2; plume <= 2; plume++) {
        line(segment(1, 43, 1.6F + plume * 1.8F, 36.5F), 0.3F, 0x101848);
        flat(disc(1.6F + plume * 1.8F, 36.2F, 0.95F), 0x1450C8);
    }
}
