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

/* For each cell of area floor in a row, 1 if it is under the sky and -1 if it is roofed. */
static void read_roofs(const RmGrid *grid, int y, int8_t *roofs)
{
    gboolean sky = y >= 0 && begins_open(grid, y);
    for (int x = 0; x < grid->width; x++) {
        RmCodeId code = rm_meaning_at(grid, x, y).code;
        sky ^= code == RM_CODE_ROOF_WALL;
        roofs[x] = (int8_t)(code != RM_CODE_AREA_FLOOR ? 0 : sky ? 1 : -1);
    }
}

/* An edge is missing or spare, and all that follows is turned about. It is put right at the wall
 * that makes the row most like those above and below. */
static void mend_row(RmEdit *edit, RmPoint edge)
{
    const RmGrid *grid = edit->grid;
    int8_t rows[3][RM_MAP_MAX_SIZE];
    for (int i = 0; i < 3; i++)
        read_roofs(grid, edge.y - 1 + i, rows[i]);
    int agreement = 0, best = G_MININT;
    for (RmPoint at = {0, edge.y}; at.x < grid->width; at.x++) {
        agreement += rows[1][at.x] * (rows[0][at.x] - rows[2][at.x]);
        int likeness = 4 * agreement + 2 * (rm_code_at(grid, at) == RM_CODE_ROOF_WALL);
        for (int side = -1; side <= 1; side += 2)
            likeness |= rm_meaning_at(grid, at.x, at.y + side).code == RM_CODE_ROOF_WALL;
        if (rm_is_plain_wall(rm_colour_at(grid, at)) && likeness > best) {
            best = likeness;
            edge = at;
        }
    }
    toggle_edge(edit, edge);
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
