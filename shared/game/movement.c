#include "shared/game/movement.h"

/* Moves along one axis, and tries every row of cells that the body's leading edge enters, so no
 * speed carries it through a wall. The body covers centre - half_width up to, but not including,
 * centre + half_width. */
static RmFixed advance(const RmLevel *level, bool along_x, RmFixed centre, RmFixed across,
                       RmFixed half_width, RmFixed distance)
{
    int direction = distance > 0 ? 1 : -1;
    RmFixed edge = distance > 0 ? centre + half_width - 1 : centre - half_width;
    int last = rm_fixed_floor(edge + distance);
    for (int line = rm_fixed_floor(edge); line != last;) {
        line += direction;
        for (int side = rm_fixed_floor(across - half_width);
             side <= rm_fixed_floor(across + half_width - 1); side++) {
            RmCell cell =
                along_x ? rm_level_cell(level, line, side) : rm_level_cell(level, side, line);
            if (cell.flags & RM_CELL_BLOCKS)
                return distance > 0 ? line * RM_FIXED_ONE - half_width
                                    : (line + 1) * RM_FIXED_ONE + half_width;
        }
    }
    return centre + distance;
}

void rm_slide(const RmLevel *level, RmPose *body, RmFixed half_width, RmFixed dx, RmFixed dy)
{
    body->x = advance(level, true, body->x, body->y, half_width, dx);
    body->y = advance(level, false, body->y, body->x, half_width, dy);
}
