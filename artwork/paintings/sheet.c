#include "sheet.h"

#include <glib.h>

Sheet sheet;

void sheet_begin(int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    sheet = (Sheet){.surface = surface,
                    .pen = cairo_create(surface),
                    .words = (uint32_t *)cairo_image_surface_get_data(surface),
                    .width = width,
                    .height = height,
                    .unit = height / 100.0F,
                    .edge = 50.0F * width / height};
    cairo_translate(sheet.pen, width / 2.0, 0);
    cairo_scale(sheet.pen, sheet.unit, sheet.unit);
    cairo_set_line_cap(sheet.pen, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(sheet.pen, CAIRO_LINE_JOIN_ROUND);
}

void sheet_end(void)
{
    cairo_destroy(sheet.pen);
    cairo_surface_destroy(sheet.surface);
}

static int pixel_index(int column, int row)
{
    return CLAMP(row, 0, sheet.height - 1) * sheet.width + CLAMP(column, 0, sheet.width - 1);
}

uint32_t *sheet_pixel(int column, int row)
{
    return &sheet.words[pixel_index(column, row)];
}

Ink sheet_ink(float x, float y)
{
    return copy_ink(sheet.words, (x + sheet.edge) * sheet.unit, y * sheet.unit);
}

uint32_t *sheet_copy(void)
{
    return g_memdup2(sheet.words, sizeof *sheet.words * sheet.width * sheet.height);
}

Ink copy_ink(const uint32_t *copy, int column, int row)
{
    return copy[pixel_index(column, row)] & 0xFFFFFF;
}

float chance(float low, float high)
{
    return mixf(low, high, random_next(&sheet.luck));
}

float cloudy(float x, float y, int octaves)
{
    return fractal_solid(vec(x, y, 0.3F), octaves);
}

void enter(float x, float y, float size, float turn)
{
    cairo_save(sheet.pen);
    cairo_translate(sheet.pen, x, y);
    cairo_rotate(sheet.pen, turn * PI / 180);
    cairo_scale(sheet.pen, size, fabsf(size));
}

void leave(void)
{
    cairo_restore(sheet.pen);
}
