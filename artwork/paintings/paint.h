/* Ways to fill a shape. Light comes from the upper left. */
#pragma once

#include "shapes.h"

void flat(Shape shape, Ink ink);
void line(Shape shape, float width, Ink ink);
/* Gradients over the shape's bounds. */
void downward(Shape shape, Ink top, Ink bottom);
void across(Shape shape, Ink left, Ink right);
/* An upright polished cylinder. */
void tube(Shape shape, Tones tones);
void ball(float x, float y, float radius, Tones tones);
void glow(float x, float y, float radius, Ink ink);
/* Fills the whole sheet with inks spaced evenly from the top down to `bottom`. */
void wash(float bottom, const Ink *inks, int count);
#define WASH(bottom, ...) wash(bottom, (Ink[]){__VA_ARGS__}, LENGTH(((Ink[]){__VA_ARGS__})))

/* The rest are in airbrush.c. */
void soft(Shape shape, float blur, Ink ink);
/* Shades the shape as if its edges were rounded off over `depth`. */
void modelled(Shape shape, float depth, Tones tones);
/* The same in metal, with a shadow on what lies beneath. */
void polished(Shape shape, float depth, Tones tones);

typedef Ink (*Shader)(float x, float y, const void *settings);
void shaded(Shape shape, Shader shader, const void *settings);
