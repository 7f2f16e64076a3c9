#include "shared/game/movement.h"

/* Moves along one axis, and tries every row of cells that the body's leading edge enters, so no
 * speed carries it through a wall. The body covers centre - half_width up to, but not including,
 * centre + half_width. */
static RmFixed advance(const RmLevel *level, RmBody body, bool along_x, RmFixed centre,
                       RmFixed across, RmFixed distance)
{
    RmFixed half_width = body.half_width;
    int direction = distance > 0 ? 1 : -1;
    RmFixed edge = distance > 0 ? centre + half_width - 1 : centre - half_width;
    int last = rm_fixed_floor(edge + distance);
    for (int line = rm_fixed_floor(edge); line != last;) {
        line += direction;
        for (int side = rm_fixed_floor(across - half_width);
             side <= rm_fixed_floor(across + half_width - 1); side++) {
            RmCell cell =
                along_x ? rm_level_cell(level, line, side) : rm_level_cell(level, side, line);
            if (cell.flags & RM_CELL_BLOCKS || (body.area != RM_NO_AREA && cell.area != body.area))
                return distance > 0 ? line * RM_FIXED_ONE - half_width
                                    : (line + 1) * RM_FIXED_ONE + half_width;
        }
    }
    return centre + distance;
}

RmVector rm_slide(const RmLevel *level, RmBody body, RmVector from, RmVector step)
{
    RmFixed x = advance(level, body, true, from.x, from.y, step.x);
    return (RmVector){x, advance(level, body, false, from.y, x, step.y)};
}

RmVector rm_step_round(RmVector from, RmVector step, RmVector other)
{
    RmVector towards = rm_vector_resize(rm_vector_subtract(other, from), RM_FIXED_ONE);
    /* A little more than is needed, so that rounding never leaves it leaning inwards. */
    RmFixed inwards = (RmFixed)(rm_vector_dot(step, towards) / RM_FIXED_ONE) + 8;
    return rm_vector_subtract(step, rm_vector_scale(towards, inwards));
}
