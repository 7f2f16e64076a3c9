/* Fire, smoke and light, painted over a picture. Positions and sizes are in pixels. */
#pragma once

#include "common/canvas.h"

/* One ball of a cloud. Its z is towards the viewer. */
typedef struct {
    Vec centre;
    float radius, heat;
} Puff;

typedef struct {
    const Puff *puffs;
    int count;
    Vec source;     /* where the billows spread from */
    float billow;   /* the size of the largest of them */
    float age;      /* churns them */
    float thinning; /* from 0, solid, to 1, gone */
    float paleness; /* of the smoke */
} Cloud;

void paint_cloud(Canvas *canvas, const Cloud *cloud);
/* A streak that is widest and hottest at its head. Heat runs from 0, dark, to 1, near white. */
void paint_spark(Canvas *canvas, Vec tail, Vec head, float width, float heat);
/* Fades to nothing at the radius. */
void paint_glow(Canvas *canvas, Vec centre, float radius, uint32_t rgb, float opacity);
/* A burst of uneven rays. */
void paint_star(Canvas *canvas, Vec centre, float radius, int rays, uint32_t seed);
/* Frees the top picture, which is of the same size. */
void paint_picture(Canvas *canvas, Canvas *top);
