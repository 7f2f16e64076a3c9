/* The cells that tools cover. */
#pragma once

#include "editor/model/cells.h"

RmRect rm_rect_between(RmPoint a, RmPoint b);
/* The square that a brush of that size covers. */
RmRect rm_brush_footprint(RmPoint at, int size);
/* Its cells share edges, never just corners, so that a sloping wall has no gaps. */
RmRegion *rm_shape_line(RmPoint from, RmPoint to, int size);
RmRegion *rm_shape_rectangle(RmRect rect, gboolean filled);
RmRegion *rm_shape_ellipse(RmRect rect, gboolean filled);

/* The cells like this one that join it, and those within `among`, joined or not. */
RmRegion *rm_shape_flood(const RmGrid *grid, RmPoint at, int budget);
RmRegion *rm_shape_all_like(const RmGrid *grid, RmPoint at, const RmRegion *among, int budget);
/* The floor that joins this cell, with what stands on it. */
RmRegion *rm_shape_ground(const RmGrid *grid, RmPoint at, int budget);
/* An area's floor and what stands on it. With `walls`, also its walls and announcements. */
RmRegion *rm_shape_area(const RmGrid *grid, int area, gboolean walls);
/* The region, run on along its rows as far as each area goes, since a roof cannot stop sooner. */
RmRegion *rm_shape_from_wall_to_wall(const RmGrid *grid, const RmRegion *region);
