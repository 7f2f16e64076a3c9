#include "shared/level/level.h"

#include <stdlib.h>

RmLevel *rm_level_new(int width, int height)
{
    RmLevel *level = rm_alloc(1, sizeof *level);
    level->width = width;
    level->height = height;
    level->lighting = (RmLighting)RM_DEFAULT_LIGHTING;
    level->cells = rm_alloc((size_t)width * height, sizeof *level->cells);
    return level;
}

void rm_level_free(RmLevel *level)
{
    if (!level)
        return;
    free(level->cells);
    free(level);
}

RmSpawn rm_level_entry(const RmLevel *level)
{
    if (level->start.exists)
        return level->start;
    /* Outdoor floor is what an unpainted map is made of, so anything else is a better guess. */
    RmSpawn last_resort = {0};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            RmCell cell = rm_level_cell(level, x, y);
            if (cell.flags & RM_CELL_BLOCKS || cell.code == RM_CODE_GOAL)
                continue;
            RmSpawn here = {true, x, y, RM_HALF_TURN};
            if (cell.code != RM_CODE_OUTDOOR_FLOOR)
                return here;
            if (!last_resort.exists)
                last_resort = here;
        }
    return last_resort;
}

void rm_level_mark_changed(RmLevel *level, RmRect cells)
{
    level->changes[level->change_count++ % RM_CHANGES_KEPT] = cells;
}
