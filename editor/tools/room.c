#include "editor/tools/room.h"

#include "editor/tools/shapes.h"

static const unsigned wall_trait = RM_TRAIT_WALL;

/* The rectangle's edge that way, `beyond` cells further out. */
static RmRect side_of(RmRect rect, RmPoint way, int beyond)
{
    if (way.x)
        return (RmRect){way.x < 0 ? rect.x - beyond : rect.x + rect.width - 1 + beyond, rect.y, 1,
                        rect.height};
    return (RmRect){rect.x, way.y < 0 ? rect.y - beyond : rect.y + rect.height - 1 + beyond,
                    rect.width, 1};
}

static int walls_in(const RmGrid *grid, RmRect rect)
{
    g_autoptr(RmRegion) cells = rm_region_of_rect(rect);
    g_autoptr(RmRegion) walls =
        rm_region_select(grid, cells, rm_colour_has_traits, &wall_trait, RM_NO_BUDGET);
    return rm_region_size(walls);
}

/* A side that falls one cell short of a wall, or one cell past it, moves onto it. */
static RmRect snapped(const RmGrid *grid, RmRect rect)
{
    RmRect result = {0}, inside = rm_rect_grown(rect, -1);
    for (int step = 0; step < 4; step++) {
        RmPoint way = rm_steps[step];
        /* Without its corners, where other walls meet it. */
        RmRect side = side_of(inside, way, 1);
        int most = MAX(2 * walls_in(grid, side), MIN(side.width * side.height - 1, 2));
        gboolean may_shrink = (way.x ? inside.width : inside.height) > 2;
        for (int beyond = 2; beyond >= (may_shrink ? 0 : 2); beyond -= 2) {
            int along = walls_in(grid, side_of(inside, way, beyond));
            side = along > most ? side_of(inside, way, beyond) : side;
            most = MAX(most, along);
        }
        RmPoint middle = {side.x + side.width / 2, side.y + side.height / 2};
        result = rm_rect_union(result, rm_rect_of_cell(middle));
    }
    return result;
}

/* A gap of a few cells in a wall that is there already. */
static gboolean is_doorway(const RmGrid *grid, RmPoint cell, RmPoint along)
{
    int width = 1;
    for (int way = -1; way <= 1; way += 2)
        for (RmPoint at = cell; width <= 4; width++) {
            at = (RmPoint){at.x + way * along.x, at.y + way * along.y};
            if (rm_code_has(rm_code_at(grid, at), RM_TRAIT_WALL))
                break;
        }
    return width <= 4;
}

static RmRegion *new_walls(const RmGrid *grid, RmRect rect)
{
    GArray *spans = rm_spans_new();
    for (int step = 0; step < 4; step++) {
        RmRect side = side_of(rect, rm_steps[step], 0);
        g_autoptr(RmRegion) cells = rm_region_of_rect(side);
        gboolean shared = 2 * walls_in(grid, side) >= side.width * side.height;
        RM_FOR_CELLS (cell, cells)
            if (!rm_code_has(rm_code_at(grid, cell), RM_TRAIT_WALL) &&
                !(shared && is_doorway(grid, cell, rm_steps[(step + 1) % 4])))
                rm_spans_add(spans, cell.y, cell.x, cell.x + 1);
    }
    return rm_region_take(spans);
}

static bool stays_in_room(RmColour colour, const void *unused)
{
    return rm_colour_is_thing(colour, NULL) || rm_meaning_of(colour).code == RM_CODE_GOAL;
}

uint8_t rm_build_room(RmEdit *edit, RmRect rect, RmToolOptions options)
{
    rect = rm_rect_intersection(rect, rm_grid_bounds(edit->grid));
    if (rect.width < 3 || rect.height < 3) {
        rm_edit_refuse(edit, RM_NO_CELL, "%s", _("Drag out a room of at least 3 × 3 cells"));
        return RM_NO_AREA;
    }
    /* One that has no floor yet may have been named for this. */
    uint8_t chosen = (uint8_t)rm_toolbox_area(edit->desk.toolbox);
    uint8_t area =
        options.room_floor == RM_ROOM_NO_AREA ? RM_NO_AREA
        : options.room_floor == RM_ROOM_CHOSEN_AREA || !rm_area_is_used(edit->grid, chosen)
            ? chosen
            : rm_unused_area(edit->grid, rm_edit_level(edit));
    if (area == RM_NO_AREA && options.room_floor != RM_ROOM_NO_AREA)
        rm_edit_refuse(edit, RM_NO_CELL, "%s", _("All 95 areas are in use"));

    rect = snapped(edit->grid, rect);
    g_autoptr(RmRegion) walls = new_walls(edit->grid, rect);
    g_autoptr(RmRegion) inside = rm_region_of_rect(rm_rect_grown(rect, -1));
    g_autoptr(RmRegion) staying =
        rm_region_select(edit->grid, inside, stays_in_room, NULL, RM_NO_BUDGET);
    g_autoptr(RmRegion) floor = rm_region_subtract(inside, staying);
    RmCodeId plain = options.room_under_sky ? RM_CODE_OUTDOOR_FLOOR : RM_CODE_INDOOR_FLOOR;
    rm_edit_paint(edit, walls, rm_code_colour(RM_CODE_WALL, 0));
    rm_edit_paint(edit, floor,
                  area == RM_NO_AREA ? rm_code_colour(plain, 0) : rm_area_colour(area));
    rm_edit_wish_roof(edit, inside, options.room_under_sky ? RM_ROOF_SKY : RM_ROOF_ROOFED);
    return area;
}
