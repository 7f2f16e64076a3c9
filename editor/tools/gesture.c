#include "editor/tools/gesture.h"

#include "editor/tools/pasting.h"
#include "editor/tools/placing.h"
#include "editor/tools/room.h"
#include "editor/tools/selection.h"
#include "editor/tools/shapes.h"

enum {
    PREVIEW_SPANS = 20000,
    PREVIEW_CLIP_CELLS = 100000,
    /* Nothing that a gesture draws reaches further than this beyond the map. */
    OVERSHOOT = RM_MAP_MAX_SIZE,
};

struct RmGesture {
    RmDesk desk;
    RmTool tool;
    RmBrush brush;
    RmToolOptions options;
    RmCombine combine;
    RmPoint from, at;
    gboolean has_moved;
    RmRegion *trail;  /* of the pencil or eraser */
    RmRegion *lifted; /* the selection, if it is being dragged */
    RmClip *clip;
    RmFloating *floating; /* either of those two, for the preview */
    RmPreview preview;
    RmRegion *previewed; /* what a fill's preview covers */
    gboolean preview_is_current;
};

static const RmGrid *grid_of(const RmGesture *gesture)
{
    return rm_document_grid(gesture->desk.document);
}

static RmPoint within_reach(RmPoint at)
{
    return (RmPoint){CLAMP(at.x, -OVERSHOOT, RM_MAP_MAX_SIZE + OVERSHOOT),
                     CLAMP(at.y, -OVERSHOOT, RM_MAP_MAX_SIZE + OVERSHOOT)};
}

static void extend_trail(RmGesture *gesture, RmPoint to)
{
    if (gesture->tool != RM_TOOL_PENCIL && gesture->tool != RM_TOOL_ERASER)
        return;
    g_autoptr(RmRegion) line = rm_shape_line(gesture->at, to, gesture->options.size);
    rm_region_replace(&gesture->trail, rm_region_union(gesture->trail, line));
}

RmGesture *rm_gesture_begin(RmDesk desk, RmTool tool, RmPoint at, RmCombine combine)
{
    at = within_reach(at);
    RmGesture *gesture = g_new(RmGesture, 1);
    *gesture = (RmGesture){
        desk, tool, rm_toolbox_brush(desk.toolbox), rm_toolbox_options(desk.toolbox), combine,
        at,   at};
    if (tool == RM_TOOL_PASTE)
        gesture->clip = rm_clip_ref(rm_toolbox_clip(desk.toolbox));
    if (rm_tools[tool].traits & RM_TOOL_SELECTS && combine == RM_COMBINE_REPLACE &&
        rm_region_contains(rm_toolbox_selection(desk.toolbox), at))
        gesture->lifted = rm_selection_movable(desk);
    /* The right button erases one cell, unless the tool in hand shows a size. */
    if (!(rm_tools[rm_toolbox_tool(desk.toolbox)].traits & RM_TOOL_HAS_SIZE))
        gesture->options.size = 1;
    extend_trail(gesture, at);
    return gesture;
}

void rm_gesture_move(RmGesture *gesture, RmPoint to)
{
    to = within_reach(to);
    if (rm_points_equal(to, gesture->at))
        return;
    extend_trail(gesture, to);
    gesture->at = to;
    gesture->has_moved = TRUE;
    gesture->preview_is_current &= rm_region_contains(gesture->previewed, to);
}

static RmRegion *filled_cells(const RmGesture *gesture, RmRect within, int budget)
{
    const RmGrid *grid = grid_of(gesture);
    uint8_t area = rm_area_at(grid, gesture->at.x, gesture->at.y);
    if (gesture->tool == RM_TOOL_FILL)
        return (gesture->brush.roof ? rm_shape_ground : rm_shape_flood)(grid, gesture->at, budget);
    if (gesture->brush.roof && area != RM_NO_AREA && budget == RM_NO_BUDGET)
        return rm_shape_area(grid, area, FALSE);
    const RmRegion *selection = rm_toolbox_selection(gesture->desk.toolbox);
    g_autoptr(RmRegion) among =
        selection ? rm_region_within(selection, within) : rm_region_of_rect(within);
    return rm_shape_all_like(grid, gesture->at, among, budget);
}

static RmRegion *painted_cells(const RmGesture *gesture, RmRect within, int budget)
{
    RmRect rect = rm_rect_between(gesture->from, gesture->at);
    RmTool tool = gesture->tool;
    if (tool == RM_TOOL_FILL || tool == RM_TOOL_REPLACE)
        return filled_cells(gesture, within, budget);
    /* Half a roof over a rectangle's rim could not be. */
    gboolean filled = gesture->options.filled || gesture->brush.roof;
    g_autoptr(RmRegion) shape =
        tool == RM_TOOL_LINE ? rm_shape_line(gesture->from, gesture->at, gesture->options.size)
        : tool == RM_TOOL_RECTANGLE ? rm_shape_rectangle(rect, filled)
        : tool == RM_TOOL_ELLIPSE   ? rm_shape_ellipse(rect, filled)
                                    : rm_region_ref(gesture->trail);
    return gesture->brush.roof ? rm_shape_from_wall_to_wall(grid_of(gesture), shape)
                               : rm_region_ref(shape);
}

static RmRegion *new_selection(const RmGesture *gesture, int budget)
{
    const RmGrid *grid = grid_of(gesture);
    uint8_t area = rm_target_area_at(grid, gesture->at.x, gesture->at.y);
    g_autoptr(RmRegion) chosen = NULL;
    if (gesture->tool == RM_TOOL_SELECT)
        chosen = rm_region_of_rect(rm_rect_intersection(rm_rect_between(gesture->from, gesture->at),
                                                        rm_grid_bounds(grid)));
    else if (gesture->tool == RM_TOOL_WAND)
        chosen = rm_shape_flood(grid, gesture->at, budget);
    else if (area != RM_NO_AREA && budget == RM_NO_BUDGET)
        chosen = rm_shape_area(grid, area, TRUE);
    const RmRegion *old =
        gesture->combine == RM_COMBINE_REPLACE ? NULL : rm_toolbox_selection(gesture->desk.toolbox);
    return (gesture->combine == RM_COMBINE_SUBTRACT ? rm_region_subtract : rm_region_union)(old,
                                                                                            chosen);
}

static RmPoint clip_corner(const RmGesture *gesture)
{
    return (RmPoint){gesture->at.x - gesture->clip->cells->width / 2,
                     gesture->at.y - gesture->clip->cells->height / 2};
}

static RmPoint dragged_by(const RmGesture *gesture)
{
    return (RmPoint){gesture->at.x - gesture->from.x, gesture->at.y - gesture->from.y};
}

/* A click on a respawn turns it. */
static void place(const RmGesture *gesture, RmEdit *edit)
{
    RmBrush brush = gesture->brush;
    RmPoint at = gesture->at;
    if (rm_meaning_of(brush.colour).code == RM_CODE_RESPAWN &&
        rm_colour_at(edit->grid, gesture->from) == brush.colour) {
        brush.facing_down = rm_respawn_faces_down(edit->grid, gesture->from.x, gesture->from.y) ^
                            !gesture->has_moved;
        RmPoint first = rm_respawn_of(edit->grid, rm_area_at(edit->grid, at.x, at.y));
        at = !gesture->has_moved && ABS(first.x - at.x) <= 1 && ABS(first.y - at.y) <= 1 &&
                     first.x >= 0
                 ? first
                 : at;
    }
    rm_place(edit, brush, at);
}

/* The finest eraser also takes specks of floor. A broad one would nibble at every border. */
static void erase(const RmGesture *gesture, RmEdit *edit)
{
    const RmGrid *before = edit->before;
    GArray *specks = rm_spans_new();
    RM_FOR_CELLS (cell, (gesture->options.size == 1 ? gesture->trail : NULL))
        if (rm_is_plain_floor(rm_colour_at(before, cell)) &&
            rm_floor_beneath(before, cell.x, cell.y) != rm_colour_at(before, cell))
            rm_spans_add(specks, cell.y, cell.x, cell.x + 1);
    g_autoptr(RmRegion) region = rm_region_take(specks);
    RM_FOR_CELLS (cell, region)
        rm_edit_set(edit, cell, rm_floor_beneath(before, cell.x, cell.y));
    rm_edit_erase(edit, gesture->trail);
}

/* Returns the cells painted, where the tool has a shape. */
static RmRegion *draw(const RmGesture *gesture, RmEdit *edit, RmRect within, int budget)
{
    if (gesture->tool == RM_TOOL_ERASER) {
        erase(gesture, edit);
        return NULL;
    }
    if (rm_brush_is_placed(gesture->brush)) {
        place(gesture, edit);
        return NULL;
    }
    RmRegion *cells = painted_cells(gesture, within, budget);
    if (gesture->brush.roof)
        rm_edit_roof(edit, cells, gesture->brush.roof);
    else
        rm_edit_paint(edit, cells, gesture->brush.colour);
    return cells;
}

/* NULL if only its outline is shown. */
static RmEdit *preview_clip(RmGesture *gesture)
{
    const RmRegion *shape = gesture->lifted ? gesture->lifted : gesture->clip->region;
    RmPoint by = gesture->lifted ? dragged_by(gesture) : clip_corner(gesture);
    gesture->preview.outline = rm_region_moved(shape, by);
    gesture->preview.is_selection = TRUE;
    if (shape->bounds.width * shape->bounds.height > PREVIEW_CLIP_CELLS ||
        (gesture->lifted && !gesture->has_moved))
        return NULL;
    if (!gesture->floating)
        gesture->floating =
            gesture->lifted
                ? rm_selection_float(gesture->desk)
                : rm_floating_new((RmFloating){rm_document_draft(gesture->desk.document),
                                               .clip = gesture->clip});
    RmEdit *edit = rm_lifting(gesture->desk, gesture->floating);
    rm_paste_cells(edit, gesture->floating->clip, rm_point_add(gesture->floating->corner, by));
    return edit;
}

static void forget_preview(RmGesture *gesture)
{
    rm_grid_free(gesture->preview.grid);
    rm_region_unref(gesture->preview.outline);
    rm_region_replace(&gesture->previewed, NULL);
    gesture->preview = (RmPreview){0};
}

const RmPreview *rm_gesture_preview(RmGesture *gesture, RmRect visible)
{
    RmPreview *preview = &gesture->preview;
    RmTool tool = gesture->tool;
    if (gesture->preview_is_current || tool == RM_TOOL_PICKER)
        return preview;
    forget_preview(gesture);
    gesture->preview_is_current = TRUE;
    if (tool == RM_TOOL_ROOM || (tool == RM_TOOL_SELECT && !gesture->lifted) ||
        rm_tools[tool].traits & RM_TOOL_CAN_FILL || tool == RM_TOOL_LINE)
        preview->extent = rm_rect_between(gesture->from, gesture->at);
    if (gesture->lifted || tool == RM_TOOL_PASTE) {
        g_autoptr(RmEdit) pasted = preview_clip(gesture);
        preview->grid = pasted ? rm_grid_copy(pasted->grid) : NULL;
        return preview;
    }
    g_autoptr(RmEdit) edit = rm_edit_new(gesture->desk);
    if (rm_tools[tool].traits & RM_TOOL_SELECTS) {
        preview->outline = new_selection(gesture, PREVIEW_SPANS);
        preview->is_selection = TRUE;
    } else if (tool == RM_TOOL_ROOM) {
        rm_build_room(edit, preview->extent, gesture->options);
    } else {
        g_autoptr(RmRegion) cells = draw(gesture, edit, visible, PREVIEW_SPANS);
        gboolean fills = tool == RM_TOOL_FILL || tool == RM_TOOL_REPLACE;
        preview->outline = gesture->brush.roof || fills ? rm_region_ref(cells) : NULL;
        gesture->previewed = fills ? rm_region_ref(cells) : NULL;
    }
    preview->grid = edit->refused ? NULL : rm_grid_copy(edit->grid);
    return preview;
}

static void finish_drawing(const RmGesture *gesture)
{
    g_autoptr(RmEdit) edit = rm_edit_new(gesture->desk);
    rm_region_unref(draw(gesture, edit, rm_grid_bounds(edit->grid), RM_NO_BUDGET));
    RmPoint at = gesture->at;
    gboolean erasing = gesture->tool == RM_TOOL_ERASER;
    if (erasing && !edit->touched && rm_grid_contains(edit->grid, at.x, at.y))
        rm_edit_tell(edit, NULL, "%s",
                     _("There is only floor here. To change it, paint another floor over it"));
    else if (!erasing && !gesture->brush.roof && !rm_takes_effect_at(edit->grid, at.x, at.y))
        rm_edit_tell(edit, NULL, "%s", _("This does nothing until it has area floor beside it"));
    gboolean named_by_brush = gesture->tool == RM_TOOL_PENCIL || rm_brush_is_placed(gesture->brush);
    g_autofree char *name = erasing ? g_strdup(_("Erase"))
                            : named_by_brush
                                ? g_strdup(rm_brush_name(gesture->brush))
                                : g_strdup_printf(_("%s: %s"), _(rm_tools[gesture->tool].name),
                                                  rm_brush_name(gesture->brush));
    rm_edit_commit(edit, name);
}

static void finish_room(const RmGesture *gesture)
{
    g_autoptr(RmEdit) edit = rm_edit_new(gesture->desk);
    uint8_t area =
        rm_build_room(edit, rm_rect_between(gesture->from, gesture->at), gesture->options);
    g_autofree char *area_name =
        area == RM_NO_AREA ? NULL : rm_area_name(rm_edit_level(edit), area);
    g_autofree char *name =
        area_name ? g_strdup_printf(_("%s: %s"), _("Room"), area_name) : g_strdup(_("Room"));
    if (rm_edit_commit(edit, name) && area != RM_NO_AREA)
        rm_toolbox_set_area(gesture->desk.toolbox, area);
}

static void finish_pasting(const RmGesture *gesture)
{
    RmToolbox *toolbox = gesture->desk.toolbox;
    RmFloating floating = {rm_document_draft(gesture->desk.document), .clip = gesture->clip,
                           .as_new_areas = gesture->options.paste_as_new_areas,
                           clip_corner(gesture)};
    gboolean repeats = rm_toolbox_clip_repeats(toolbox);
    if (!rm_put_down(gesture->desk, floating, repeats ? _("Stamp") : _("Paste")))
        return;
    if (repeats)
        rm_toolbox_select(toolbox, NULL);
    else
        rm_toolbox_set_tool(toolbox, RM_TOOL_SELECT);
}

static void finish_selecting(const RmGesture *gesture)
{
    if (gesture->lifted && gesture->has_moved) {
        rm_selection_move(gesture->desk, dragged_by(gesture));
        return;
    }
    /* A click on bare floor selects nothing; on anything else, that cell. */
    gboolean clears = gesture->tool == RM_TOOL_SELECT && !gesture->has_moved &&
                      gesture->combine == RM_COMBINE_REPLACE &&
                      rm_is_plain_floor(rm_colour_at(grid_of(gesture), gesture->at));
    g_autoptr(RmRegion) selection = clears ? NULL : new_selection(gesture, RM_NO_BUDGET);
    rm_toolbox_select(gesture->desk.toolbox, selection);
    uint8_t area = rm_target_area_at(grid_of(gesture), gesture->at.x, gesture->at.y);
    if (gesture->tool == RM_TOOL_SELECT_AREA && area != RM_NO_AREA)
        rm_toolbox_set_area(gesture->desk.toolbox, area);
}

static void finish(const RmGesture *gesture)
{
    if (gesture->tool == RM_TOOL_PICKER)
        rm_toolbox_pick(gesture->desk.toolbox, grid_of(gesture), gesture->at);
    else if (gesture->tool == RM_TOOL_PASTE)
        finish_pasting(gesture);
    else if (gesture->tool == RM_TOOL_ROOM)
        finish_room(gesture);
    else if (rm_tools[gesture->tool].traits & RM_TOOL_SELECTS)
        finish_selecting(gesture);
    else
        finish_drawing(gesture);
}

void rm_gesture_apply(const RmGesture *gesture, RmDesk desk)
{
    RmGesture there = *gesture;
    there.desk = desk;
    finish(&there);
}

void rm_gesture_free(RmGesture *gesture)
{
    forget_preview(gesture);
    rm_region_unref(gesture->trail);
    rm_region_unref(gesture->lifted);
    rm_floating_unref(gesture->floating);
    g_clear_pointer(&gesture->clip, rm_clip_unref);
    g_free(gesture);
}
