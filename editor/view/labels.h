/* Puts each area's name on the part of its floor that is on screen. */
#pragma once

#include "editor/project/settings.h"

#include <pango/pangocairo.h>

/* A stretch of area floor in one row of cells, in pixels. */
typedef struct {
    int area;
    int left, right, middle_y;
} RmFloorRun;

/* `row_height` is that of the runs; the layout has the font, at its size in pixels. */
void rm_draw_area_labels(cairo_t *cr, PangoLayout *layout, const RmLevelSettings *level,
                         const GArray *runs, double row_height);
