/* The cells that a straight line crosses. Each shares an edge with the one before, so no line
 * slips between two walls that touch at a corner. */
#pragma once

#include "shared/base/vector.h"
#include "shared/level/level.h"

typedef struct {
    RmPoint cell;
    RmPoint step; /* from the cell before into this one */

    RmPoint direction, steps_left;
    RmVector span, to_edge; /* without sign: the whole line, and from its start to the next edges */
} RmLine;

/* Begins in the cell that holds `from`. */
RmLine rm_line_start(RmVector from, RmVector to);

/* False once the cell holds the line's end. */
static inline bool rm_line_next(RmLine *line)
{
    if (line->steps_left.x == 0 && line->steps_left.y == 0)
        return false;
    if (line->steps_left.y == 0 ||
        (line->steps_left.x > 0 &&
         (int64_t)line->to_edge.x * line->span.y <= (int64_t)line->to_edge.y * line->span.x)) {
        line->step = (RmPoint){line->direction.x, 0};
        line->to_edge.x += RM_FIXED_ONE;
        line->steps_left.x--;
    } else {
        line->step = (RmPoint){0, line->direction.y};
        line->to_edge.y += RM_FIXED_ONE;
        line->steps_left.y--;
    }
    line->cell.x += line->step.x;
    line->cell.y += line->step.y;
    return true;
}

/* Moves on to the first wall; false if there is none. */
bool rm_line_find_wall(RmLine *line, const RmLevel *level);
/* How much of the line lies before its present cell, from 0 to 1. */
RmFixed rm_line_share(const RmLine *line);
bool rm_line_is_clear(const RmLevel *level, RmVector from, RmVector to);
