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
                        rm_toolbox_selection(desk.toolbox) ? _("That layer is locked or hidden")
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

gboolean rm_selection_delete(RmDesk desk, const char *step_name)
{
    g_autoptr(RmRegion) region = require_selection(desk);
    if (!region)
        return FALSE;
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    rm_lift(edit, region);
    return rm_edit_commit(edit, step_name);
}

/* Keeps the clip's middle where the region's was, moved by `by`. */
static void put_back(RmDesk desk, const RmRegion *region, const RmClip *clip, RmPoint by,
                     const char *step_name)
{
    RmRect bounds = region->bounds;
    RmPoint corner = {bounds.x + (bounds.width - clip->cells->width) / 2 + by.x,
                      bounds.y + (bounds.height - clip->cells->height) / 2 + by.y};
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->moving = TRUE;
    rm_lift(edit, region);
    rm_paste(edit, clip, corner, FALSE);
    if (rm_edit_commit(edit, step_name))
        rm_toolbox_select(desk.toolbox, edit->placed);
}

void rm_selection_move(RmDesk desk, RmPoint by)
{
    g_autoptr(RmRegion) region = require_selection(desk);
    g_autoptr(RmClip) clip = clip_of(desk, region);
    if (clip && (by.x || by.y))
        put_back(desk, region, clip, by, _("Move"));
}

static void transform_all(RmDesk desk, const RmTransform *transforms, int count,
                          const char *step_name)
{
    RmClip *in_hand = rm_toolbox_clip(desk.toolbox);
    g_autoptr(RmRegion) region = in_hand ? NULL : require_selection(desk);
    g_autoptr(RmClip) clip = in_hand ? rm_clip_ref(in_hand) : clip_of(desk, region);
    for (int i = 0; clip && i < count; i++) {
        g_autoptr(RmClip) before = clip;
        clip = rm_clip_transformed(before, transforms[i]);
    }
    if (in_hand)
        rm_toolbox_hold_clip(desk.toolbox, clip, rm_toolbox_clip_repeats(desk.toolbox));
    else if (clip)
        put_back(desk, region, clip, (RmPoint){0, 0}, step_name);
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
