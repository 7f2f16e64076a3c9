#include "shared/level/census.h"

void rm_census_take(RmCensus *census, const RmLevel *level)
{
    *census = (RmCensus){0};
    for (int y = 0; y < level->height; y++) {
        const RmCell *row = level->cells + (size_t)y * level->width;
        for (int x = 0, end = 0; x < level->width; x = end) {
            RmCell cell = row[x];
            while (end < level->width && row[end].code == cell.code && row[end].area == cell.area &&
                   row[end].flags == cell.flags)
                end++;
            RmTally *tally =
                cell.area == RM_NO_AREA ? &census->without_area : &census->areas[cell.area];
            tally->cells[cell.code] += end - x;
            if (cell.code == RM_CODE_AREA_FLOOR && cell.flags & RM_CELL_SKY)
                tally->floor_under_sky += end - x;
            census->all.cells[cell.code] += end - x;
            if (cell.area != RM_NO_AREA)
                census->bounds[cell.area] =
                    rm_rect_union(census->bounds[cell.area], (RmRect){x, y, end - x, 1});
        }
    }
}

int rm_tally_with(const RmTally *tally, unsigned traits)
{
    int count = 0;
    for (int code = 0; code < RM_CODE_COUNT; code++)
        if (rm_code_has(code, traits))
            count += tally->cells[code];
    return count;
}
