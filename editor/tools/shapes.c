#include "editor/tools/shapes.h"

#include <math.h>

RmRect rm_rect_between(RmPoint a, RmPoint b)
{
    return rm_rect_union(rm_rect_of_cell(a), rm_rect_of_cell(b));
}

RmRect rm_brush_footprint(RmPoint at, int size)
{
    return (RmRect){at.x - (size - 1) / 2, at.y - (size - 1) / 2, size, size};
}

RmRegion *rm_shape_line(RmPoint from, RmPoint to, int size)
{
    GArray *path = rm_spans_new();
    gint64 across = ABS(to.x - from.x), down = ABS(to.y - from.y), gone_across = 0, gone_down = 0;
    for (int entered = from.x;;) {
        gboolean ended = gone_across == across && gone_down == down;
        if (!ended && gone_across < across &&
            (2 * gone_across + 1) * down <= (2 * gone_down + 1) * across) {
            from.x += to.x > from.x ? 1 : -1;
            gone_across++;
            continue;
        }
        RmRect swept = rm_rect_union(rm_brush_footprint((RmPoint){entered, from.y}, size),
                                     rm_brush_footprint(from, size));
        for (int y = swept.y; y < swept.y + swept.height; y++)
            rm_spans_add(path, y, swept.x, swept.x + swept.width);
        if (ended)
            return rm_region_take(path);
        entered = from.x;
        from.y += to.y > from.y ? 1 : -1;
        gone_down++;
    }
}

RmRegion *rm_shape_rectangle(RmRect rect, gboolean filled)
{
    g_autoptr(RmRegion) whole = rm_region_of_rect(rect);
    g_autoptr(RmRegion) inside = filled ? NULL : rm_region_of_rect(rm_rect_grown(rect, -1));
    return rm_region_subtract(whole, inside);
}

/* How many cells of a row lie left of the ellipse; all of them for a row outside it. */
static int ellipse_margin(RmRect rect, int row)
{
    if (row < 0 || row >= rect.height)
        return rect.width;
    double y = (2.0 * row + 1) / rect.height - 1;
    return MIN((int)lround(rect.width / 2.0 * (1 - sqrt(1 - y * y))), (rect.width - 1) / 2);
}

RmRegion *rm_shape_ellipse(RmRect rect, gboolean filled)
{
    GArray *spans = rm_spans_new();
    for (int row = 0; row < rect.height; row++) {
        int margin = ellipse_margin(rect, row);
        /* The rim is every cell that touches the outside, if only at a corner. */
        int inner =
            1 + MAX(margin, MAX(ellipse_margin(rect, row - 1), ellipse_margin(rect, row + 1)));
        inner = filled ? rect.width - margin : MIN(inner, rect.width - margin);
        rm_spans_add(spans, rect.y + row, rect.x + margin, rect.x + inner);
        rm_spans_add(spans, rect.y + row, rect.x + rect.width - inner,
                     rect.x + rect.width - margin);
    }
    return rm_region_take(spans);
}

/* A roof edge is a wall like any other. */
static bool is_like(RmColour colour, const void *model)
{
    return rm_colour_is(colour, model) ||
           (rm_is_plain_wall(colour) && rm_is_plain_wall(*(const RmColour *)model));
}

RmRegion *rm_shape_flood(const RmGrid *grid, RmPoint at, int budget)
{
    return rm_region_flood(grid, at, is_like, &(RmColour){rm_colour_at(grid, at)}, budget);
}

RmRegion *rm_shape_all_like(const RmGrid *grid, RmPoint at, const RmRegion *among, int budget)
{
    return rm_grid_contains(grid, at.x, at.y)
               ? rm_region_select(grid, among, is_like, &(RmColour){rm_colour_at(grid, at)}, budget)
               : NULL;
}

static bool is_or_stands_on(RmColour colour, const void *floor)
{
    return rm_colour_is(colour, floor) || rm_colour_is_thing(colour, NULL);
}

static RmColour ground_at(const RmGrid *grid, RmPoint at)
{
    RmColour colour = rm_colour_at(grid, at);
    return rm_colour_is_thing(colour, NULL) ? rm_floor_beneath(grid, at.x, at.y) : colour;
}

RmRegion *rm_shape_ground(const RmGrid *grid, RmPoint at, int budget)
{
    RmColour floor = ground_at(grid, at);
    return rm_is_plain_floor(floor) ? rm_region_flood(grid, at, is_or_stands_on, &floor, budget)
                                    : NULL;
}

static bool borders_area(RmColour colour, const void *area)
{
    RmMeaning meaning = rm_meaning_of(colour);
    return rm_code_has(meaning.code, RM_TRAIT_WALL) || rm_code_is_thing(meaning.code) ||
           (meaning.code == RM_CODE_ANNOUNCEMENT && meaning.number == *(const int *)area);
}

RmRegion *rm_shape_area(const RmGrid *grid, int area, gboolean walls)
{
    g_autoptr(RmRegion) floor = rm_area_floor(grid, area);
    g_autoptr(RmRegion) around = rm_region_grown(floor);
    g_autoptr(RmRegion) things =
        rm_region_select(grid, around, rm_colour_is_thing, NULL, RM_NO_BUDGET);
    GArray *own = rm_spans_new();
    RM_FOR_CELLS (cell, things)
        if (rm_area_at(grid, cell.x, cell.y) == area)
            rm_spans_add(own, cell.y, cell.x, cell.x + 1);
    rm_region_replace(&things, rm_region_take(own));
    RmRegion *ground = rm_region_union(floor, things);
    /* Twice, to reach the wall behind a thing that has no floor beside it. */
    for (int round = 0; walls && round < 2; round++) {
        rm_region_replace(&around, rm_region_grown(round ? things : ground));
        g_autoptr(RmRegion) border =
            rm_region_select(grid, around, borders_area, &area, RM_NO_BUDGET);
        rm_region_replace(&things,
                          rm_region_select(grid, border, rm_colour_is_thing, NULL, RM_NO_BUDGET));
        rm_region_replace(&ground, rm_region_union(ground, border));
    }
    return ground;
}

static int end_of_ground(const RmGrid *grid, RmPoint at, int direction)
{
    RmColour floor = ground_at(grid, at);
    if (!rm_grid_contains(grid, at.x, at.y) || rm_meaning_of(floor).code != RM_CODE_AREA_FLOOR)
        return at.x + direction;
    while (rm_grid_contains(grid, at.x, at.y) && is_or_stands_on(rm_colour_at(grid, at), &floor))
        at.x = rm_grid_run_end(grid, at.x, at.y, direction);
    return at.x;
}

RmRegion *rm_shape_from_wall_to_wall(const RmGrid *grid, const RmRegion *region)
{
    GArray *spans = rm_spans_new();
    RM_FOR_SPANS (span, region)
        rm_spans_add(spans, span->y, end_of_ground(grid, (RmPoint){span->first, span->y}, -1) + 1,
                     end_of_ground(grid, (RmPoint){span->end - 1, span->y}, 1));
    return rm_region_take(spans);
}
