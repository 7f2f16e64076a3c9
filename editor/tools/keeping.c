#include "editor/tools/keeping.h"

enum {
    MOST_PLACES_TRIED = 20000
};

static gboolean depends_on_area(RmCodeId code)
{
    return rm_code_has(code, RM_TRAIT_NEEDS_AREA | RM_TRAIT_SWITCHES) || code == RM_CODE_LIGHTS_OFF;
}

static uint8_t area_that_matters(const RmGrid *grid, RmPoint cell)
{
    return depends_on_area(rm_code_at(grid, cell)) ? rm_target_area_at(grid, cell.x, cell.y)
                                                   : RM_NO_AREA;
}

gboolean rm_set_if_harmless(RmGrid *grid, RmPoint cell, RmColour colour, RmPoint except)
{
    uint8_t areas[8];
    for (int step = 0; step < 8; step++)
        areas[step] = area_that_matters(grid, rm_point_add(cell, rm_steps[step]));
    RmColour old = rm_colour_at(grid, cell);
    rm_grid_set(grid, cell.x, cell.y, colour);
    gboolean harmless = rm_grid_contains(grid, cell.x, cell.y);
    for (int step = 0; step < 8; step++) {
        RmPoint other = rm_point_add(cell, rm_steps[step]);
        harmless &= rm_points_equal(other, except) || areas[step] == area_that_matters(grid, other);
    }
    if (!harmless)
        rm_grid_set(grid, cell.x, cell.y, old);
    return harmless;
}

typedef struct {
    RmPoint cell;
    int cost;
} Place;

static int cheapest_first(const void *a, const void *b)
{
    return ((const Place *)a)->cost - ((const Place *)b)->cost;
}

static int cost_of(const RmGrid *grid, RmPoint cell, RmColour floor, RmPoint near)
{
    int cost = near.x < 0 ? 0 : ABS(cell.x - near.x) + ABS(cell.y - near.y);
    for (int step = 0; step < 8; step++) {
        RmColour beside = rm_colour_at(grid, rm_point_add(cell, rm_steps[step]));
        if (beside != floor)
            cost += rm_meaning_of(beside).code == RM_CODE_AREA_FLOOR ? 1 << 20 : near.x < 0 ? 1 : 2;
    }
    return cost;
}

RmPoint rm_put_in_area(RmGrid *grid, int area, RmColour colour, RmPoint near)
{
    g_autoptr(RmRegion) floor = rm_area_floor(grid, area);
    if (near.x >= 0 && rm_region_size(floor) > MOST_PLACES_TRIED)
        rm_region_replace(&floor,
                          rm_region_within(floor, rm_rect_grown(rm_rect_of_cell(near), 64)));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    RM_FOR_CELLS (cell, floor) {
        if (places->len >= MOST_PLACES_TRIED)
            break;
        g_array_append_vals(places, &(Place){cell, cost_of(grid, cell, rm_area_colour(area), near)},
                            1);
    }
    g_array_sort(places, cheapest_first);
    gboolean is_respawn = rm_meaning_of(colour).code == RM_CODE_RESPAWN;
    for (guint i = 0; i < places->len; i++) {
        RmPoint cell = g_array_index(places, Place, i).cell;
        if ((is_respawn && rm_respawn_faces_down(grid, cell.x, cell.y)) ||
            !rm_set_if_harmless(grid, cell, colour, cell))
            continue;
        if (rm_area_at(grid, cell.x, cell.y) == area &&
            rm_target_area_at(grid, cell.x, cell.y) == area)
            return cell;
        rm_grid_set(grid, cell.x, cell.y, rm_area_colour(area));
    }
    return RM_NO_CELL;
}

RmRegion *rm_with_whole_respawns(const RmGrid *grid, const RmRegion *region)
{
    RmColour respawn = rm_code_colour(RM_CODE_RESPAWN, 0);
    g_autoptr(RmRegion) inside =
        rm_region_select(grid, region, rm_colour_is, &respawn, RM_NO_BUDGET);
    g_autoptr(RmRegion) around = rm_region_grown(inside);
    g_autoptr(RmRegion) touching =
        rm_region_select(grid, around, rm_colour_is, &respawn, RM_NO_BUDGET);
    return rm_region_union(region, touching);
}

RmRegion *rm_bystanders(const RmEdit *edit, RmColourTest test, const void *data)
{
    g_autoptr(RmRegion) found =
        rm_region_select(edit->grid, edit->beside, test, data, RM_NO_BUDGET);
    GArray *spans = rm_spans_new();
    RM_FOR_CELLS (cell, found)
        if (rm_colour_at(edit->grid, cell) == rm_colour_at(edit->before, cell))
            rm_spans_add(spans, cell.y, cell.x, cell.x + 1);
    return rm_region_take(spans);
}
