/* The shortest walk through a level: in four directions, through decorations, which can be shot,
 * but not through bushes or walls. */
#pragma once

#include "shared/level/level.h"

typedef struct {
    RmPoint *cells; /* both ends included; for free() */
    int length;
    bool reaches_goal; /* if not, it leads as far from its beginning as one can get */
} RmRoute;

RmRoute rm_route_to_goal(const RmLevel *level, RmPoint from);
