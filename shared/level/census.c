#include "shared/level/census.h"

void rm_census_take(RmCensus *census, const RmLevel *level)
{
    *census = (RmCensus){0};
    const RmCell *end = level->cells + (size_t)level->width * level->height;
    for (const RmCell *cell = level->cells; cell < end;) {
        const RmCell *first = cell;
        while (cell < end && cell->code == first->code && cell->area == first->area)
            cell++;
        RmTally *tally =
            first->area == RM_NO_AREA ? &census->without_area : &census->areas[first->area];
        tally->cells[first->code] += (int)(cell - first);
        census->all.cells[first->code] += (int)(cell - first);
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
