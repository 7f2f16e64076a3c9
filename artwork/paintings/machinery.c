#include "machinery.h"

void rays(float x, float y, int count, Ink ink)
{
    for (int ray = 0; ray < count; ray++)
        flat(sector(x, y, 190, ray * 360.0F / count - 90, 180.0F / count), ink);
}

void rings(float x, float y, float first, float spacing, Ink ink)
{
    for (int index = 0; index < 12; index++)
        line(disc(x, y, first + index * spacing), spacing * 0.5F * (1 - index / 13.0F), ink);
}

void searchlight(float x, float y, float heading, float spread, Ink ink)
{
    enter(x, y, 1, heading);
    across(sector(0, 0, 125, 0, spread), ink, fade(ink, 0));
    leave();
}

void lightning(float x, float y, float size, float turn, Ink ink)
{
    const char *bolt = "M 7 -50 L -9 -14 -2 -16 -11 12 -3 9 -8 50 11 -2 3 1 12 -26 4 -23 Z";
    enter(x, y, size, turn);
    line(path(bolt), 1.8F, BLACK);
    flat(path(bolt), ink);
    flat(path("M 7 -50 L -2 -19 5 -21 -4 6 4 3 -8 50 11 -2 3 1 12 -26 4 -23 Z"),
         fade(BLACK, 0.22F));
    leave();
}

void green_lamp(float x, float y, float radius)
{
    flat(disc(x, y, radius * 1.18F), BLACK);
    flat(disc(x, y, radius), 0x17A860);
    glow(x, y, radius * 2.1F, fade(GREEN, 0.65F));
    glow(x, y, radius * 1.2F, 0xF0FFE8);
}

void rivets(float x, float y, float radius, int count, float size, Tones tones)
{
    for (int index = 0; index < count; index++) {
        float angle = index * 360.0F / count;
        ball(x + radius * sine(angle), y + radius * cosine(angle), size, tones);
    }
}

Shape cog(float x, float y, float radius, int teeth)
{
    static const float shares[] = {0, 0.16F, 0.48F, 0.64F};
    for (int corner = 0; corner < teeth * 4; corner++) {
        int tooth = corner / 4, part = corner % 4;
        float angle = (tooth + shares[part]) * 360 / teeth;
        float reach = part % 3 ? radius : radius * (1 - 2.4F / (teeth + 2));
        cairo_line_to(sheet.pen, x + reach * cosine(angle), y + reach * sine(angle));
    }
    cairo_close_path(sheet.pen);
    return lift();
}

void gear(float x, float y, float radius, int teeth, Tones tones)
{
    float bevel = radius * 0.028F, rim = radius * (0.84F - 2.4F / (teeth + 2));
    for (int spoke = 0; spoke < 6; spoke++) {
        float angle = spoke * 60 + teeth * 7;
        modelled(limb(x, y, radius * 0.11F, x + rim * cosine(angle), y + rim * sine(angle),
                      radius * 0.06F),
                 bevel, tones);
    }
    lay(cog(x, y, radius, teeth));
    cairo_new_sub_path(sheet.pen);
    cairo_arc_negative(sheet.pen, x, y, rim, 2 * PI, 0);
    polished(lift(), bevel, tones);
    within(cog(x, y, radius, teeth));
    across(ring(x, y, radius, rim), fade(tones.dark, 0), fade(tones.dark, 0.45F));
    leave();
    polished(disc(x, y, radius * 0.25F), bevel * 1.5F, tones);
    ball(x, y, radius * 0.11F, IRON);
}

void dial(float x, float y, float radius, float minutes)
{
    enter(x, y, radius / 20, 0);
    polished(disc(0, 0, 20), 1.2F, STEEL);
    flat(disc(0, 0, 17.6F), BLACK);
    downward(disc(0, 0, 16.8F), 0xCFC4A8, 0xFFF8E2);
    line(disc(0, 0, 9.5F), 0.35F, SLATE);
    for (int hour = 0; hour < 12; hour++) {
        enter(0, 0, 1, hour * 30);
        flat(both(hour % 3 ? "M 0 -16 L .7 -16 .4 -12 0 -12" : "M 0 -16 L 1.7 -16 0 -9.5"), BLACK);
        leave();
    }
    flat(leaf(0, 0, 11, 2.8F, minutes / 2 - 90, 0), BLACK);
    flat(leaf(0, 0, 16.5F, 2, minutes * 6 - 90, 0), RED);
    ball(0, 0, 1.7F, IRON);
    leave();
}

void watching_eye(float x, float y, float size)
{
    const char *lids = "M -30 0 Q 0 -29 30 0 Q 0 27 -30 0 Z";
    enter(x, y, size, 0);
    line(path(lids), 4.5F, BLACK);
    modelled(path(lids), 3.5F, IVORY);
    within(path(lids));
    flat(disc(0, -1, 12.6F), BLACK);
    downward(disc(0, -1, 11.3F), 0x0C5A3A, GREEN);
    for (int blade = 0; blade < 12; blade++) {
        enter(0, -1, 1, blade * 30);
        line(segment(5, 0, 8, 8), 0.5F, 0x0A3A28);
        leave();
    }
    flat(disc(0, -1, 5.2F), BLACK);
    soft(path("M -30 0 Q 0 -29 30 0 Q 0 -18 -30 0"), 1, fade(BLACK, 0.6F));
    flat(disc(-4, -5, 2), 0xFFFFF0);
    leave();
    leave();
}

void piston(float x, float crank_angle)
{
    float pin_x = x + 8 * sine(crank_angle), pin_y = 80 - 8 * cosine(crank_angle),
          head = pin_y - 46;
    across(box(x - 12, 0, 24, 58), BLACK, SLATE);
    downward(box(x - 11, 0, 22, head), BONE, RED);
    polished(disc(x, 80, 13), 0.8F, IRON);
    polished(limb(x, head + 14, 2.4F, pin_x, pin_y, 3.6F), 1.2F, STEEL);
    polished(disc(pin_x, pin_y, 5.6F), 1, STEEL);
    ball(pin_x, pin_y, 2.6F, ENAMEL);
    tube(rounded(x - 11, head, 22, 19, 1), STEEL);
    for (int groove = 1; groove <= 3; groove++)
        flat(box(x - 11, head + groove * 2.2F, 22, 0.9F), BLACK);
    green_lamp(x, head + 13, 1.7F);
}

void airship(float x, float y, float size)
{
    const char *hull = "M 40 0 C 40 -14 -12 -15 -42 0 C -12 15 40 14 40 0";
    enter(x, y, size, -12);
    downward(path("M -22 -6 L -36 -14 -43 -14 -39 0 -43 14 -36 14 -22 6"), RED, DARK_RED);
    modelled(rounded(4, 8, 20, 6.5F, 2.5F), 0.8F, IRON);
    modelled(path(hull), 4, STEEL);
    within(path(hull));
    for (int rib = 1; rib <= 3; rib++)
        line(oval(-1, 0, 42, rib * 3.1F - 1), 0.3F, fade(BLACK, 0.5F));
    leave();
    flat(cog(18, -0.5F, 6, 10), RED);
    flat(disc(18, -0.5F, 2.2F), BONE);
    for (int window = 0; window < 4; window++)
        green_lamp(8.5F + window * 3.8F, 12.2F, 0.8F);
    leave();
}

void pylon(float x, float y, float size, Ink ink)
{
    enter(x, y, size, 0);
    line(both("M 15 0 L 5 -38 2.5 -72 0 -80"), 1.7F, ink);
    line(both("M 15 0 L -11 -15 11 -15 -7.6 -28 7.6 -28 -5 -38 4 -48 -3.4 -58 3 -66"), 0.8F, ink);
    line(both("M 0 -48 L 22 -48 4 -54 M 0 -62 L 16 -62 3 -68"), 1.2F, ink);
    line(both("M 21 -48 L 21 -43 M 15 -62 L 15 -57"), 2, ink);
    green_lamp(0, -80, 1.8F);
    leave();
}
