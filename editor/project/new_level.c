#include "editor/project/new_level.h"

#include <string.h>

enum {
    MAP_SIZE = 256 /* d3caster's size */
};

static const char *const plan[] = {
    "#################", //
    "#bb    GGG    bb#", //
    "#b     GGG     b#", //
    "#   y       y   #", //
    "#               #", //
    "#bbb         bbb#", //
    "####1###.###2####", //
    "#L0000000000000L#", //
    "#00000000000B000#", //
    "#000##00h00##000#", //
    "3000##00000##0004", //
    "#000000000000000#", //
    "#v000000r00000tc#", //
    "########!########", //
    "    #f.....f#    ", //
    "    #.......#    ", //
    "    P.......#    ", //
    "    #...S...#    ", //
    "    #########    ", //
};

static const struct {
    char symbol;
    RmCodeId code;
    int number;
} legend[] = {
    {'#', RM_CODE_WALL, 0},
    {'.', RM_CODE_INDOOR_FLOOR, 0},
    {'0', RM_CODE_AREA_FLOOR, 0},
    {'!', RM_CODE_ANNOUNCEMENT, 0},
    {'1', RM_CODE_SWITCHING_PICTURE, 1},
    {'2', RM_CODE_SWITCHING_PICTURE, 2},
    {'3', RM_CODE_SWITCHING_PICTURE, 3},
    {'4', RM_CODE_SWITCHING_PICTURE, 4},
    {'P', RM_CODE_FIXED_PICTURE, 0},
    {'S', RM_CODE_START, 0},
    {'G', RM_CODE_GOAL, 0},
    {'r', RM_CODE_RESPAWN, 0},
    {'B', RM_CODE_FAR_BOT, 0},
    {'L', RM_CODE_LAMP, 0},
    {'h', RM_CODE_HALF_DARK, 0},
    {'b', RM_CODE_BUSH, 0},
    {'f', RM_CODE_FLOWERS, 0},
    {'t', RM_CODE_TABLE, 0},
    {'v', RM_CODE_VENDING_MACHINE, 0},
    {'c', RM_CODE_CHAIRS, 0},
    {'y', RM_CODE_BONSAI, 0},
};

RmGrid *rm_new_level(void)
{
    RmGrid *grid = rm_grid_new(MAP_SIZE, MAP_SIZE, rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0));
    int left = (MAP_SIZE - (int)strlen(plan[0])) / 2;
    int top = (MAP_SIZE - RM_LENGTH(plan)) / 2;
    for (int y = 0; y < RM_LENGTH(plan); y++)
        for (int x = 0; plan[y][x]; x++)
            for (int i = 0; i < RM_LENGTH(legend); i++)
                if (legend[i].symbol == plan[y][x])
                    rm_grid_set(grid, left + x, top + y,
                                rm_code_colour(legend[i].code, legend[i].number));
    return grid;
}
