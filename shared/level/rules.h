/* What follows from a cell's neighbours and from reading order. The compiler applies these rules
 * to a whole map; the rm_*_at functions answer for one cell of a map that is being edited. */
#pragma once

#include "shared/level/grid.h"

/* The area that a colour is the floor of. */
static inline uint8_t rm_floor_area(RmMeaning meaning)
{
    return meaning.code == RM_CODE_AREA_FLOOR ? meaning.number : RM_NO_AREA;
}

/* A cell's area, from rm_floor_area() of the three rows around it, each starting at its left. */
static inline uint8_t rm_area_among(RmCodeId code, const uint8_t *above, const uint8_t *row,
                                    const uint8_t *below)
{
    if (rm_code_has(code, RM_TRAIT_FLOOR))
        return row[1];
    for (int column = 0; column < 3; column++) {
        if (above[column] != RM_NO_AREA)
            return above[column];
        if (row[column] != RM_NO_AREA)
            return row[column];
        if (below[column] != RM_NO_AREA)
            return below[column];
    }
    return RM_NO_AREA;
}

static inline int rm_ordered_picture_number(int pictures_before)
{
    return 1 + pictures_before % (RM_PICTURES - 1);
}

static inline bool rm_roof_state_is_sky(int roof_walls_before)
{
    return roof_walls_before % 2 == 1;
}

static inline RmMeaning rm_meaning_at(const RmGrid *grid, int x, int y)
{
    return rm_meaning_of(rm_grid_get(grid, x, y));
}

uint8_t rm_area_at(const RmGrid *grid, int x, int y);
/* The area that a cell acts on. That is its own, but for announcements and lights-off markers. */
uint8_t rm_target_area_at(const RmGrid *grid, int x, int y);
/* False for a bot or marker that lacks the area it needs. */
bool rm_takes_effect_at(const RmGrid *grid, int x, int y);
bool rm_respawn_faces_down(const RmGrid *grid, int x, int y);
int rm_picture_number_at(const RmGrid *grid, int x, int y);
/* The roof state, which holds for the cell only if it has an area. */
bool rm_roof_state_is_sky_at(const RmGrid *grid, int x, int y);
