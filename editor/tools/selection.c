#include "editor/tools/selection.h"

#include "editor/tools/keeping.h"
#include "editor/tools/pasting.h"

static bool is_locked(RmColour colour, const void *locked)
{
    return rm_layer_of(rm_meaning_of(colour).code) & *(const unsigned *)locked;
}

RmRegion *rm_selection_movable(RmDesk desk)
{
    const RmGrid *grid = rm_document_grid(desk.document);
    RmToolOptions options = rm_toolbox_options(desk.toolbox);
    g_autoptr(RmRegion) on_map =
        rm_region_within(rm_toolbox_selection(desk.toolbox), rm_grid_bounds(grid));
    g_autoptr(RmRegion) whole = rm_with_whole_respawns(grid, on_map);
    g_autoptr(RmRegion) held = rm_region_select(
        grid, whole, is_locked, &(unsigned){options.locked | options.hidden}, RM_NO_BUDGET);
    return rm_region_subtract(whole, held);
}

static RmRegion *require_selection(RmDesk desk)
{
    RmRegion *region = rm_selection_movable(desk);
    if (!region)
        rm_toolbox_tell(desk.toolbox,
                        rm_toolbox_selection(desk.toolbox) ? rm_locked_notice()
                                                           : _("Select some cells first"),
                        NULL);
    return region;
}

static RmClip *clip_of(RmDesk desk, const RmRegion *region)
{
    return region ? rm_clip_of(rm_document_grid(desk.document),
                               rm_document_level_settings(desk.document), region)
                  : NULL;
}

RmClip *rm_selection_copy(RmDesk desk)
{
    g_autoptr(RmRegion) region = require_selection(desk);
    return clip_of(desk, region);
}

static RmFloating *still_floating(RmDesk desk)
{
    RmFloating *floating = rm_toolbox_floating(desk.toolbox);
    return floating && floating->result == rm_document_draft(desk.document) ? floating : NULL;
}

RmFloating *rm_selection_float(RmDesk desk)
{
    if (still_floating(desk))
        return rm_floating_ref(still_floating(desk));
    g_autoptr(RmRegion) region = require_selection(desk);
    g_autoptr(RmClip) clip = clip_of(desk, region);
    return clip ? rm_floating_new((RmFloating){rm_document_draft(desk.document), region, clip,
                                               .corner = {region->bounds.x, region->bounds.y}})
                : NULL;
}

RmEdit *rm_lifting(RmDesk desk, const RmFloating *floating)
{
    RmEdit *edit = rm_edit_new_from(desk, floating->base);
    edit->moving = floating->origin != NULL;
    if (floating->origin)
        rm_lift(edit, floating->origin);
    return edit;
}

gboolean rm_selection_delete(RmDesk desk, const char *step_name)
{
    g_autoptr(RmRegion) region = require_selection(desk);
    if (!region)
        return FALSE;
    RmFloating *floating = still_floating(desk);
    g_autoptr(RmEdit) edit = rm_lifting(
        desk, floating ? floating : &(RmFloating){rm_document_draft(desk.document), region});
    return rm_edit_commit(edit, step_name);
}

/* Rooms that have become new areas are what the designer will want to name. */
static void choose_pasted_area(RmDesk desk, const RmEdit *edit)
{
    for (int area = 0; area < RM_AREAS; area++)
        if (edit->relit[area]) {
            rm_toolbox_set_area(desk.toolbox, area);
            return;
        }
}

gboolean rm_put_down(RmDesk desk, RmFloating floating, const char *step_name)
{
    const RmRegion *origin = floating.origin;
    gboolean is_home =
        origin && !floating.turned &&
        rm_points_equal(floating.corner, (RmPoint){origin->bounds.x, origin->bounds.y});
    g_autoptr(RmEdit) edit =
        is_home ? rm_edit_new_from(desk, floating.base) : rm_lifting(desk, &floating);
    edit->continues = floating.result != NULL;
    if (!is_home)
        rm_paste(edit, floating.clip, floating.corner, floating.as_new_areas);
    if (!rm_edit_commit(edit, step_name))
        return FALSE;
    floating.result = rm_document_draft(desk.document);
    g_autoptr(RmFloating) kept = rm_floating_new(floating);
    rm_toolbox_select(desk.toolbox, is_home ? origin : edit->placed);
    rm_toolbox_set_floating(desk.toolbox, kept);
    choose_pasted_area(desk, edit);
    return TRUE;
}

void rm_selection_move(RmDesk desk, RmPoint by)
{
    g_autoptr(RmFloating) floating = by.x || by.y ? rm_selection_float(desk) : NULL;
    if (!floating)
        return;
    RmFloating moved = *floating;
    moved.corner = rm_point_add(moved.corner, by);
    rm_put_down(desk, moved, _("Move"));
}

static void transform_all(RmDesk desk, const RmTransform *transforms, int count,
                          const char *step_name)
{
    RmClip *in_hand = rm_toolbox_clip(desk.toolbox);
    g_autoptr(RmFloating) floating = in_hand ? NULL : rm_selection_float(desk);
    if (!in_hand && !floating)
        return;
    g_autoptr(RmClip) clip = rm_clip_ref(in_hand ? in_hand : floating->clip);
    for (int i = 0; i < count; i++) {
        g_autoptr(RmClip) before = clip;
        clip = rm_clip_transformed(before, transforms[i]);
    }
    if (in_hand) {
        rm_toolbox_hold_clip(desk.toolbox, clip, rm_toolbox_clip_repeats(desk.toolbox));
        return;
    }
    RmFloating turned = *floating;
    turned.corner.x += (floating->clip->cells->width - clip->cells->width) / 2;
    turned.corner.y += (floating->clip->cells->height - clip->cells->height) / 2;
    turned.clip = clip;
    turned.turned = TRUE;
    turned.result = NULL; /* each turn is a step of its own */
    rm_put_down(desk, turned, step_name);
}

void rm_selection_transform(RmDesk desk, RmTransform transform)
{
    transform_all(desk, &transform, 1, transform <= RM_FLIP_DOWN ? _("Flip") : _("Rotate"));
}

void rm_selection_turn_about(RmDesk desk)
{
    transform_all(desk, (RmTransform[]){RM_FLIP_ACROSS, RM_FLIP_DOWN}, 2, _("Rotate"));
}

void rm_take_up_clip(RmDesk desk, RmClip *clip, gboolean repeat)
{
    RmToolOptions options = rm_toolbox_options(desk.toolbox);
    options.paste_as_new_areas = rm_clip_has_whole_area(clip);
    rm_toolbox_set_options(desk.toolbox, options);
    rm_toolbox_select(desk.toolbox, NULL);
    rm_toolbox_hold_clip(desk.toolbox, clip, repeat);
}
