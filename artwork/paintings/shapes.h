/* Outlines. Whatever is given a shape uses it up, so they are made in the call: flat(disc(...)). */
#pragma once

#include "sheet.h"

typedef cairo_path_t *Shape;

/* SVG's absolute M, L, Q, C and Z, with spaces between the numbers. */
Shape path(const char *steps);
/* The path and its mirror image about x = 0. */
Shape both(const char *steps);
Shape box(float x, float y, float width, float height);
Shape rounded(float x, float y, float width, float height, float radius);
Shape everything(void);
Shape disc(float x, float y, float radius);
Shape oval(float x, float y, float across, float down);
Shape ring(float x, float y, float outer, float inner);
Shape arc(float x, float y, float radius, float from, float to);
Shape segment(float x, float y, float to_x, float to_y);
/* A bar with round ends of different radii. */
Shape limb(float x, float y, float radius, float to_x, float to_y, float to_radius);
/* Pointed at both ends. It heads clockwise from the right, in degrees, and bows to one side. */
Shape leaf(float x, float y, float reach, float width, float heading, float bow);
Shape sector(float x, float y, float radius, float heading, float spread);
Shape join(Shape first, Shape second);

/* What was drawn on the pen, as a shape, and the reverse. */
Shape lift(void);
void lay(Shape shape);
/* Keeps drawing within the shape until leave(). */
void within(Shape shape);
