#include "editor/tools/placing.h"

#include "editor/model/cells.h"

/* With RM_NO_AREA, wherever they are. */
static void remove_all(RmGrid *grid, RmCodeId code, uint8_t area)
{
    g_autoptr(RmGrid) before = rm_grid_copy(grid);
    for (RmPoint at = {-1, 0}; rm_grid_find_next(before, rm_code_colour(code, 0), &at);)
        if (area == RM_NO_AREA || rm_target_area_at(before, at.x, at.y) == area)
            rm_grid_set(grid, at.x, at.y, rm_floor_beneath(before, at.x, at.y));
}

static gboolean is_floor_of(const RmGrid *grid, int x, int y, uint8_t area)
{
    return rm_grid_get(grid, x, y) == rm_code_colour(RM_CODE_AREA_FLOOR, area);
}

static const char *place_start(RmGrid *grid, RmBrush brush, RmPoint at)
{
    remove_all(grid, RM_CODE_START, RM_NO_AREA);
    rm_grid_set(grid, at.x, at.y, brush.colour);
    return NULL;
}

static const char *place_respawn(RmGrid *grid, RmBrush brush, RmPoint at)
{
    const char *outside = _("A respawn must stand in an area, with area floor beside it");
    uint8_t area = rm_area_at(grid, at.x, at.y);
    if (area == RM_NO_AREA)
        return outside;
    remove_all(grid, RM_CODE_RESPAWN, area);
    if (rm_respawn_faces_down(grid, at.x, at.y))
        return _("Two respawns cannot touch");
    rm_grid_set(grid, at.x, at.y, brush.colour);
    if (brush.facing_down) {
        if (is_floor_of(grid, at.x + 1, at.y, area))
            rm_grid_set(grid, at.x + 1, at.y, brush.colour);
        else if (is_floor_of(grid, at.x, at.y + 1, area))
            rm_grid_set(grid, at.x, at.y + 1, brush.colour);
        else
            return _("A respawn that faces down needs free area floor to its right or below it");
    }
    return rm_area_at(grid, at.x, at.y) == area ? NULL : outside;
}

static const char *place_lights_off(RmGrid *grid, RmBrush brush, RmPoint at)
{
    uint8_t area = rm_area_at(grid, at.x, at.y);
    if (area == RM_NO_AREA)
        return _("Lights off must stand on the floor of the area to darken");
    /* The cell on the marker's right names the area, so at a room's right edge it steps left. */
    int x = is_floor_of(grid, at.x + 1, at.y, area) ? at.x : at.x - 1;
    gboolean is_there = rm_grid_get(grid, x, at.y) == brush.colour;
    if (!(is_there || is_floor_of(grid, x, at.y, area)) || !is_floor_of(grid, x + 1, at.y, area))
        return _("Lights off needs two free cells of area floor side by side");
    remove_all(grid, RM_CODE_LIGHTS_OFF, area);
    rm_grid_set(grid, x, at.y, brush.colour);
    return NULL;
}

static const char *(*const placers[RM_CODE_COUNT])(RmGrid *grid, RmBrush brush, RmPoint at) = {
    [RM_CODE_START] = place_start,
    [RM_CODE_RESPAWN] = place_respawn,
    [RM_CODE_LIGHTS_OFF] = place_lights_off,
};

gboolean rm_brush_is_placed(RmBrush brush)
{
    return placers[rm_meaning_of(brush.colour).code] != NULL;
}

const char *rm_place(RmGrid *grid, RmBrush brush, RmPoint at)
{
    if (!rm_grid_contains(grid, at.x, at.y))
        return _("That is outside the map");
    return placers[rm_meaning_of(brush.colour).code](grid, brush, at);
}
