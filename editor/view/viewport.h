/* Which part of a map is on screen. All positions are in device pixels. */
#pragma once

#include "shared/base/util.h"

typedef struct {
    int width, height;
    int map_width, map_height;
    double zoom;      /* pixels a cell */
    double left, top; /* where the map's corner is on screen */
} RmViewport;

RmPoint rm_viewport_cell_at(const RmViewport *view, double x, double y);
/* The first pixel column, or row, of a cell: the inverse of rm_viewport_cell_at(). */
int rm_viewport_x_of(const RmViewport *view, int cell_x);
int rm_viewport_y_of(const RmViewport *view, int cell_y);
/* The cells on screen; never none. */
RmRect rm_viewport_visible(const RmViewport *view);

/* Some of the map always stays in sight. */
void rm_viewport_pan(RmViewport *view, double dx, double dy);
/* Goes up or down the list of zooms, keeping the point under (x, y) where it is. */
void rm_viewport_zoom(RmViewport *view, int steps, double x, double y);
void rm_viewport_fit(RmViewport *view, RmRect cells);
/* In cells. */
void rm_viewport_centre_on(RmViewport *view, double x, double y);
/* Leaves the view alone if the cells are all on screen. Otherwise it centres them, and zooms out if
 * it must. Returns whether it moved. */
bool rm_viewport_reveal(RmViewport *view, RmRect cells);
/* Keeps the middle in the middle. */
void rm_viewport_resize(RmViewport *view, int width, int height);
