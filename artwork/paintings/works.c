/* Ships, trains and buildings. */
#include "scenery.h"

#define LAMPLIGHT 0xFFDC80
#define VERMILION TONES(0x6A1420, 0xDC3C28, 0xFF9860)
#define WHITEWASH TONES(0x7878A8, 0xF0E0D4, 0xFFFCEC)

static void lit_row(float x, float y, int count, float spacing, float size, Ink ink)
{
    for (int pane = 0; pane < count; pane++)
        flat(box(x + pane * spacing, y, size, size * 1.2F), ink);
}

void liner(float x, float y, float size)
{
    enter(x, y, size, 0);
    line(path("M -40 -19 L -29 -42 33 -30 43 -11 M -29 -42 L -30 -17 M 33 -30 L 32 -12"), 0.35F,
         0x2A2040);
    enter(0, 0, 1, 3.5F);
    for (int funnel = 0; funnel < 3; funnel++) {
        enter(-11 + funnel * 13.5F, -22, 1 - funnel * 0.08F, 3);
        for (int puff = 0; puff < 12; puff++)
            glow(puff * 2.2F, -15 - sqrtf(puff) * 3.2F, 3.5F + puff * 0.5F, fade(0x583060, 0.4F));
        tube(box(-3.8F, -14, 7.6F, 15), VERMILION);
        flat(box(-3.8F, -14, 7.6F, 3), 0x1C1828);
        leave();
    }
    for (int deck = 2; deck >= 0; deck--) {
        float left = -27 + deck * 3, top = -16.5F - deck * 3.2F;
        across(rounded(left, top, 62 - deck * 8, 5, 1), 0xFFF4DC, 0xE0A8A0);
        lit_row(left + 2, top + 1, 27 - deck * 4, 2.2F, 1.1F, 0x48385C);
    }
    leave();
    across(path("M -43 -19 Q -10 -12.5 44 -10.5 Q 45 -4 40 0 L -36 0 Q -37 -10 -43 -19"), 0x101430,
           0x44386C);
    across(path("M -43 -19 L -33 -17 Q -30 -8 -31 0 L -36 0 Q -37 -10 -43 -19"), 0x8C6888,
           0x101430);
    line(path("M -42.5 -18.6 Q -10 -12.3 44 -10.3"), 1, 0xFFF0D8);
    flat(path("M -36.4 -2.6 L 42 -1.6 40 0 -36 0"), 0xC83428);
    lit_row(-26, -8.6F, 26, 2.5F, 0.7F, LAMPLIGHT);
    lit_row(-25, -6, 25, 2.5F, 0.6F, LAMPLIGHT);
    leave();
}

void sailboat(float x, float y, float size, Tones sail)
{
    enter(x, y, size, 0);
    line(segment(0, -2, 0.6F, -33), 0.5F, 0x40282C);
    across(path("M 1 -32 Q 11 -20 13 -5 L .6 -4.4 Q 2.4 -18 1 -32"), sail.light, sail.middle);
    across(path("M 0 -29 Q -9 -18 -12 -4 Q -6 -6 -1.4 -4.6 Q -3 -16 0 -29"), sail.light,
           tone(sail, 0.25F));
    line(path("M 1.6 -23 L 6.4 -23.6 M 1.6 -17 L 9.4 -17.4 M 1.4 -11 L 11.6 -11.4"), 0.25F,
         fade(sail.dark, 0.5F));
    downward(path("M -13 -4 Q 0 -2 13 -3.4 L 10.6 0 -9 0"), 0x7A4430, 0x20182C);
    line(path("M -13 -4 Q 0 -2 13 -3.4"), 0.6F, 0xFFF0D8);
    flat(leaf(0.6F, -33, 4, 1, 5, 0), 0xE03828);
    leave();
}

void balloon(float x, float y, float radius, Ink first, Ink second)
{
    const char *envelope = "M 0 -10 C 12 -10 13 3 4.4 10 L 2.2 12.4 0 12.4";
    enter(x, y, radius / 10, 0);
    line(both("M 2.2 12.4 L 1.4 15.4 M .8 12.4 L .5 15.4"), 0.16F, 0x40282C);
    across(rounded(-1.6F, 15, 3.2F, 2.4F, 0.5F), 0xC88848, 0x583020);
    for (int gore = 0; gore < 5; gore++) {
        enter(0, 0, 1, 0);
        cairo_scale(sheet.pen, cosine(gore * 20), 1);
        flat(both(envelope), gore % 2 ? second : first);
        leave();
    }
    within(both(envelope));
    line(path("M -10 3 Q 0 6.4 10 3"), 1.1F, 0xFFE8A0);
    glow(10, 6, 17, fade(0x301850, 0.75F));
    glow(-4.5F, -5, 8, fade(0xFFF8D8, 0.6F));
    leave();
    glow(0, 13, 2.4F, LAMPLIGHT);
    leave();
}

void steam_train(float x, float y)
{
    enter(x, y, 1, 0);
    for (int puff = 16; puff >= 0; puff--)
        ball(2 + puff * 2.7F, -10 - sqrtf(puff) * 3.6F + chance(-1.4F, 1.4F), 1.2F + puff * 0.26F,
             hazed(FAIR_CLOUD, 0xFFFCF0, 0.3F));
    for (int coach = 0; coach < 4; coach++) {
        downward(rounded(18 + coach * 15, -7, 14.2F, 5.8F, 1), 0xE04830, 0x7A1C24);
        flat(rounded(18 + coach * 15, -7.4F, 14.2F, 1.2F, 0.6F), 0x302838);
        lit_row(19.4F + coach * 15, -5.4F, 5, 2.5F, 1.5F, 0xFFF0C0);
    }
    downward(path("M 0 -1.4 L 0 -6 1.4 -6 1 -9 3.6 -9 3.2 -6 6 -6 7 -7.6 8 -6 11.4 -6 11.4 -8.4 "
                  "17 -8.4 17 -1.4"),
             0x2C7860, 0x0C2028);
    lit_row(13, -7, 1, 0, 2, LAMPLIGHT);
    for (int wheel = 0; wheel < 20; wheel++)
        flat(disc(2 + wheel * 3.9F, -1.2F, wheel < 4 ? 1.7F : 1.1F), 0x201820);
    leave();
}

void house(float x, float y, float size, Ink wall)
{
    enter(x, y, size, 0);
    downward(box(-5, -8, 7, 8), wall, blend(wall, 0xA06050, 0.25F));
    flat(path("M 2 0 L 2 -8 4 -10.6 6 -8 6 0"), blend(wall, 0x504080, 0.5F));
    downward(path("M -5.8 -7.7 L -3.4 -11 4 -11 2.2 -7.7"), 0xE87840, 0xB03C28);
    lit_row(-4, -6.4F, 3, 2, 1.1F, 0x38385C);
    lit_row(-4, -3.4F, 3, 2, 1.1F, 0x38385C);
    leave();
}

void chalet(float x, float y, float size)
{
    enter(x, y, size, 0);
    glow(0, 0, 13, fade(LAMPLIGHT, 0.7F));
    across(both("M 0 -10 L 7 -5.4 7 0 0 0"), 0xB85030, 0x582028);
    line(both("M 0 -1.2 L 7 -1.2 M 0 -3 L 7 -3 M 0 -4.8 L 7 -4.8"), 0.25F, 0x40181C);
    flat(box(3.4F, -11, 1.6F, 4), 0x484058);
    line(both("M 0 -10 L 8.6 -4.8"), 1.5F, 0x30202C);
    line(both("M 0 -10.8 L 8.6 -5.6"), 1, 0xF0F4FF);
    lit_row(-5, -4.2F, 3, 4, 2, LAMPLIGHT);
    lit_row(-0.7F, -7.6F, 1, 0, 1.4F, LAMPLIGHT);
    leave();
}

void lighthouse(float x, float y)
{
    const char *tower = "M 0 -40 L 4 -40 7 0 0 0";
    enter(x, y, 1, 0);
    across(sector(0, -45, 70, 184, 15), fade(LAMPLIGHT, 0.1F), fade(0xFFF8D0, 0.9F));
    across(sector(0, -45, 40, 4, 15), fade(0xFFF8D0, 0.9F), fade(LAMPLIGHT, 0));
    tube(both(tower), WHITEWASH);
    within(both(tower));
    tube(box(-5.4F, -33, 10.8F, 8), VERMILION);
    tube(box(-6.6F, -17, 13.2F, 8), VERMILION);
    leave();
    flat(box(-3, -48, 6, 7), 0xFFF8C8);
    tube(both("M 0 -54 L .6 -52 4.2 -48 0 -48"), VERMILION);
    line(both("M 0 -40.4 L 5.6 -40.4 5.6 -43 0 -43 M 3 -40.4 L 3 -48"), 0.6F, 0x282038);
    flat(join(box(-0.8F, -23, 1.6F, 3), box(-1.2F, -5, 2.4F, 5)), 0x38304C);
    glow(0, -45, 12, 0xFFF8D0);
    leave();
}

void skyscraper(float x, float y, float width, float height, Tones tones)
{
    flat(leaf(x, y - height + 2, width * 0.9F, 0.7F, -90, 0), tones.light);
    for (int setback = 3; setback >= 0; setback--) {
        float half = width * (0.5F - setback * 0.115F),
              top = y - height + (3 - setback) * width * 0.4F;
        across(box(x - half, top, half * 2, y - top), tones.middle, tones.dark);
        downward(box(x - half, top, half * 2, width * 0.35F), tones.light, fade(tones.light, 0));
    }
    int columns = width / 1.9F, rows = (height - width * 1.4F) / 2.2F;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            flat(box(x + (column - columns / 2.0F) * 1.7F + 0.4F, y - 2 - row * 2.2F, 0.9F, 1.3F),
                 fade(LAMPLIGHT, chance(-0.5F, 1.3F)));
}

void pagoda(float x, float y, float size)
{
    line(segment(x, y, x, y - size * 47), size * 0.7F, 0xC89838);
    for (int storey = 0; storey < 5; storey++) {
        enter(x, y - storey * size * (8.2F - storey * 0.25F), size * (1 - storey * 0.1F), 0);
        across(box(-6, -7, 12, 7), VERMILION.light, VERMILION.dark);
        lit_row(-4.2F, -4, 3, 3.3F, 1.8F, LAMPLIGHT);
        downward(both("M 0 -10.5 L 4 -10 Q 8 -6.6 13 -7.6 Q 11 -5 0 -5.4"), 0x507888, 0x1C243C);
        leave();
    }
}

void windmill(float x, float y, float size)
{
    enter(x, y, size, 0);
    tube(both("M 0 -25 L 4.4 -25 8.4 0 0 0"), TONES(0x402838, 0x9A5840, 0xE8B080));
    modelled(both("M 0 -31 Q 5 -30 5.4 -24.5 L 0 -24.5"), 1, TONES(0x1C2030, 0x40505C, 0x90A098));
    line(both("M 0 -8 L 10.4 -8 7 -3"), 0.7F, 0xF8F0DC);
    flat(join(box(-1.4F, -5, 2.8F, 5), box(-0.9F, -15, 1.8F, 2.6F)), 0x282030);
    for (int sail = 0; sail < 4; sail++) {
        enter(-0.6F, -26, 1, 32 + sail * 90);
        across(box(4, 0, 18, 4.8F), 0xFFF8E0, 0xF0D0A8);
        for (int slat = 0; slat <= 6; slat++)
            line(segment(4 + slat * 3, 0, 4 + slat * 3, 4.8F), 0.3F, 0x68402C);
        line(segment(0, 0, 22.5F, 0), 0.8F, 0x40282C);
        leave();
    }
    leave();
}
