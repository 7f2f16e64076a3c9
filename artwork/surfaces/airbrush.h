/* Gradients and outlines for the posters. Colours are 0xRRGGBB. */
#pragma once

#include "common/vec.h"

#include <cairo.h>

/* These set the source. */
void ink(cairo_t *cr, uint32_t rgb, double alpha);
void blend(cairo_t *cr, double x0, double y0, double x1, double y1, uint32_t from, uint32_t to);
void fade(cairo_t *cr, double x0, double y0, double x1, double y1, uint32_t rgb, double alpha);
/* Takes over the pattern, and spaces the colours evenly along it. */
void ramp_source(cairo_t *cr, cairo_pattern_t *pattern, const uint32_t *colours, int count);

/* Paints a soft round light. */
void halo(cairo_t *cr, double x, double y, double radius, uint32_t rgb, double alpha);

/* These add to the path. */
void circle(cairo_t *cr, double x, double y, double radius);
void polygon(cairo_t *cr, const double *coordinates, int count);
#define POLYGON(cr, ...) polygon(cr, (double[]){__VA_ARGS__}, LENGTH(((double[]){__VA_ARGS__})))
