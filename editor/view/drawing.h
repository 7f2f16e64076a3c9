/* Short forms for cairo. */
#pragma once

#include "shared/level/codes.h"

#include <cairo.h>

void rm_set_colour(cairo_t *cr, RmColour colour, double alpha);
void rm_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                          double radius);
/* Hue in turns; saturation and value in 0..1. */
RmColour rm_colour_from_hsv(double hue, double saturation, double value);
/* From all of `a` at 0 to all of `b` at 1. */
RmColour rm_colour_mix(RmColour a, RmColour b, double amount);
