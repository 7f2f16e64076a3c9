/* How many of each code a level holds, in all and in each area, and where the areas are. */
#pragma once

#include "shared/level/level.h"

typedef struct {
    int cells[RM_CODE_COUNT];
    int floor_under_sky; /* of an area */
} RmTally;

typedef struct {
    RmTally all;
    RmTally areas[RM_AREAS];
    RmTally without_area;
    RmRect bounds[RM_AREAS]; /* of the cells that belong to each */
} RmCensus;

void rm_census_take(RmCensus *census, const RmLevel *level);
/* The cells whose code has any of these traits. */
int rm_tally_with(const RmTally *tally, unsigned traits);
