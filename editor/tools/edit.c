#include "editor/tools/edit.h"

#include "editor/tools/keeping.h"

RmEdit *rm_edit_new(RmDesk desk)
{
    return rm_edit_new_from(desk, rm_document_draft(desk.document));
}

RmEdit *rm_edit_new_from(RmDesk desk, RmDraft *draft)
{
    const RmGrid *grid = draft->sheets[rm_document_level(desk.document)]->grid;
    RmToolOptions options = rm_toolbox_options(desk.toolbox);
    RmEdit *edit = g_new(RmEdit, 1);
    *edit = (RmEdit){
        .desk = desk,
        .draft = rm_draft_ref(draft),
        .before = grid,
        .grid = rm_grid_copy(grid),
        .settings = rm_settings_ref(draft->settings),
        .locked = options.locked | options.hidden,
        .ties = g_array_new(FALSE, FALSE, sizeof(RmTie)),
        .facing_down = g_array_new(FALSE, FALSE, sizeof(RmPoint)),
    };
    return edit;
}

void rm_edit_free(RmEdit *edit)
{
    rm_draft_unref(edit->draft);
    rm_grid_free(edit->grid);
    rm_settings_unref(edit->settings);
    rm_region_unref(edit->touched);
    rm_region_unref(edit->placed);
    rm_region_unref(edit->beside);
    for (int roof = 0; roof < RM_ROOF_COUNT; roof++)
        rm_region_unref(edit->roofs[roof]);
    g_array_unref(edit->ties);
    g_array_unref(edit->facing_down);
    g_free(edit->notice);
    rm_region_unref(edit->marked);
    g_free(edit);
}

static void include(RmRegion **whole, const RmRegion *part)
{
    rm_region_replace(whole, rm_region_union(*whole, part));
}

typedef struct {
    unsigned locked;
    RmColour colour;
} Painting;

static bool is_forbidden(RmColour colour, const void *data)
{
    const Painting *painting = data;
    return colour != painting->colour &&
           rm_layers_forbid(painting->locked, colour, painting->colour);
}

static bool is_roof_wall(RmColour colour, const void *unused)
{
    return colour == rm_code_colour(RM_CODE_ROOF_WALL, 0);
}

void rm_edit_paint(RmEdit *edit, const RmRegion *region, RmColour colour)
{
    g_autoptr(RmRegion) free_cells = rm_region_within(region, rm_grid_bounds(edit->grid));
    g_autoptr(RmRegion) held =
        edit->locked ? rm_region_select(edit->grid, free_cells, is_forbidden,
                                        &(Painting){edit->locked, colour}, RM_NO_BUDGET)
                     : NULL;
    rm_region_replace(&free_cells, rm_region_subtract(free_cells, held));
    if (held && !free_cells)
        rm_edit_tell(edit, NULL, "%s", rm_locked_notice());
    /* To the designer, a roof edge is a wall already. */
    if (colour == rm_code_colour(RM_CODE_WALL, 0) && !edit->literal) {
        g_autoptr(RmRegion) edges =
            rm_region_select(edit->grid, free_cells, is_roof_wall, NULL, RM_NO_BUDGET);
        rm_region_replace(&free_cells, rm_region_subtract(free_cells, edges));
    }
    rm_region_fill(free_cells, edit->grid, colour);
    include(&edit->touched, free_cells);
}

void rm_edit_set(RmEdit *edit, RmPoint cell, RmColour colour)
{
    g_autoptr(RmRegion) region = rm_region_of_rect(rm_rect_of_cell(cell));
    rm_edit_paint(edit, region, colour);
}

static bool is_not_plain_floor(RmColour colour, const void *unused)
{
    return !rm_is_plain_floor(colour);
}

/* It looks at the map as it was, so that going over a cell twice is going over it once. */
void rm_edit_erase(RmEdit *edit, const RmRegion *region)
{
    g_autoptr(RmRegion) whole = rm_with_whole_respawns(edit->before, region);
    g_autoptr(RmRegion) cells =
        rm_region_select(edit->grid, whole, is_not_plain_floor, NULL, RM_NO_BUDGET);
    RM_FOR_CELLS (cell, cells) {
        RmColour colour = rm_colour_at(edit->before, cell);
        RmColour floor = rm_colour_is_thing(colour, NULL)
                             ? rm_without_thing(edit->before, cell)
                             : rm_floor_beneath(edit->before, cell.x, cell.y);
        if (edit->locked & rm_layer_of(rm_meaning_of(colour).code)) {
            rm_edit_tell(edit, NULL, "%s", rm_locked_notice());
            continue;
        }
        uint8_t area = rm_target_area_at(edit->before, cell.x, cell.y);
        if (area != RM_NO_AREA &&
            (colour == rm_light_marker(RM_LIGHT_DIM) || colour == rm_light_marker(RM_LIGHT_DARK)))
            rm_edit_wish_light(edit, area, RM_LIGHT_NORMAL);
        rm_grid_set(edit->grid, cell.x, cell.y, floor);
    }
    include(&edit->touched, cells);
}

void rm_edit_roof(RmEdit *edit, const RmRegion *region, RmRoof roof)
{
    RmColour indoor = rm_code_colour(RM_CODE_INDOOR_FLOOR, 0),
             outdoor = rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0);
    g_autoptr(RmRegion) swapped = rm_region_select(
        edit->grid, region, rm_colour_is, roof == RM_ROOF_SKY ? &indoor : &outdoor, RM_NO_BUDGET);
    rm_edit_paint(edit, swapped, roof == RM_ROOF_SKY ? outdoor : indoor);
    g_autoptr(RmRegion) others = rm_region_subtract(region, swapped);
    rm_edit_wish_roof(edit, others, roof);
    g_autoptr(RmRegion) goals = rm_region_select(edit->grid, region, rm_colour_has_code,
                                                 &(RmCodeId){RM_CODE_GOAL}, RM_NO_BUDGET);
    if (goals && roof == RM_ROOF_ROOFED)
        rm_edit_tell(edit, goals, "%s", _("The goal is always under the sky"));
}

void rm_edit_wish_roof(RmEdit *edit, const RmRegion *region, RmRoof roof)
{
    g_autoptr(RmRegion) on_map = rm_region_within(region, rm_grid_bounds(edit->grid));
    include(&edit->roofs[roof], on_map);
}

void rm_edit_wish_light(RmEdit *edit, int area, RmAreaLight light)
{
    edit->relit[area] = TRUE;
    edit->lights[area] = light;
}

const RmLevelSettings *rm_edit_level(const RmEdit *edit)
{
    return edit->settings->levels->pdata[rm_document_level(edit->desk.document)];
}

void rm_edit_set_area_key(RmEdit *edit, int area, const char *key, const char *value)
{
    g_autofree char *section = rm_level_section(rm_edit_level(edit), area);
    g_autoptr(GError) error = NULL;
    RmSettings *changed = rm_settings_with(edit->settings, section, key, value, &error);
    if (!changed) {
        rm_edit_refuse(edit, RM_NO_CELL, "%s", error->message);
        return;
    }
    rm_settings_unref(edit->settings);
    edit->settings = changed;
}

void rm_edit_set_area_style(RmEdit *edit, int area, int wall_style)
{
    g_autofree char *value =
        wall_style == rm_usual_wall_style(area) ? NULL : g_strdup_printf("%d", wall_style);
    if (wall_style != rm_edit_level(edit)->areas[area].wall_style)
        rm_edit_set_area_key(edit, area, "walls", value);
}

void rm_edit_refuse(RmEdit *edit, RmPoint cell, const char *format, ...)
{
    if (edit->refused)
        return;
    edit->refused = TRUE;
    va_list arguments;
    va_start(arguments, format);
    g_free(edit->notice);
    edit->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    rm_region_replace(&edit->marked, cell.x < 0 ? NULL : rm_region_of_rect(rm_rect_of_cell(cell)));
}

void rm_edit_tell(RmEdit *edit, const RmRegion *marked, const char *format, ...)
{
    if (edit->refused)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    include(&edit->marked, marked);
    if (edit->notice && strstr(edit->notice, line))
        return;
    g_autofree char *earlier = edit->notice;
    edit->notice = earlier ? g_strconcat(earlier, "\n", line, NULL) : g_steal_pointer(&line);
}

const char *rm_locked_notice(void)
{
    return _("That is locked or hidden. The eye button frees it");
}

static void tell_of_losses(RmEdit *edit)
{
    const struct {
        RmCodeId code;
        const char *notice;
    } needs[] = {{RM_CODE_START, _("The level has no start now")},
                 {RM_CODE_GOAL, _("The level has no goal now")}};
    for (int i = 0; i < RM_LENGTH(needs); i++) {
        RmColour colour = rm_code_colour(needs[i].code, 0);
        if (rm_grid_find_next_lost(edit->before, edit->grid, colour, &(RmPoint){-1, 0}) &&
            !rm_grid_find_next(edit->grid, colour, &(RmPoint){-1, 0}))
            rm_edit_tell(edit, NULL, "%s", needs[i].notice);
    }
}

gboolean rm_edit_repair(RmEdit *edit)
{
    static void (*const repairs[])(RmEdit * edit) = {
        rm_drop_stray_markers,   rm_keep_ties,  rm_keep_facings, rm_keep_lights,
        rm_keep_picture_numbers, rm_keep_roofs, tell_of_losses,
    };
    g_autoptr(RmRegion) around = edit->literal ? NULL : rm_region_grown(edit->touched);
    rm_region_replace(&edit->beside, rm_region_subtract(around, edit->placed));
    for (int i = 0; i < RM_LENGTH(repairs) && !edit->refused && !edit->literal; i++)
        repairs[i](edit);
    edit->literal = TRUE;
    return !edit->refused;
}

gboolean rm_edit_commit(RmEdit *edit, const char *name)
{
    RmDocument *document = edit->desk.document;
    if (rm_edit_repair(edit)) {
        RmRect place = {0};
        const RmRegion *parts[] = {edit->touched, edit->roofs[RM_ROOF_ROOFED],
                                   edit->roofs[RM_ROOF_SKY]};
        for (int i = 0; i < RM_LENGTH(parts); i++)
            place = parts[i] ? rm_rect_union(place, parts[i]->bounds) : place;
        int level = rm_document_level(document);
        RmSheet *old = edit->draft->sheets[level];
        g_autoptr(RmSheet) sheet = rm_grid_equal(edit->grid, old->grid)
                                       ? rm_sheet_ref(old)
                                       : rm_sheet_new(old->name, rm_grid_copy(edit->grid));
        g_autoptr(RmDraft) draft = rm_draft_with(edit->draft, edit->settings, level, sheet);
        rm_document_change(document, (RmChange){name, draft, level, place, edit->continues});
    }
    rm_toolbox_tell(edit->desk.toolbox, edit->notice, edit->marked);
    return !edit->refused;
}
