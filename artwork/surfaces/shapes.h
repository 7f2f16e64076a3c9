/* Shapes, each given as how far a point is inside it. Outside, that is negative. So fminf() of
 * two shapes is their overlap and fmaxf() is both together. */
#pragma once

#include "common/vec.h"

static inline float span(float value, float from, float to)
{
    return fminf(value - from, to - value);
}

static inline float box(float x, float y, float half_width, float half_height)
{
    return fminf(half_width - fabsf(x), half_height - fabsf(y));
}

static inline float disc(float x, float y, float radius)
{
    return radius - sqrtf(x * x + y * y);
}

static inline float diamond(float x, float y, float half_width, float half_height)
{
    return (1 - fabsf(x) / half_width - fabsf(y) / half_height) * half_width * half_height /
           hypotf(half_width, half_height);
}

static inline float octagon(float x, float y, float radius)
{
    return fminf(box(x, y, radius, radius), radius - (fabsf(x) + fabsf(y)) * (float)M_SQRT1_2);
}

/* A box with two steps cut from each corner. */
static inline float stepped_box(float x, float y, float half_width, float half_height, float step)
{
    float inside = -INFINITY;
    for (int cut = 0; cut <= 2; cut++)
        inside = fmaxf(inside, box(x, y, half_width - step * cut, half_height - step * (2 - cut)));
    return inside;
}

/* The signed distance from the nearest multiple of the period. */
static inline float repeat(float value, float period)
{
    return value - period * floorf(value / period + 0.5F);
}

/* 1 at 0, and about a third at the reach. */
static inline float bell(float distance, float reach)
{
    return expf(-distance * distance / (reach * reach));
}

/* A point as seen from the nearest of some spokes. Spoke 0 points up. */
typedef struct {
    int index;
    float along, aside;
    float to_edge; /* how far from the next spoke's wedge */
} Spoke;

static inline Spoke spoke(float x, float y, int count)
{
    float wedge = 2 * PI / count, angle = atan2f(x, -y), off = repeat(angle, wedge);
    float radius = hypotf(x, y);
    return (Spoke){(int)(lroundf(angle / wedge) + count) % count, radius * cosf(off),
                   radius * sinf(off), radius * sinf(wedge / 2 - fabsf(off))};
}
