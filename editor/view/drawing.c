#include "editor/view/drawing.h"

#include <math.h>

void rm_set_colour(cairo_t *cr, RmColour colour, double alpha)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, alpha);
}

void rm_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                          double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -RM_PI / 2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, RM_PI / 2);
    cairo_arc(cr, x + radius, y + height - radius, radius, RM_PI / 2, RM_PI);
    cairo_arc(cr, x + radius, y + radius, radius, RM_PI, 3 * RM_PI / 2);
    cairo_close_path(cr);
}

RmColour rm_colour_from_hsv(double hue, double saturation, double value)
{
    RmColour colour = 0;
    for (int phase = 5; phase > 0; phase -= 2) {
        double sector = fmod(phase + 6 * hue, 6);
        double drop = fmax(0, fmin(1, fmin(sector, 4 - sector)));
        colour = colour << 8 | (RmColour)lround(255 * value * (1 - saturation * drop));
    }
    return colour;
}

RmColour rm_colour_mix(RmColour a, RmColour b, double amount)
{
    RmColour colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |=
            (RmColour)lround((a >> shift & 0xFF) * (1 - amount) + (b >> shift & 0xFF) * amount)
            << shift;
    return colour;
}
