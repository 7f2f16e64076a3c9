/* A model is a list of shapes, each known by its signed distance. */
#pragma once

#include "materials.h"
#include "place.h"

#include <glib.h>

#define MOST_CORNERS 20

typedef struct {
    float x, y;
} Corner;

typedef struct {
    int count;
    Corner corners[MOST_CORNERS];
} Outline;

/* From a list of x, y pairs in braces. */
#define OUTLINE(...) (&(Outline){LENGTH(((Corner[]){__VA_ARGS__})), {__VA_ARGS__}})

typedef struct {
    Vec low, high;
} Bounds;

typedef struct Shape Shape;
struct Shape {
    float (*distance)(const Shape *shape, Vec point);
    Frame to_local;
    Bounds bounds;
    Role role;
    const Material *material;
    Vec size;
    float rounding;
    int flutes;
    float flute_depth;
    Outline outline;
};

struct Model {
    GArray *shapes;
    float soot;
    Vec lamp_position, lamp_light; /* one light of the model's own, as bright as this at 10 units */
};

Model *model_new(void);
void model_free(Model *model);

void model_light(Place place, uint32_t rgb, float strength);

/* Shapes are centred on their place, and the round ones have y as their axis. */
void ball(Place place, const Material *material, float radius);
void egg(Place place, const Material *material, Vec radii);
void box(Place place, const Material *material, Vec half, float rounding);
void disc(Place place, const Material *material, float radius, float half_height);
void ring(Place place, const Material *material, float radius, float thickness);
/* A cone with round ends. */
void limb(Place place, const Material *material, Vec from, Vec to, float first, float last);
void rod(Place place, const Material *material, Vec from, Vec to, float radius);
/* The outline, as radius and height, spun around y. */
void lathe(Place place, const Material *material, float rounding, const Outline *outline);
/* The outline, thickened in z. */
void plate(Place place, const Material *material, float half_depth, const Outline *outline);
/* Carves grooves along y into the last shape. */
void flute(Place place, int count, float depth);
