/* Questions about a map that tools and views both ask. */
#pragma once

#include "editor/project/settings.h"
#include "shared/level/rules.h"

/* What erasing a cell leaves: its area's floor, else the commonest floor around it. */
RmColour rm_floor_beneath(const RmGrid *grid, int x, int y);
gboolean rm_area_is_used(const RmGrid *grid, int area);
/* What has been drawn on a background of outdoor floor or wall, with a cell of margin.
 * A small map, or one without such a background, counts whole. */
RmRect rm_content_bounds(const RmGrid *grid);

/* A line for the status bar, such as "Far bot · Area 3 · roofed". */
char *rm_describe_cell(const RmGrid *grid, const RmLevelSettings *level, int x, int y);
