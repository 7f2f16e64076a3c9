/* Local coordinates, for building a model joint by joint. x is right, y up and z towards the
 * viewer. A cell is 100 units wide, and angles are in degrees. */
#pragma once

#include "common/vec.h"

typedef struct Model Model;

/* What a shape does to the solid that was begun before it. */
typedef enum {
    BEGIN,
    CUT,
    TRIM,
    BLEND,
} Role;

typedef struct {
    Vec x, y, z, origin;
} Frame;

typedef struct {
    Model *model;
    Frame frame;
    Role role;
} Place;

static inline Vec cross(Vec a, Vec b)
{
    return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline Vec frame_direction(const Frame *frame, Vec v)
{
    return add(add(scale(frame->x, v.x), scale(frame->y, v.y)), scale(frame->z, v.z));
}

static inline Vec frame_point(const Frame *frame, Vec v)
{
    return add(frame->origin, frame_direction(frame, v));
}

static inline float sine(float degrees)
{
    return sinf(degrees * PI / 180);
}

static inline float cosine(float degrees)
{
    return cosf(degrees * PI / 180);
}

Frame frame_inverse(const Frame *frame);

Place origin_of(Model *model);
Place at(Place place, float x, float y, float z);
Place at_point(Place place, Vec point);
Place stretched(Place place, float x, float y, float z);
Place resized(Place place, float factor);
/* Unchanged for side 1, and reflected in x for side -1. */
Place mirrored(Place place, int side);
/* Turns y towards z. */
Place pitched(Place place, float degrees);
/* Turns z towards x. */
Place turned(Place place, float degrees);
/* Turns x towards y. */
Place rolled(Place place, float degrees);
/* Lays y along z, so that a round shape faces the viewer. */
Place facing(Place place);
/* Stands at `from` with y towards `to`. */
Place aimed(Place place, Vec from, Vec to);
/* One of `count` places evenly spaced around y, with z outwards. */
Place around(Place place, int index, int count, float radius);
Place as(Role role, Place place);
