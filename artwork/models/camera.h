/* A view along -z through a square window, as the game's own view is. */
#pragma once

#include "march.h"

typedef struct {
    Vec eye, top_left;
    float width;
    int pixels;
} Camera;

/* For a world sprite. Its bottom edge is the floor at z = `front`. */
static inline Camera sprite_camera(float front)
{
    return (Camera){{0, 50, front + 280}, {-50, 100, front}, 100, 256};
}

/* For something centred on the origin. */
static inline Camera close_camera(float width)
{
    return (Camera){{0, 0, 4 * width}, {-width / 2, width / 2, 0}, width, 256};
}

static inline Ray camera_ray(const Camera *camera, float x, float y)
{
    Vec through = add(camera->top_left, scale(vec(x, -y, 0), camera->width / camera->pixels));
    return (Ray){camera->eye, normalise(subtract(through, camera->eye))};
}

/* The pixel that shows a point. */
static inline Vec camera_project(const Camera *camera, Vec point)
{
    float share = (camera->top_left.z - camera->eye.z) / (point.z - camera->eye.z);
    Vec offset = subtract(mix(camera->eye, point, share), camera->top_left);
    return scale(vec(offset.x, -offset.y, 0), camera->pixels / camera->width);
}
