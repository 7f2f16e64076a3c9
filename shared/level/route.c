#include "shared/level/route.h"

#include <stdlib.h>

/* A reached cell records the step that led to it; step 0 means not reached. */
static const RmPoint steps[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}};
enum {
    ORIGIN = 5
};

static int cell_before(const RmLevel *level, const uint8_t *reached_by, int cell)
{
    return cell - steps[reached_by[cell]].y * level->width - steps[reached_by[cell]].x;
}

RmRoute rm_route_to_goal(const RmLevel *level, RmPoint from)
{
    int width = level->width;
    uint8_t *reached_by = rm_alloc((size_t)width * level->height, 1);
    int *queue = rm_alloc((size_t)width * level->height, sizeof *queue);
    int last = from.y * width + from.x;
    queue[0] = last;
    reached_by[last] = ORIGIN;

    RmRoute route = {.length = 1};
    for (int next = 0, queued = 1; next < queued && !route.reaches_goal; next++) {
        last = queue[next];
        route.reaches_goal = level->cells[last].code == RM_CODE_GOAL;
        for (int step = 1; step < ORIGIN; step++) {
            int x = last % width + steps[step].x;
            int y = last / width + steps[step].y;
            if (rm_code_is_passable(rm_level_cell(level, x, y).code) &&
                !reached_by[y * width + x]) {
                reached_by[y * width + x] = (uint8_t)step;
                queue[queued++] = y * width + x;
            }
        }
    }

    for (int cell = last; reached_by[cell] != ORIGIN; cell = cell_before(level, reached_by, cell))
        route.length++;
    route.cells = rm_alloc((size_t)route.length, sizeof *route.cells);
    for (int i = route.length - 1; i >= 0; i--, last = cell_before(level, reached_by, last))
        route.cells[i] = (RmPoint){last % width, last / width};
    free(queue);
    free(reached_by);
    return route;
}
