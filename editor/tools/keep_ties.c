/* What bots, markers and pictures get from the cells round them: an area, and a respawn's facing.
 */
#include "editor/tools/keeping.h"

static gboolean is_tied(const RmGrid *grid, RmTie tie)
{
    return rm_area_at(grid, tie.cell.x, tie.cell.y) == tie.area;
}

/* By one cell of the area's floor: walled in if `sealed`, and else in place of floor of no area. */
static gboolean tie_by_floor(RmEdit *edit, RmTie tie, gboolean sealed)
{
    RmGrid *grid = edit->grid;
    /* What has just been painted is the last resort. */
    for (int i = 0; i < 16; i++) {
        RmPoint cell = rm_point_add(tie.cell, rm_steps[i % 8]);
        if (rm_region_contains(edit->touched, cell) != (i >= 8))
            continue;
        RmColour old = rm_colour_at(grid, cell);
        RmCodeId code = rm_meaning_of(old).code;
        gboolean suits = sealed ? rm_is_plain_wall(old)
                                : code == RM_CODE_INDOOR_FLOOR || code == RM_CODE_OUTDOOR_FLOOR;
        if (!suits || !rm_set_if_harmless(grid, cell, rm_area_colour(tie.area), tie.cell))
            continue;
        if (!is_tied(grid, tie) || (sealed && !rm_is_sealed(grid, cell))) {
            rm_grid_set(grid, cell.x, cell.y, old);
            continue;
        }
        g_autoptr(RmRegion) region = sealed ? NULL : rm_region_of_rect(rm_rect_of_cell(cell));
        rm_edit_wish_roof(edit, region,
                          code == RM_CODE_OUTDOOR_FLOOR ? RM_ROOF_SKY : RM_ROOF_ROOFED);
        return TRUE;
    }
    return FALSE;
}

/* New floor of another area, beside it, becomes floor of no area. */
static gboolean tie_by_yielding(RmEdit *edit, RmTie tie)
{
    RmGrid *trial = rm_grid_copy(edit->grid);
    for (int round = 0; round < 8 && !is_tied(trial, tie); round++) {
        uint8_t rival = rm_area_at(trial, tie.cell.x, tie.cell.y);
        gboolean yielded = FALSE;
        /* In the order in which they claim it. */
        for (int i = 0; i < 9 && rival != RM_NO_AREA && !yielded; i++) {
            RmPoint cell = {tie.cell.x - 1 + i / 3, tie.cell.y - 1 + i % 3};
            if (rm_colour_at(trial, cell) != rm_area_colour(rival))
                continue;
            gboolean sky = rm_region_contains(edit->roofs[RM_ROOF_SKY], cell);
            if (!rm_region_contains(edit->touched, cell))
                break;
            rm_grid_set(trial, cell.x, cell.y,
                        rm_code_colour(sky ? RM_CODE_OUTDOOR_FLOOR : RM_CODE_INDOOR_FLOOR, 0));
            yielded = TRUE;
        }
    }
    gboolean tied = is_tied(trial, tie);
    rm_grid_free(tied ? edit->grid : trial);
    edit->grid = tied ? trial : edit->grid;
    return tied;
}

/* Whether any floor that held it to the area is now another area's, or was sealed in a wall. */
static void survey_losses(const RmEdit *edit, RmTie tie, gboolean *repainted, gboolean *sealed)
{
    for (int step = 0; step < 8; step++) {
        RmPoint cell = rm_point_add(tie.cell, rm_steps[step]);
        RmColour now = rm_colour_at(edit->grid, cell);
        if (rm_colour_at(edit->before, cell) != rm_area_colour(tie.area) ||
            now == rm_area_colour(tie.area))
            continue;
        *repainted |= rm_meaning_of(now).code == RM_CODE_AREA_FLOOR;
        *sealed |= rm_is_sealed(edit->before, cell);
    }
}

void rm_refuse_cutting_off(RmEdit *edit, RmTie tie)
{
    g_autofree char *name = rm_area_name(rm_edit_level(edit), tie.area);
    rm_edit_refuse(edit, tie.cell, _("That would cut “%s” at %d, %d off from %s"),
                   _(rm_codes[rm_code_at(edit->grid, tie.cell)].name), tie.cell.x, tie.cell.y,
                   name);
}

void rm_tell_of_new_areas(RmEdit *edit, const RmRegion *things)
{
    int count = rm_region_size(things);
    RmPoint at = things ? (RmPoint){things->bounds.x, things->bounds.y} : RM_NO_CELL;
    uint8_t area = count == 1 ? rm_area_at(edit->grid, at.x, at.y) : RM_NO_AREA;
    if (things && area == RM_NO_AREA)
        rm_edit_tell(edit, things,
                     ngettext("The %d marked thing now belongs to another area",
                              "The %d marked things now belong to another area", count),
                     count);
    if (area == RM_NO_AREA)
        return;
    g_autofree char *name = rm_area_name(rm_edit_level(edit), area);
    rm_edit_tell(edit, things, _("“%s” at %d, %d now belongs to %s"),
                 _(rm_codes[rm_code_at(edit->grid, at)].name), at.x, at.y, name);
}

static gboolean is_picture(const RmEdit *edit, RmTie tie)
{
    return rm_code_has(rm_code_at(edit->grid, tie.cell), RM_TRAIT_SWITCHES);
}

/* Returns whether it goes to another area instead. */
static gboolean keep_tie(RmEdit *edit, RmTie tie)
{
    uint8_t now = rm_area_at(edit->grid, tie.cell.x, tie.cell.y);
    gboolean repainted = FALSE, was_sealed = FALSE;
    survey_losses(edit, tie, &repainted, &was_sealed);
    /* A room that is given to another area takes what is in it along. */
    if (now != RM_NO_AREA && (repainted || !is_picture(edit, tie)))
        return TRUE;
    if (is_picture(edit, tie) &&
        !((was_sealed || now != RM_NO_AREA) && tie_by_floor(edit, tie, TRUE)))
        tie_by_yielding(edit, tie);
    return FALSE;
}

void rm_keep_ties(RmEdit *edit)
{
    for (guint i = 0; i < edit->ties->len; i++) {
        RmTie tie = g_array_index(edit->ties, RmTie, i);
        if (!is_tied(edit->grid, tie) &&
            !(is_picture(edit, tie) && tie_by_floor(edit, tie, TRUE)) &&
            !tie_by_yielding(edit, tie))
            tie_by_floor(edit, tie, FALSE);
    }
    g_autoptr(RmRegion) cells = rm_bystanders(edit, rm_colour_has_traits,
                                              &(unsigned){RM_TRAIT_NEEDS_AREA | RM_TRAIT_SWITCHES});
    GArray *spans = rm_spans_new();
    RM_FOR_CELLS (cell, cells) {
        RmTie tie = {cell, rm_area_at(edit->before, cell.x, cell.y)};
        if (tie.area == RM_NO_AREA || edit->dissolved[tie.area])
            continue;
        if (!is_tied(edit->grid, tie) && keep_tie(edit, tie)) {
            rm_spans_add(spans, cell.y, cell.x, cell.x + 1);
            tie.area = rm_area_at(edit->grid, cell.x, cell.y);
        }
        g_array_append_val(edit->ties, tie);
    }
    /* Only now, because keeping one tie may have broken another. */
    for (guint i = 0; i < edit->ties->len && !edit->refused; i++)
        if (!is_tied(edit->grid, g_array_index(edit->ties, RmTie, i)))
            rm_refuse_cutting_off(edit, g_array_index(edit->ties, RmTie, i));
    g_autoptr(RmRegion) gone_along = rm_region_take(spans);
    rm_tell_of_new_areas(edit, gone_along);
}

/* To the right if it can be, else below, else anywhere that touches. */
static void add_second_cell(RmEdit *edit, RmPoint first)
{
    RmGrid *grid = edit->grid;
    uint8_t area = rm_area_at(grid, first.x, first.y);
    if (area == RM_NO_AREA || rm_respawn_faces_down(grid, first.x, first.y))
        return;
    static const int order[] = {0, 1, 4, 5, 2, 3, 6, 7};
    for (int i = 0; i < RM_LENGTH(order); i++) {
        RmPoint cell = rm_point_add(first, rm_steps[order[i]]);
        if (rm_colour_at(grid, cell) != rm_area_colour(area) ||
            !rm_set_if_harmless(grid, cell, rm_code_colour(RM_CODE_RESPAWN, 0), RM_NO_CELL))
            continue;
        if (rm_area_at(grid, cell.x, cell.y) == area)
            return;
        rm_grid_set(grid, cell.x, cell.y, rm_area_colour(area));
    }
    rm_edit_refuse(edit, first, "%s",
                   _("A respawn that faces down needs free area floor beside it"));
}

void rm_keep_facings(RmEdit *edit)
{
    g_autoptr(RmRegion) cells =
        rm_bystanders(edit, rm_colour_has_code, &(RmCodeId){RM_CODE_RESPAWN});
    RM_FOR_CELLS (cell, cells) {
        gboolean was_down = rm_respawn_faces_down(edit->before, cell.x, cell.y);
        if (was_down == rm_respawn_faces_down(edit->grid, cell.x, cell.y))
            continue;
        if (was_down)
            add_second_cell(edit, cell);
        else
            rm_edit_refuse(edit, cell, "%s", _("Two respawns cannot touch"));
    }
    for (guint i = 0; i < edit->facing_down->len; i++)
        add_second_cell(edit, g_array_index(edit->facing_down, RmPoint, i));
}
