#include "editor/tools/areas.h"

#include "editor/tools/keeping.h"
#include "editor/tools/placing.h"
#include "editor/tools/shapes.h"

void rm_area_begin_new(RmDesk desk)
{
    uint8_t area =
        rm_unused_area(rm_document_grid(desk.document), rm_document_level_settings(desk.document));
    if (area == RM_NO_AREA) {
        rm_toolbox_tell(desk.toolbox, _("All 95 areas are in use"), NULL);
        return;
    }
    rm_toolbox_set_area(desk.toolbox, area);
    rm_toolbox_choose(desk.toolbox, RM_CODE_AREA_FLOOR);
}

void rm_area_choose_first(RmDesk desk)
{
    int area = 0;
    while (area < RM_AREAS && !rm_area_is_used(rm_document_grid(desk.document), area))
        area++;
    rm_toolbox_set_area(desk.toolbox, area % RM_AREAS);
}

/* Locks guard against strokes, not against what is asked for by name. Undo shows the area. */
static RmEdit *edit_of_area(RmDesk desk, int area)
{
    RmEdit *edit = rm_edit_new(desk);
    edit->locked = 0;
    edit->touched = rm_area_floor(edit->grid, area);
    return edit;
}

static void require_floor(RmEdit *edit)
{
    if (!edit->touched)
        rm_edit_refuse(edit, RM_NO_CELL, "%s", _("Paint some of this area’s floor first"));
}

void rm_area_set_light(RmDesk desk, int area, RmAreaLight light)
{
    g_autoptr(RmEdit) edit = edit_of_area(desk, area);
    require_floor(edit);
    rm_edit_wish_light(edit, area, light);
    rm_edit_commit(edit, _("Area Light"));
}

void rm_area_set_wall_style(RmDesk desk, int area, int wall_style)
{
    g_autoptr(RmEdit) edit = edit_of_area(desk, area);
    edit->literal = TRUE;
    rm_edit_set_area_style(edit, area, wall_style);
    rm_edit_commit(edit, _("Wall Style"));
}

void rm_area_set_roof(RmDesk desk, int area, RmRoof roof)
{
    g_autoptr(RmEdit) edit = edit_of_area(desk, area);
    g_autoptr(RmRegion) ground = rm_shape_area(edit->grid, area, FALSE);
    require_floor(edit);
    rm_edit_wish_roof(edit, ground, roof);
    rm_edit_commit(edit, _(rm_roof_brushes[roof].name));
}

void rm_add_respawn(RmEdit *edit, int area)
{
    g_autoptr(RmRegion) floor = rm_area_floor(edit->grid, area);
    const RmSpan *span = floor ? &floor->spans[floor->count / 2] : NULL;
    RmPoint cell = span ? rm_put_in_area(edit->grid, area, rm_code_colour(RM_CODE_RESPAWN, 0),
                                         (RmPoint){(span->first + span->end) / 2, span->y})
                        : RM_NO_CELL;
    if (cell.x < 0)
        rm_edit_refuse(edit, RM_NO_CELL, "%s", _("The area has no free floor for a respawn"));
    g_autoptr(RmRegion) placed = cell.x < 0 ? NULL : rm_region_of_rect(rm_rect_of_cell(cell));
    rm_region_replace(&edit->touched, rm_region_union(edit->touched, placed));
}

void rm_area_turn_respawn(RmDesk desk, int area)
{
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->locked = 0;
    RmPoint at = rm_respawn_of(edit->grid, (uint8_t)area);
    if (at.x < 0)
        rm_add_respawn(edit, area);
    else
        rm_place(
            edit,
            (RmBrush){rm_colour_at(edit->grid, at), !rm_respawn_faces_down(edit->grid, at.x, at.y)},
            at);
    rm_edit_commit(edit, at.x < 0 ? _("Respawn") : _("Turn Respawn"));
}

static void forget(RmEdit *edit, int area)
{
    edit->dissolved[area] = TRUE;
    rm_edit_set_area_key(edit, area, "name", NULL);
    rm_edit_set_area_key(edit, area, "walls", NULL);
    rm_remove_all(edit, RM_CODE_HALF_DARK, (uint8_t)area);
    rm_remove_all(edit, RM_CODE_LIGHTS_OFF, (uint8_t)area);
}

static void repaint(RmEdit *edit, RmColour from, RmColour to)
{
    g_autoptr(RmRegion) cells = rm_find_colour(edit->grid, from);
    rm_edit_paint(edit, cells, to);
}

void rm_area_delete(RmDesk desk, int area)
{
    g_autoptr(RmEdit) edit = edit_of_area(desk, area);
    forget(edit, area);
    for (RmCodeId code = 0; code < RM_CODE_COUNT; code++)
        if (rm_code_has(code, RM_TRAIT_NEEDS_AREA))
            rm_remove_all(edit, code, (uint8_t)area);
    g_autoptr(RmLevel) level = rm_level_compile(edit->before);
    g_autoptr(RmRegion) open = rm_area_floor(edit->grid, area);
    g_autoptr(RmRegion) announcements =
        rm_find_colour(edit->grid, rm_code_colour(RM_CODE_ANNOUNCEMENT, area));
    rm_region_replace(&open, rm_region_union(open, announcements));
    GArray *sky = rm_spans_new();
    RM_FOR_CELLS (cell, open)
        if (rm_level_cell(level, cell.x, cell.y).flags & RM_CELL_SKY)
            rm_spans_add(sky, cell.y, cell.x, cell.x + 1);
    g_autoptr(RmRegion) outdoors = rm_region_take(sky);
    rm_edit_paint(edit, open, rm_code_colour(RM_CODE_INDOOR_FLOOR, 0));
    rm_edit_paint(edit, outdoors, rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0));
    repaint(edit, rm_area_colour(area), rm_code_colour(RM_CODE_WALL, 0));
    g_autofree char *name = rm_area_name(rm_document_level_settings(desk.document), area);
    rm_edit_tell(edit, NULL, _("Deleted %s, with its bots"), name);
    if (rm_edit_commit(edit, _("Delete Area")))
        rm_area_choose_first(desk);
}

void rm_area_merge(RmDesk desk, int area, int into)
{
    if (area == into)
        return;
    g_autoptr(RmEdit) edit = edit_of_area(desk, area);
    forget(edit, area);
    if (rm_respawn_of(edit->grid, (uint8_t)into).x >= 0)
        rm_remove_all(edit, RM_CODE_RESPAWN, (uint8_t)area);
    repaint(edit, rm_area_colour(area), rm_area_colour(into));
    repaint(edit, rm_code_colour(RM_CODE_ANNOUNCEMENT, area),
            rm_code_colour(RM_CODE_ANNOUNCEMENT, into));
    if (rm_edit_commit(edit, _("Merge Areas")))
        rm_toolbox_set_area(desk.toolbox, into);
}
