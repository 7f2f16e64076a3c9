#include "airbrush.h"

static double channel(uint32_t rgb, int shift)
{
    return (rgb >> shift & 255) / 255.0;
}

static void stop(cairo_pattern_t *pattern, double offset, uint32_t rgb, double alpha)
{
    cairo_pattern_add_color_stop_rgba(pattern, offset, channel(rgb, 16), channel(rgb, 8),
                                      channel(rgb, 0), alpha);
}

static void use(cairo_t *cr, cairo_pattern_t *pattern)
{
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

/* Thins out as spray does, with no edge where it ends. */
static void spray(cairo_t *cr, cairo_pattern_t *pattern, uint32_t rgb, double alpha)
{
    for (int step = 0; step <= 12; step++)
        stop(pattern, step / 12.0, rgb, alpha * pow(1 - step / 12.0, 2.2));
    use(cr, pattern);
}

void ink(cairo_t *cr, uint32_t rgb, double alpha)
{
    cairo_set_source_rgba(cr, channel(rgb, 16), channel(rgb, 8), channel(rgb, 0), alpha);
}

void ramp_source(cairo_t *cr, cairo_pattern_t *pattern, const uint32_t *colours, int count)
{
    for (int index = 0; index < count; index++)
        stop(pattern, index / (count - 1.0), colours[index], 1);
    use(cr, pattern);
}

void blend(cairo_t *cr, double x0, double y0, double x1, double y1, uint32_t from, uint32_t to)
{
    ramp_source(cr, cairo_pattern_create_linear(x0, y0, x1, y1), (uint32_t[]){from, to}, 2);
}

void fade(cairo_t *cr, double x0, double y0, double x1, double y1, uint32_t rgb, double alpha)
{
    spray(cr, cairo_pattern_create_linear(x0, y0, x1, y1), rgb, alpha);
}

void halo(cairo_t *cr, double x, double y, double radius, uint32_t rgb, double alpha)
{
    spray(cr, cairo_pattern_create_radial(x, y, 0, x, y, radius), rgb, alpha);
    circle(cr, x, y, radius);
    cairo_fill(cr);
}

void circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
}

void polygon(cairo_t *cr, const double *coordinates, int count)
{
    cairo_new_sub_path(cr);
    for (int index = 0; index + 1 < count; index += 2)
        cairo_line_to(cr, coordinates[index], coordinates[index + 1]);
    cairo_close_path(cr);
}
