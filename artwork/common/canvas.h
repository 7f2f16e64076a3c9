/* Pictures in linear light, and writing them out. */
#pragma once

#include "vec.h"

#include <cairo.h>

typedef struct {
    Vec light; /* already multiplied by alpha */
    float alpha;
} Pixel;

typedef struct {
    int width, height;
    Pixel pixels[];
} Canvas;

/* Each of these is for g_free(). A new canvas is transparent. */
Canvas *canvas_new(int width, int height);
Canvas *canvas_from_cairo(cairo_surface_t *surface);
/* Averages squares of factor x factor pixels. */
Canvas *canvas_shrink(const Canvas *canvas, int factor);

static inline Pixel *canvas_at(Canvas *canvas, int x, int y)
{
    return &canvas->pixels[y * canvas->width + x];
}

/* A JPEG if the name ends in .jpg, else a PNG. Exits on failure. Pure white is written one step
 * darker, as it would be a hole in a sprite. */
void canvas_save(const Canvas *canvas, const char *folder, const char *name);
