#include "common/palette.h"
#include "pictures.h"

#define SIZE 128

static void trace(cairo_t *cairo)
{
    for (int tick = 0; tick < 4; tick++) {
        cairo_move_to(cairo, 19, 0);
        cairo_line_to(cairo, 45, -6.5);
        cairo_line_to(cairo, 55, 0);
        cairo_line_to(cairo, 45, 6.5);
        cairo_close_path(cairo);
        cairo_rotate(cairo, PI / 2);
    }
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, 0, 0, 5.5, 0, 2 * PI);
}

static void set_colour(cairo_t *cairo, uint32_t rgb, double alpha)
{
    cairo_set_source_rgba(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          alpha);
}

Canvas *draw_crosshair(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, SIZE / 2.0, SIZE / 2.0);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    trace(cairo);
    /* Faint strokes of falling width add up to a soft outline. */
    set_colour(cairo, ONYX, 0.15);
    for (int width = 12; width > 2; width -= 2) {
        cairo_set_line_width(cairo, width);
        cairo_stroke_preserve(cairo);
    }
    set_colour(cairo, CREAM, 1);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    Canvas *canvas = canvas_from_cairo(surface);
    cairo_surface_destroy(surface);
    return canvas;
}
