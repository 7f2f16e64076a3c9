/* Questions about a map that tools and views both ask. */
#pragma once

#include "editor/model/region.h"
#include "editor/project/settings.h"
#include "shared/level/rules.h"

/* What erasing a cell leaves: its area's floor, else the commonest floor around it. */
RmColour rm_floor_beneath(const RmGrid *grid, int x, int y);
/* Whether a cell is one of at most two that walls shut in. Maps hide markers and ties so. */
gboolean rm_is_sealed(const RmGrid *grid, RmPoint cell);
/* What taking a thing away leaves: wall if it was sealed in, and else the floor beneath. */
RmColour rm_without_thing(const RmGrid *grid, RmPoint cell);
/* Whether a respawn's cell is the second of a point that faces down. */
gboolean rm_follows_another_respawn(const RmGrid *grid, RmPoint at);
gboolean rm_is_under_sky(const RmGrid *grid, RmPoint cell);

/* Tests for regions. The first three take a pointer to a colour, an RmCodeId and traits. */
bool rm_colour_is(RmColour colour, const void *wanted);
bool rm_colour_has_code(RmColour colour, const void *code);
bool rm_colour_has_traits(RmColour colour, const void *traits);
bool rm_colour_is_thing(RmColour colour, const void *unused);
/* Indoor, outdoor or area floor. */
gboolean rm_is_plain_floor(RmColour colour);
/* Without a picture. */
gboolean rm_is_plain_wall(RmColour colour);

static inline RmColour rm_colour_at(const RmGrid *grid, RmPoint cell)
{
    return rm_grid_get(grid, cell.x, cell.y);
}

static inline RmCodeId rm_code_at(const RmGrid *grid, RmPoint cell)
{
    return rm_meaning_at(grid, cell.x, cell.y).code;
}

static inline RmColour rm_area_colour(int area)
{
    return rm_code_colour(RM_CODE_AREA_FLOOR, area);
}

/* For any light but normal. */
static inline RmColour rm_light_marker(RmAreaLight light)
{
    return rm_code_colour(light == RM_LIGHT_DIM ? RM_CODE_HALF_DARK : RM_CODE_LIGHTS_OFF, 0);
}

RmRegion *rm_find_colour(const RmGrid *grid, RmColour colour);
/* The same, and quicker for a colour that few cells have. */
RmRegion *rm_find_markers(const RmGrid *grid, RmColour colour);
gboolean rm_area_is_used(const RmGrid *grid, int area);
/* An area's floor, but for what is sealed in walls. */
RmRegion *rm_area_floor(const RmGrid *grid, int area);
/* The first without floor or name, else the first without floor; RM_NO_AREA if there is none. */
uint8_t rm_unused_area(const RmGrid *grid, const RmLevelSettings *level);
void rm_area_lights(const RmGrid *grid, RmAreaLight lights[RM_AREAS]);
/* What has been drawn on a background of outdoor floor or wall, with a cell of margin. A map
 * without such a background counts whole. */
RmRect rm_drawn_bounds(const RmGrid *grid);
/* What to show of a map at first: the same, but all of a small one. */
RmRect rm_content_bounds(const RmGrid *grid);

/* A line for the status bar, such as "Far bot · Area 3 · roofed". */
char *rm_describe_cell(const RmGrid *grid, const RmLevelSettings *level, int x, int y);
