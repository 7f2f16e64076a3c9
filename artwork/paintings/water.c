#include "scenery.h"

#include <glib.h>

#define FOAM 0xFCF8E8

void water(float y, Ink far, Ink near)
{
    int shore = y * sheet.unit;
    for (int row = shore; row < sheet.height; row++)
        for (int column = 0; column < sheet.width; column++)
            *sheet_pixel(column, row) = *sheet_pixel(column, 2 * shore - row - 1);
    downward(box(-sheet.edge, y, sheet.edge * 2, 100 - y), far, near);
}

void ripple(float y, float strength)
{
    g_autofree uint32_t *still = sheet_copy();
    int shore = y * sheet.unit + 1;
    for (int row = shore; row < sheet.height; row++)
        for (int column = 0; column < sheet.width; column++) {
            float near = (row - shore) / sheet.unit + 6, x = column / sheet.unit - sheet.edge;
            float wave = cloudy(x / (2 + near * 0.22F), logf(near) * 20, 2) - 0.5F;
            float shift = wave * strength * near;
            Ink ink = copy_ink(still, column + shift, fmaxf(shore, row + shift * 0.7F));
            *sheet_pixel(column, row) =
                blend(ink, wave > 0 ? 0xE8F4F0 : 0x0C2850,
                      smoothstep(0.08F, 0.3F, fabsf(wave)) * strength * 0.13F);
        }
}

void glitter(float x, float y, float width, Ink ink)
{
    for (int glint = 0; glint < 170; glint++) {
        float near = powf(chance(0, 1), 1.6F), reach = chance(1, 4) * (1 + near * 1.5F);
        float side = chance(-1, 1);
        side *= chance(0.2F, 1) * width * (0.6F + near);
        flat(leaf(x + side - reach / 2, mixf(y, 100, near), reach, 0.25F + near * 0.4F, 0, 0),
             fade(ink, 0.9F - near * 0.3F));
    }
}

void spray(float x, float y, float wide, float tall, int drops)
{
    for (int drop = 0; drop < drops; drop++) {
        float angle = chance(0, 360), out = chance(0, 1);
        flat(disc(x + wide * out * cosine(angle), y + tall * out * sine(angle),
                  chance(0.15F, 0.9F - out * 0.5F)),
             fade(FOAM, 0.9F));
    }
}

static Ink falling_ink(float x, float y, const void *settings)
{
    return tone(TONES(0x3890B8, 0xC4ECF0, 0xFFFFFF), cloudy(x * 0.8F, y / 22, 3) * 2.2F - 0.5F);
}

void cascade(Shape shape)
{
    shaded(shape, falling_ink, NULL);
}

/* A finger of foam that splits in three as it curls. */
static void claw(float x, float y, float size, float turn)
{
    const char *fingers = "M -2 -2 Q 4 -4 7 1 Q 4 -1.2 2.6 -.4 Q 5.4 1 5 4.4 Q 3.4 1.4 1.2 1.6 "
                          "Q 2.6 3.4 1.2 5.6 Q .6 2.6 -2 2";
    enter(x, y, size, turn);
    line(path(fingers), 0.5F, 0x3A78A0);
    flat(path(fingers), FOAM);
    leave();
}

/* A point on the wave's back, from its foot (0) over the crest to the lip (1). */
static Vec crest(float along, float inset)
{
    float angle = mixf(150, 345, along), radius = mixf(62, 23, powf(along, 0.75F)) - inset;
    return vec(radius * cosine(angle) * 1.1F, radius * sine(angle) * 1.05F - 38, angle + 90);
}

void breaker(float x, float y, float size)
{
    enter(x, y, size, 0);
    for (int band = 0; band < 11; band++) {
        for (int step = 0; step <= 50; step++) {
            Vec at = crest(step / 50.0F, band * (2.9F - step * 0.04F));
            cairo_line_to(sheet.pen, at.x, at.y);
        }
        cairo_curve_to(sheet.pen, 4, -60, -12, -44, -4, -24);
        cairo_curve_to(sheet.pen, 4, -6, 30, 0, 64, -6);
        cairo_curve_to(sheet.pen, 80, -10, 90, 10, 110, 30);
        cairo_line_to(sheet.pen, -70, 30);
        downward(lift(),
                 band == 0  ? FOAM
                 : band % 2 ? 0x12346C
                            : blend(0x78D0D8, 0x2060A0, band / 11.0F),
                 band % 2 ? 0x102C60 : 0x184C8C);
    }
    line(path("M -9 -46 C -16 -14 10 6 60 0 M -15 -44 C -22 -8 8 12 60 6 M -22 -38 C -26 0 6 18 60 "
              "12"),
         1, fade(0x78C8D8, 0.7F));
    for (int finger = 0; finger < 130; finger++) {
        float along = 1 - powf(chance(0, 1), 1.5F) * 0.72F;
        Vec at = crest(along, (1 - finger / 130.0F) * 9 * along);
        claw(at.x, at.y, chance(0.5F, 1.1F), at.z + 5);
    }
    for (int finger = 0; finger < 9; finger++) {
        Vec at = crest(0.6F + finger * 0.05F, -1);
        claw(at.x, at.y, chance(1.1F, 1.6F), at.z - 25);
    }
    spray(30, -36, 15, 18, 110);
    leave();
}

static Ink pond_ink(float x, float y, const void *settings)
{
    float depth = cloudy(x / 34, y / 34, 3), swirl = cloudy(x / 15 + depth * 4, y / 11, 2);
    return tone(*(const Tones *)settings,
                depth * 1.2F - 0.15F + smoothstep(0.05F, 0, fabsf(swirl - 0.5F)) * 0.14F);
}

void pond(Tones tones)
{
    shaded(everything(), pond_ink, &tones);
}
