#pragma once

#include "shared/level/level.h"

/* A square that walks. */
typedef struct {
    RmFixed half_width;
    uint8_t area; /* that it cannot leave; RM_NO_AREA if it goes anywhere */
} RmBody;

/* As far as the body gets, sliding along whatever blocks it. */
RmVector rm_slide(const RmLevel *level, RmBody body, RmVector from, RmVector step);

/* Whether a move ends within a distance of something, and nearer than it began. */
static inline bool rm_encroaches(RmVector from, RmVector to, RmVector other, RmFixed distance)
{
    int64_t after = rm_distance_squared(to, other);
    return after < rm_squared(distance) && after < rm_distance_squared(from, other);
}

/* The step, turned aside so that it goes round something instead of towards it. */
RmVector rm_step_round(RmVector from, RmVector step, RmVector other);
