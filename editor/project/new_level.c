#include "editor/project/new_level.h"

enum {
    MAP_SIZE = 256, /* d3caster's size */
    MIDDLE = MAP_SIZE / 2,
    ROOM_REACH = 8,
};

static void fill_square(RmGrid *grid, int reach, RmCodeId code)
{
    for (int y = MIDDLE - reach; y <= MIDDLE + reach; y++)
        for (int x = MIDDLE - reach; x <= MIDDLE + reach; x++)
            rm_grid_set(grid, x, y, rm_code_colour(code, 0));
}

RmGrid *rm_new_level(void)
{
    RmGrid *grid = rm_grid_new(MAP_SIZE, MAP_SIZE, rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0));
    fill_square(grid, ROOM_REACH, RM_CODE_WALL);
    fill_square(grid, ROOM_REACH - 1, RM_CODE_INDOOR_FLOOR);
    rm_grid_set(grid, MIDDLE, MIDDLE + ROOM_REACH - 3, rm_code_colour(RM_CODE_START, 0));
    rm_grid_set(grid, MIDDLE, MIDDLE - ROOM_REACH + 3, rm_code_colour(RM_CODE_GOAL, 0));
    return grid;
}
