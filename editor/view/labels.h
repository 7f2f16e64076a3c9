/* Tells the areas on screen apart, by other means than their colours. */
#pragma once

#include "editor/project/settings.h"
#include "editor/view/viewport.h"

#include <pango/pangocairo.h>

/* A stretch of area floor in one row of cells, in pixels. */
typedef struct {
    int area;
    int left, right, middle_y;
} RmFloorRun;

/* `row_height` is that of the runs; the layout has the font, at its size in pixels. */
void rm_draw_area_labels(cairo_t *cr, PangoLayout *layout, const RmLevelSettings *level,
                         const GArray *runs, double row_height);
/* Lines where one area's floor meets another's. */
void rm_draw_area_borders(cairo_t *cr, const RmGrid *grid, const RmViewport *view, RmRect visible,
                          int scale);
/* Each area's number, faintly, here and there on its floor. */
void rm_draw_area_numbers(cairo_t *cr, PangoLayout *layout, const RmGrid *grid,
                          const RmViewport *view, RmRect visible);
