#include "shared/level/line.h"

#include <stdlib.h>

static RmFixed distance_to_edge(RmFixed from, RmFixed to)
{
    RmFixed within = from & (RM_FIXED_ONE - 1);
    return to < from ? within : RM_FIXED_ONE - within;
}

RmLine rm_line_start(RmVector from, RmVector to)
{
    RmPoint first = rm_cell_of(from);
    RmPoint last = rm_cell_of(to);
    return (RmLine){
        .cell = first,
        .direction = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
        .steps_left = {abs(last.x - first.x), abs(last.y - first.y)},
        .span = {abs(to.x - from.x), abs(to.y - from.y)},
        .to_edge = {distance_to_edge(from.x, to.x), distance_to_edge(from.y, to.y)},
    };
}

bool rm_line_find_wall(RmLine *line, const RmLevel *level)
{
    while (rm_line_next(line))
        if (rm_level_cell(level, line->cell.x, line->cell.y).flags & RM_CELL_WALL)
            return true;
    return false;
}

RmFixed rm_line_share(const RmLine *line)
{
    if (line->step.x)
        return (RmFixed)((int64_t)(line->to_edge.x - RM_FIXED_ONE) * RM_FIXED_ONE / line->span.x);
    if (line->step.y)
        return (RmFixed)((int64_t)(line->to_edge.y - RM_FIXED_ONE) * RM_FIXED_ONE / line->span.y);
    return 0;
}

bool rm_line_is_clear(const RmLevel *level, RmVector from, RmVector to)
{
    RmLine line = rm_line_start(from, to);
    return !rm_line_find_wall(&line, level);
}
