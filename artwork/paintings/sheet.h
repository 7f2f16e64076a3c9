/* The one picture being drawn. It is 100 units tall with y downward, and x is 0 in the middle. */
#pragma once

#include "common/noise.h"
#include "ink.h"

#include <cairo.h>

typedef struct {
    cairo_surface_t *surface;
    cairo_t *pen;
    uint32_t *words;
    int width, height;
    float unit, edge; /* pixels in a unit, and the x of the right edge */
    uint32_t luck;
} Sheet;

extern Sheet sheet;

void sheet_begin(int width, int height);
void sheet_end(void);

/* The pixel, or the nearest one on the sheet. */
uint32_t *sheet_pixel(int column, int row);
Ink sheet_ink(float x, float y);
/* A copy of the pixels, for g_free(), and a look into it. */
uint32_t *sheet_copy(void);
Ink copy_ink(const uint32_t *copy, int column, int row);

/* Use once in an expression: C leaves the order of arguments open. */
float chance(float low, float high);
float cloudy(float x, float y, int octaves);

/* Moves, scales and turns (clockwise, in degrees) what is drawn until leave(). A negative size
 * faces the other way. */
void enter(float x, float y, float size, float turn);
void leave(void);

static inline float sine(float degrees)
{
    return sinf(degrees * PI / 180);
}

static inline float cosine(float degrees)
{
    return cosf(degrees * PI / 180);
}
