#include "shared/level/rules.h"

uint8_t rm_area_at(const RmGrid *grid, int x, int y)
{
    uint8_t around[3][3];
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            around[row][column] = rm_floor_area(rm_meaning_at(grid, x + column - 1, y + row - 1));
    return rm_area_among(rm_meaning_at(grid, x, y).code, around[0], around[1], around[2]);
}

uint8_t rm_target_area_at(const RmGrid *grid, int x, int y)
{
    RmMeaning meaning = rm_meaning_at(grid, x, y);
    if (rm_codes[meaning.code].number == RM_NUMBER_AREA)
        return meaning.number;
    if (meaning.code == RM_CODE_LIGHTS_OFF)
        return rm_floor_area(rm_meaning_at(grid, x + 1, y));
    return rm_area_at(grid, x, y);
}

bool rm_takes_effect_at(const RmGrid *grid, int x, int y)
{
    RmCodeId code = rm_meaning_at(grid, x, y).code;
    bool needs_area = rm_code_has(code, RM_TRAIT_NEEDS_AREA) || code == RM_CODE_LIGHTS_OFF;
    return !needs_area || rm_target_area_at(grid, x, y) != RM_NO_AREA;
}

bool rm_respawn_faces_down(const RmGrid *grid, int x, int y)
{
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dx || dy) && rm_grid_get(grid, x + dx, y + dy) == rm_codes[RM_CODE_RESPAWN].first)
                return true;
    return false;
}

int rm_picture_number_at(const RmGrid *grid, int x, int y)
{
    RmMeaning meaning = rm_meaning_at(grid, x, y);
    if (meaning.code != RM_CODE_ORDERED_PICTURE)
        return meaning.number;
    return rm_ordered_picture_number(rm_grid_count_before(grid, rm_grid_get(grid, x, y), x, y));
}

bool rm_roof_state_is_sky_at(const RmGrid *grid, int x, int y)
{
    return rm_roof_state_is_sky(
        rm_grid_count_before(grid, rm_codes[RM_CODE_ROOF_WALL].first, x, y));
}
