#include "editor/tools/pasting.h"

#include "editor/tools/keeping.h"

/* The commonest plain floor beside the region, or wall if that is nearly all there is. */
static RmColour surroundings(const RmGrid *grid, const RmRegion *region)
{
    g_autoptr(RmRegion) grown = rm_region_grown(region);
    g_autoptr(RmRegion) rim = rm_region_subtract(grown, region);
    rm_region_replace(&rim, rm_region_within(rim, rm_grid_bounds(grid)));
    int counts[RM_AREAS + 2] = {0}, walls = 0, best = RM_AREAS + 1;
    RmMeaningCache meanings = {0};
    RM_FOR_CELLS (cell, rim) {
        RmMeaning meaning = rm_meaning_cached(&meanings, rm_colour_at(grid, cell));
        walls += rm_code_has(meaning.code, RM_TRAIT_WALL);
        if (!rm_is_plain_floor(rm_colour_at(grid, cell)))
            continue;
        int kind = meaning.code == RM_CODE_AREA_FLOOR
                       ? meaning.number
                       : RM_AREAS + (meaning.code == RM_CODE_OUTDOOR_FLOOR);
        best = ++counts[kind] > counts[best] ? kind : best;
    }
    if (walls > 6 * counts[best])
        return rm_code_colour(RM_CODE_WALL, 0);
    return best < RM_AREAS
               ? rm_area_colour(best)
               : rm_code_colour(best == RM_AREAS ? RM_CODE_INDOOR_FLOOR : RM_CODE_OUTDOOR_FLOOR, 0);
}

static bool is_ground(RmColour colour, const void *unused)
{
    RmCodeId code = rm_meaning_of(colour).code;
    return rm_is_plain_wall(colour) || rm_code_has(code, RM_TRAIT_FLOOR);
}

void rm_lift(RmEdit *edit, const RmRegion *region)
{
    g_autoptr(RmRegion) ground = rm_region_select(edit->grid, region, is_ground, NULL, 1);
    if (ground) {
        RmColour left = surroundings(edit->grid, region);
        gboolean is_locked = edit->locked & rm_layer_of(rm_meaning_of(left).code);
        rm_edit_paint(edit, region, is_locked ? rm_code_colour(RM_CODE_INDOOR_FLOOR, 0) : left);
        return;
    }
    /* Things and pictures alone leave what they stood on, or hung on. */
    RM_FOR_CELLS (cell, region)
        rm_grid_set(edit->grid, cell.x, cell.y,
                    rm_colour_is_thing(rm_colour_at(edit->before, cell), NULL)
                        ? rm_without_thing(edit->before, cell)
                        : rm_code_colour(RM_CODE_WALL, 0));
    rm_region_replace(&edit->touched, rm_region_union(edit->touched, region));
}

typedef struct {
    RmEdit *edit;
    const RmClip *clip;
    uint8_t areas[RM_AREAS]; /* in the level, by the clip's number */
    gboolean has_floor;
    GArray *roofs[2], *written, *singular, *reassigned;
    RmMeaningCache meanings;
    gboolean has_start, has_respawn[RM_AREAS];
} Pasting;

static void adopt_area(RmEdit *edit, int id, const RmClipArea *area, gboolean is_twin)
{
    gboolean gets_suffix =
        is_twin && area->name && g_utf8_strlen(area->name, -1) < RM_LONGEST_NAME - 20;
    g_autofree char *name =
        gets_suffix ? g_strdup_printf(_("%s copy"), area->name) : g_strdup(area->name);
    if (g_strcmp0(name, rm_edit_level(edit)->areas[id].name) != 0)
        rm_edit_set_area_key(edit, id, "name", name);
    rm_edit_set_area_style(edit, id, area->wall_style);
    rm_edit_wish_light(edit, id, area->light);
}

static void choose_areas(Pasting *pasting, gboolean as_new_areas)
{
    RmEdit *edit = pasting->edit;
    /* One cell of each area that is spoken for. */
    g_autoptr(RmGrid) taken = rm_grid_new(RM_AREAS, 1, 0);
    gboolean is_new[RM_AREAS] = {FALSE};
    for (uint8_t id = 0; id < RM_AREAS; id++) {
        g_autoptr(RmRegion) floor =
            pasting->clip->areas[id].has_floor ? rm_area_floor(edit->before, id) : NULL;
        is_new[id] = floor && as_new_areas;
        if (pasting->clip->areas[id].has_floor && !floor)
            adopt_area(edit, id, &pasting->clip->areas[id], FALSE);
        if (pasting->clip->areas[id].has_floor || rm_area_is_used(edit->before, id))
            rm_grid_set(taken, id, 0, rm_area_colour(id));
    }
    for (uint8_t id = 0; id < RM_AREAS && !edit->refused; id++) {
        uint8_t fresh = is_new[id] ? rm_unused_area(taken, rm_edit_level(edit)) : id;
        if (fresh == RM_NO_AREA) {
            rm_edit_refuse(edit, RM_NO_CELL, "%s", _("All 95 areas are in use"));
        } else if (is_new[id]) {
            const RmClipArea *area = &pasting->clip->areas[id];
            pasting->areas[id] = fresh;
            rm_grid_set(taken, fresh, 0, rm_area_colour(fresh));
            adopt_area(edit, fresh, area,
                       g_strcmp0(area->name, rm_edit_level(edit)->areas[id].name) == 0);
        }
    }
}

/* A run of like cells. */
static void paste_run(Pasting *pasting, uint32_t cell, RmSpan span)
{
    RmEdit *edit = pasting->edit;
    RmColour colour = rm_clip_colour(cell);
    RmMeaning meaning = rm_meaning_cached(&pasting->meanings, colour);
    if (rm_codes[meaning.code].number == RM_NUMBER_AREA)
        colour = rm_code_colour(meaning.code, pasting->areas[meaning.number]);
    gboolean singular =
        cell & RM_CLIP_TIED || meaning.code == RM_CODE_START || meaning.code == RM_CODE_RESPAWN;
    for (int x = span.first, end = 0; x < span.end; x = end) {
        end = edit->locked ? MIN(rm_grid_run_end(edit->grid, x, span.y, 1), span.end) : span.end;
        if (rm_layers_forbid(edit->locked, rm_grid_get(edit->grid, x, span.y), colour))
            continue;
        rm_grid_fill(edit->grid, (RmRect){x, span.y, end - x, 1}, colour);
        rm_spans_add(pasting->written, span.y, x, end);
        if (singular)
            rm_spans_add(pasting->singular, span.y, x, end);
        if (cell & RM_CLIP_HAS_ROOF && pasting->has_floor)
            rm_spans_add(pasting->roofs[(cell & RM_CLIP_SKY) != 0], span.y, x, end);
    }
}

/* What the level has already, outside what is pasted. */
static void find_singular_things(Pasting *pasting)
{
    const RmEdit *edit = pasting->edit;
    g_autoptr(RmRegion) starts = rm_find_markers(edit->grid, rm_code_colour(RM_CODE_START, 0));
    g_autoptr(RmRegion) respawns = rm_find_markers(edit->grid, rm_code_colour(RM_CODE_RESPAWN, 0));
    RM_FOR_CELLS (cell, starts)
        pasting->has_start |= !rm_region_contains(edit->placed, cell);
    RM_FOR_CELLS (cell, respawns) {
        uint8_t area = rm_area_at(edit->grid, cell.x, cell.y);
        if (area != RM_NO_AREA && !rm_region_contains(edit->placed, cell))
            pasting->has_respawn[area] = TRUE;
    }
}

/* Mirrored, a lights-off pair has its floor on the left. Otherwise the repairs place another. */
static void settle_lights_off(RmGrid *grid, RmPoint at, uint8_t area)
{
    RmColour marker = rm_colour_at(grid, at), floor = rm_area_colour(area);
    if (rm_grid_get(grid, at.x + 1, at.y) == floor)
        return;
    gboolean mirrored = rm_grid_get(grid, at.x - 1, at.y) == floor;
    rm_grid_set(grid, at.x, at.y, mirrored ? floor : rm_without_thing(grid, at));
    if (mirrored)
        rm_grid_set(grid, at.x - 1, at.y, marker);
}

/* The area that a thing must keep; RM_NO_AREA if it takes the one where it lands. */
static uint8_t area_to_keep(const Pasting *pasting, RmCodeId code, uint32_t cell, uint8_t landed_in)
{
    uint8_t tie = rm_clip_tie(cell);
    if (tie == RM_NO_AREA)
        return RM_NO_AREA;
    gboolean holds_on = rm_code_has(code, RM_TRAIT_SWITCHES) &&
                        (cell & RM_CLIP_HIDDEN_TIE || landed_in == RM_NO_AREA) &&
                        rm_area_is_used(pasting->edit->before, tie);
    return pasting->clip->areas[tie].has_floor || holds_on ? pasting->areas[tie] : RM_NO_AREA;
}

static void settle(Pasting *pasting, RmPoint at, uint32_t cell)
{
    RmEdit *edit = pasting->edit;
    RmCodeId code = rm_meaning_of(rm_clip_colour(cell)).code;
    uint8_t tie = rm_clip_tie(cell), landed_in = rm_area_at(edit->grid, at.x, at.y);
    if (code == RM_CODE_LIGHTS_OFF) {
        settle_lights_off(edit->grid, at, pasting->areas[tie]);
        return;
    }
    uint8_t kept = area_to_keep(pasting, code, cell, landed_in);
    uint8_t area = kept == RM_NO_AREA ? landed_in : kept;
    gboolean is_second = code == RM_CODE_START ? pasting->has_start
                                               : code == RM_CODE_RESPAWN && area != RM_NO_AREA &&
                                                     pasting->has_respawn[area];
    if (is_second && !edit->moving) {
        rm_grid_set(edit->grid, at.x, at.y, rm_floor_beneath(edit->grid, at.x, at.y));
        return;
    }
    if (kept != RM_NO_AREA)
        g_array_append_vals(edit->ties, &(RmTie){at, kept}, 1);
    if (cell & RM_CLIP_DOWN)
        g_array_append_val(edit->facing_down, at);
    if (tie == RM_NO_AREA || kept != RM_NO_AREA || area == tie)
        return;
    if (edit->moving && area == RM_NO_AREA)
        rm_refuse_cutting_off(edit, (RmTie){at, tie});
    else if (edit->moving && is_second)
        rm_edit_refuse(edit, at, "%s", _("That area has a respawn already"));
    else if (edit->moving)
        rm_spans_add(pasting->reassigned, at.y, at.x, at.x + 1);
    else if (area == RM_NO_AREA && rm_code_is_thing(code))
        rm_edit_tell(edit, NULL, "%s", _("This does nothing until it has area floor beside it"));
}

static void paste(Pasting *pasting, RmPoint corner)
{
    RmEdit *edit = pasting->edit;
    const RmClip *clip = pasting->clip;
    g_autoptr(RmRegion) target = rm_region_moved(clip->region, corner);
    g_autoptr(RmRegion) on_map = rm_region_within(target, rm_grid_bounds(edit->grid));
    RM_FOR_SPANS (span, on_map)
        for (int x = span->first, end = 0; x < span->end; x = end) {
            RmPoint source = {x - corner.x, span->y - corner.y};
            end = MIN(rm_grid_run_end(clip->cells, source.x, source.y, 1) + corner.x, span->end);
            paste_run(pasting, rm_colour_at(clip->cells, source), (RmSpan){span->y, x, end});
        }
    rm_region_replace(&edit->placed, rm_region_take(pasting->written));
    rm_region_replace(&edit->touched, rm_region_union(edit->touched, edit->placed));
    for (int sky = 0; sky < 2; sky++) {
        g_autoptr(RmRegion) wished = rm_region_take(pasting->roofs[sky]);
        rm_edit_wish_roof(edit, wished, sky ? RM_ROOF_SKY : RM_ROOF_ROOFED);
    }
    g_autoptr(RmRegion) singular = rm_region_take(pasting->singular);
    if (singular)
        find_singular_things(pasting);
    RM_FOR_CELLS (cell, singular)
        settle(pasting, cell, rm_grid_get(clip->cells, cell.x - corner.x, cell.y - corner.y));
    g_autoptr(RmRegion) reassigned = rm_region_take(pasting->reassigned);
    rm_tell_of_new_areas(edit, reassigned);
}

static Pasting pasting_of(RmEdit *edit, const RmClip *clip)
{
    Pasting pasting = {edit,           clip,           .roofs = {rm_spans_new(), rm_spans_new()},
                       rm_spans_new(), rm_spans_new(), rm_spans_new()};
    for (uint8_t id = 0; id < RM_AREAS; id++) {
        pasting.areas[id] = id;
        pasting.has_floor |= clip->areas[id].has_floor;
    }
    return pasting;
}

void rm_paste_cells(RmEdit *edit, const RmClip *clip, RmPoint corner)
{
    Pasting pasting = pasting_of(edit, clip);
    paste(&pasting, corner);
}

void rm_paste(RmEdit *edit, const RmClip *clip, RmPoint corner, gboolean as_new_areas)
{
    RmRect bounds = clip->region->bounds;
    bounds = (RmRect){bounds.x + corner.x, bounds.y + corner.y, bounds.width, bounds.height};
    RmRect on_map = rm_rect_intersection(bounds, rm_grid_bounds(edit->grid));
    if (on_map.width < bounds.width || on_map.height < bounds.height)
        rm_edit_refuse(edit, RM_NO_CELL, "%s",
                       _("Part of that would fall outside the map. Resize the map first"));
    Pasting pasting = pasting_of(edit, clip);
    choose_areas(&pasting, as_new_areas);
    paste(&pasting, corner);
}
