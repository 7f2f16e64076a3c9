#include "editor/tools/roof_leaks.h"

enum {
    LONGEST_WRAP = 6 /* rows */
};

static gboolean begins_open(const RmGrid *grid, int y)
{
    return rm_roof_state_is_sky_at(grid, 0, y);
}

static void toggle_edge(RmEdit *edit, RmPoint at)
{
    gboolean is_edge = rm_code_at(edit->grid, at) == RM_CODE_ROOF_WALL;
    rm_edit_set(edit, at, rm_code_colour(is_edge ? RM_CODE_WALL : RM_CODE_ROOF_WALL, 0));
}

/* Between a row's outermost area and its right (1) or left (-1) end. Where a picture is all the
 * wall that there is, the wall is thickened behind it. */
static gboolean toggle_at_end(RmEdit *edit, int y, int way)
{
    const RmGrid *grid = edit->grid;
    RmPoint wall = RM_NO_CELL, behind = RM_NO_CELL;
    for (RmPoint at = {way > 0 ? grid->width - 1 : 0, y}; rm_grid_contains(grid, at.x, y);
         at.x -= way) {
        RmCodeId code = rm_code_at(grid, at);
        if (!rm_code_has(code, RM_TRAIT_WALL) && rm_area_at(grid, at.x, y) != RM_NO_AREA)
            break;
        if (rm_is_plain_wall(rm_colour_at(grid, at)))
            wall = at;
        else if (code == RM_CODE_OUTDOOR_FLOOR &&
                 rm_code_has(rm_meaning_at(grid, at.x - way, y).code, RM_TRAIT_WALL))
            behind = at;
    }
    if (wall.x >= 0 || behind.x >= 0)
        toggle_edge(edit, wall.x >= 0 ? wall : behind);
    return wall.x >= 0 || behind.x >= 0;
}

/* An edge is missing or spare, and all that follows is turned about. The sky ends at the first wall
 * after the area floor that follows the edge. If there is none of that, the edge served nothing. */
static void mend_row(RmEdit *edit, RmPoint edge)
{
    RmPoint at = edge;
    while (rm_is_plain_wall(rm_colour_at(edit->grid, at)) && at.x < edit->grid->width)
        at.x++;
    gboolean serves = FALSE;
    for (; !rm_is_plain_wall(rm_colour_at(edit->grid, at)); at.x++)
        serves |= rm_code_at(edit->grid, at) == RM_CODE_AREA_FLOOR;
    toggle_edge(edit, serves && at.x < edit->grid->width ? at : edge);
}

gboolean rm_stop_roof_leak(RmEdit *edit, RmPoint edge)
{
    const RmGrid *grid = edit->grid;
    edit->literal = TRUE;
    if (begins_open(grid, edge.y) == begins_open(grid, edge.y + 1))
        return TRUE;
    /* Sky that wraps round into only a few more rows is meant, so those keep their roofs. */
    int top = edge.y + !begins_open(grid, edge.y), end = top;
    while (end - top <= LONGEST_WRAP && begins_open(grid, top - 1))
        top--;
    while (end - top <= LONGEST_WRAP && end <= grid->height && begins_open(grid, end))
        end++;
    if (end - top > LONGEST_WRAP || end > grid->height) {
        mend_row(edit, edge);
        return TRUE;
    }
    gboolean done = TRUE;
    for (int y = top; y < end; y++)
        done = done && toggle_at_end(edit, y - 1, 1) && toggle_at_end(edit, y, -1);
    return done;
}
