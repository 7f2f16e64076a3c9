#include "paint.h"

static void dip(Ink ink)
{
    Vec rgb = ink_channels(ink);
    cairo_set_source_rgba(sheet.pen, rgb.x, rgb.y, rgb.z, 1 - (ink >> 24) / 255.0);
}

void flat(Shape shape, Ink ink)
{
    lay(shape);
    dip(ink);
    cairo_fill(sheet.pen);
}

void line(Shape shape, float width, Ink ink)
{
    lay(shape);
    dip(ink);
    cairo_set_line_width(sheet.pen, width);
    cairo_stroke(sheet.pen);
}

static void fill_gradient(cairo_pattern_t *gradient, const Ink *inks, int count)
{
    for (int index = 0; index < count; index++) {
        Vec rgb = ink_channels(inks[index]);
        cairo_pattern_add_color_stop_rgba(gradient, index / (count - 1.0), rgb.x, rgb.y, rgb.z,
                                          1 - (inks[index] >> 24) / 255.0);
    }
    cairo_set_source(sheet.pen, gradient);
    cairo_fill(sheet.pen);
    cairo_pattern_destroy(gradient);
}

static void fill_bounds(Shape shape, int sideways, const Ink *inks, int count)
{
    double left, top, right, bottom;
    lay(shape);
    cairo_path_extents(sheet.pen, &left, &top, &right, &bottom);
    fill_gradient(
        cairo_pattern_create_linear(left, top, sideways ? right : left, sideways ? top : bottom),
        inks, count);
}

void downward(Shape shape, Ink top, Ink bottom)
{
    fill_bounds(shape, 0, (Ink[]){top, bottom}, 2);
}

void across(Shape shape, Ink left, Ink right)
{
    fill_bounds(shape, 1, (Ink[]){left, right}, 2);
}

void tube(Shape shape, Tones tones)
{
    static const float levels[] = {0.3F, 0.7F, 1, 0.68F, 0.5F, 0.33F, 0.15F, 0.05F, 0.35F};
    Ink inks[LENGTH(levels)];
    for (int index = 0; index < LENGTH(levels); index++)
        inks[index] = tone(tones, levels[index]);
    fill_bounds(shape, 1, inks, LENGTH(inks));
}

void ball(float x, float y, float radius, Tones tones)
{
    lay(disc(x, y, radius));
    fill_gradient(
        cairo_pattern_create_radial(x - radius * 0.38F, y - radius * 0.42F, 0, x - radius * 0.15F,
                                    y - radius * 0.15F, radius * 1.25F),
        (Ink[]){tones.light, tone(tones, 0.62F), tone(tones, 0.38F), tones.dark, tone(tones, 0.2F)},
        5);
}

void glow(float x, float y, float radius, Ink ink)
{
    Ink inks[8];
    for (int index = 0; index < LENGTH(inks); index++)
        inks[index] = blend(fade(ink, 0), ink, powf(1 - index / 7.0F, 1.7F));
    lay(disc(x, y, radius));
    fill_gradient(cairo_pattern_create_radial(x, y, 0, x, y, radius), inks, LENGTH(inks));
}

void wash(float bottom, const Ink *inks, int count)
{
    lay(everything());
    fill_gradient(cairo_pattern_create_linear(0, 0, 0, bottom), inks, count);
}
