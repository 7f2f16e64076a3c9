#include "editor/tools/placing.h"

#include "editor/tools/keeping.h"

void rm_remove_all(RmEdit *edit, RmCodeId code, uint8_t area)
{
    g_autoptr(RmGrid) before = rm_grid_copy(edit->grid);
    g_autoptr(RmRegion) things = rm_find_markers(before, rm_code_colour(code, 0));
    GArray *spans = rm_spans_new();
    RM_FOR_CELLS (cell, things)
        if (area == RM_NO_AREA || rm_target_area_at(before, cell.x, cell.y) == area)
            rm_spans_add(spans, cell.y, cell.x, cell.x + 1);
    g_autoptr(RmRegion) own = rm_region_take(spans);
    g_autoptr(RmRegion) whole = rm_with_whole_respawns(before, own);
    RM_FOR_CELLS (cell, whole)
        rm_grid_set(edit->grid, cell.x, cell.y, rm_without_thing(before, cell));
    rm_region_replace(&edit->touched, rm_region_union(edit->touched, whole));
}

RmPoint rm_respawn_of(const RmGrid *grid, uint8_t area)
{
    for (RmPoint at = {-1, 0}; rm_grid_find_next(grid, rm_code_colour(RM_CODE_RESPAWN, 0), &at);)
        if (rm_area_at(grid, at.x, at.y) == area)
            return at;
    return RM_NO_CELL;
}

/* As a cell that is new, whatever was there. */
static void put(RmEdit *edit, RmPoint at, RmColour colour)
{
    if (rm_layers_forbid(edit->locked, rm_colour_at(edit->grid, at), colour))
        rm_edit_refuse(edit, at, "%s", rm_locked_notice());
    rm_edit_set(edit, at, colour);
    g_autoptr(RmRegion) cell = rm_region_of_rect(rm_rect_of_cell(at));
    rm_region_replace(&edit->placed, rm_region_union(edit->placed, cell));
}

static void place_start(RmEdit *edit, RmBrush brush, RmPoint at)
{
    rm_remove_all(edit, RM_CODE_START, RM_NO_AREA);
    put(edit, at, brush.colour);
}

static void place_respawn(RmEdit *edit, RmBrush brush, RmPoint at)
{
    uint8_t area = rm_area_at(edit->grid, at.x, at.y);
    if (area != RM_NO_AREA) {
        rm_remove_all(edit, RM_CODE_RESPAWN, area);
        put(edit, at, brush.colour);
    }
    if (area == RM_NO_AREA || rm_area_at(edit->grid, at.x, at.y) != area)
        rm_edit_refuse(edit, at, "%s",
                       _("A respawn must stand in an area, with area floor beside it"));
    if (brush.facing_down)
        g_array_append_val(edit->facing_down, at);
}

static void place_light_marker(RmEdit *edit, RmBrush brush, RmPoint at)
{
    RmAreaLight light =
        brush.colour == rm_light_marker(RM_LIGHT_DIM) ? RM_LIGHT_DIM : RM_LIGHT_DARK;
    uint8_t area = rm_area_at(edit->grid, at.x, at.y);
    if (area == RM_NO_AREA || rm_is_sealed(edit->grid, at)) {
        rm_edit_refuse(edit, at, _("“%s” must stand on the floor of the area to darken"),
                       rm_brush_name(brush));
        return;
    }
    rm_remove_all(edit, RM_CODE_HALF_DARK, area);
    rm_remove_all(edit, RM_CODE_LIGHTS_OFF, area);
    rm_edit_wish_light(edit, area, light);
    /* The cell on the right of lights off names the area, so at a room's right edge it steps left.
     * Where it cannot stand at all, the repairs find it a place. */
    RmColour floor = rm_area_colour(area);
    at.x -= light == RM_LIGHT_DARK && rm_grid_get(edit->grid, at.x + 1, at.y) != floor;
    if (rm_colour_at(edit->grid, at) != floor)
        return;
    put(edit, at, brush.colour);
    if (rm_target_area_at(edit->grid, at.x, at.y) != area)
        rm_grid_set(edit->grid, at.x, at.y, floor);
}

static void (*const placers[RM_CODE_COUNT])(RmEdit *edit, RmBrush brush, RmPoint at) = {
    [RM_CODE_START] = place_start,
    [RM_CODE_RESPAWN] = place_respawn,
    [RM_CODE_HALF_DARK] = place_light_marker,
    [RM_CODE_LIGHTS_OFF] = place_light_marker,
};

gboolean rm_brush_is_placed(RmBrush brush)
{
    return !brush.roof && placers[rm_meaning_of(brush.colour).code] != NULL;
}

void rm_place(RmEdit *edit, RmBrush brush, RmPoint at)
{
    if (rm_grid_contains(edit->grid, at.x, at.y))
        placers[rm_meaning_of(brush.colour).code](edit, brush, at);
    else
        rm_edit_refuse(edit, RM_NO_CELL, "%s", _("That is outside the map"));
}
