#include "editor/tools/fixes.h"

#include "editor/tools/areas.h"
#include "editor/tools/keeping.h"
#include "editor/tools/passages.h"
#include "editor/tools/placing.h"
#include "editor/tools/roof_leaks.h"
#include "editor/tools/shapes.h"
#include "shared/level/route.h"

enum {
    LARGEST_ROOM = 1500, /* cells */
    MOST_ROUNDS = 30,
};

static void fail(RmEdit *edit, const RmFinding *finding)
{
    rm_edit_refuse(edit, finding->cell, "%s", _("This one has to be fixed by hand"));
}

/* On the most open floor that has been painted, or else in the middle of the map. */
static void add_start(RmEdit *edit, const RmFinding *finding)
{
    RmPoint best = {edit->grid->width / 2, edit->grid->height / 2};
    static const RmCodeId floors[] = {RM_CODE_INDOOR_FLOOR, RM_CODE_AREA_FLOOR,
                                      RM_CODE_OUTDOOR_FLOOR};
    int longest = 0;
    for (int i = 0; i < RM_LENGTH(floors) && longest < 3; i++) {
        g_autoptr(RmRegion) floor = rm_region_find(edit->grid, rm_colour_has_code, &floors[i]);
        RM_FOR_SPANS (span, floor)
            if (span->end - span->first >= longest) {
                longest = span->end - span->first;
                best = (RmPoint){(span->first + span->end) / 2, span->y};
            }
    }
    rm_place(edit, (RmBrush){rm_code_colour(RM_CODE_START, 0)}, best);
}

/* As far from the start as can be walked. */
static void add_goal(RmEdit *edit, const RmFinding *finding)
{
    g_autoptr(RmLevel) level = rm_level_compile(edit->grid);
    RmSpawn start = rm_level_entry(level);
    RmRoute route = rm_route_to_goal(level, (RmPoint){start.x, start.y});
    int step = route.length - 1;
    while (step > 0 && !(rm_is_plain_floor(rm_colour_at(edit->grid, route.cells[step])) &&
                         rm_set_if_harmless(edit->grid, route.cells[step],
                                            rm_code_colour(RM_CODE_GOAL, 0), RM_NO_CELL)))
        step--;
    if (step > 0)
        rm_edit_set(edit, route.cells[step], rm_code_colour(RM_CODE_GOAL, 0));
    else
        fail(edit, finding);
    free(route.cells);
}

static void remove_thing(RmEdit *edit, const RmFinding *finding)
{
    g_autoptr(RmRegion) cell = rm_region_of_rect(rm_rect_of_cell(finding->cell));
    rm_edit_erase(edit, cell);
}

static void open_a_way(RmEdit *edit, const RmFinding *finding)
{
    if (!rm_dig_passage(edit, finding->cell))
        fail(edit, finding);
}

static void wall_up(RmEdit *edit, const RmFinding *finding)
{
    rm_close_leaks(edit);
}

/* The bot's room, or on open ground the floor round it, becomes a new area. */
static void give_area(RmEdit *edit, const RmFinding *finding)
{
    RmPoint at = finding->cell;
    if (rm_area_at(edit->grid, at.x, at.y) != RM_NO_AREA)
        return;
    RmColour old = rm_floor_beneath(edit->grid, at.x, at.y);
    /* One that stands a little way off an area's floor belongs on it. */
    if (rm_meaning_of(old).code == RM_CODE_AREA_FLOOR || rm_is_sealed(edit->grid, at)) {
        remove_thing(edit, finding);
        if (rm_meaning_of(old).code == RM_CODE_AREA_FLOOR &&
            rm_put_in_area(edit->grid, rm_meaning_of(old).number, finding->colour, at).x < 0)
            fail(edit, finding);
        return;
    }
    g_autoptr(RmRegion) ground = rm_shape_ground(edit->grid, at, RM_NO_BUDGET);
    if (rm_region_size(ground) > LARGEST_ROOM)
        rm_region_replace(&ground, rm_region_within(ground, rm_rect_grown(rm_rect_of_cell(at), 4)));
    g_autoptr(RmRegion) floor =
        rm_region_select(edit->grid, ground, rm_colour_is, &old, RM_NO_BUDGET);
    uint8_t area = rm_unused_area(edit->grid, rm_edit_level(edit));
    if (area != RM_NO_AREA) {
        rm_edit_paint(edit, floor, rm_area_colour(area));
        rm_edit_wish_roof(edit, ground,
                          old == rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0) ? RM_ROOF_SKY
                                                                          : RM_ROOF_ROOFED);
    }
    if (rm_area_at(edit->grid, at.x, at.y) == RM_NO_AREA)
        fail(edit, finding);
}

/* The colour is taken for a smudged code, so what that does to later cells is wanted too. */
static void restore_code(RmEdit *edit, RmRect cells, RmColour smudged)
{
    RmColour colour = rm_nearest_known_colour(smudged);
    edit->literal = TRUE;
    rm_grid_fill(edit->grid, cells, colour);
    if (colour == rm_code_colour(RM_CODE_ORDERED_PICTURE, 0))
        rm_edit_tell(
            edit, NULL, "%s",
            _("That makes a picture that counts in reading order, so later ones are renumbered"));
    if (colour == rm_code_colour(RM_CODE_ROOF_WALL, 0))
        rm_edit_tell(edit, NULL, "%s",
                     _("That makes a roof edge, so the roofs that follow it are turned about"));
}

static void use_nearest_code(RmEdit *edit, const RmFinding *finding)
{
    rm_region_replace(&edit->touched, rm_region_of_rect(rm_rect_of_cell(finding->cell)));
    restore_code(edit, edit->touched->bounds, finding->colour);
}

static void add_respawn(RmEdit *edit, const RmFinding *finding)
{
    rm_add_respawn(edit, finding->area);
}

static void move_inwards(RmEdit *edit, const RmFinding *finding)
{
    RmPoint at = finding->cell;
    if (rm_colour_at(edit->grid, at) != finding->colour)
        return;
    gboolean faces_down = rm_code_at(edit->grid, at) == RM_CODE_RESPAWN &&
                          rm_respawn_faces_down(edit->grid, at.x, at.y);
    gboolean was_relit = edit->relit[finding->area];
    remove_thing(edit, finding);
    edit->relit[finding->area] = was_relit;
    RmPoint to = rm_put_in_area(edit->grid, finding->area, finding->colour, at);
    gboolean is_clear = to.x >= 0;
    for (int step = 0; step < 8; step++) {
        RmMeaning beside =
            rm_meaning_of(rm_colour_at(edit->grid, rm_point_add(to, rm_steps[step])));
        is_clear &= beside.code != RM_CODE_AREA_FLOOR || beside.number == finding->area;
    }
    if (!is_clear)
        fail(edit, finding);
    else if (faces_down)
        g_array_append_val(edit->facing_down, to);
}

static void make_new_area(RmEdit *edit, const RmFinding *finding)
{
    RmColour old = rm_area_colour(finding->area);
    g_autoptr(RmRegion) ground = rm_shape_ground(edit->grid, finding->cell, RM_NO_BUDGET);
    g_autoptr(RmRegion) floor =
        rm_region_select(edit->grid, ground, rm_colour_is, &old, RM_NO_BUDGET);
    g_autoptr(RmRegion) whole = rm_area_floor(edit->grid, finding->area);
    g_autoptr(RmRegion) rest = rm_region_subtract(whole, floor);
    uint8_t area = rm_unused_area(edit->grid, rm_edit_level(edit));
    RmAreaLight lights[RM_AREAS];
    rm_area_lights(edit->before, lights);
    RmAreaLight light =
        edit->relit[finding->area] ? edit->lights[finding->area] : lights[finding->area];
    /* Lights off needs two cells side by side. */
    gboolean too_narrow = floor && light == RM_LIGHT_DARK && rm_region_size(floor) == floor->count;
    if (!floor || !rest || area == RM_NO_AREA || too_narrow) {
        fail(edit, finding);
        return;
    }
    rm_edit_paint(edit, floor, rm_area_colour(area));
    rm_edit_wish_light(edit, area, light);
    rm_edit_set_area_style(edit, area, rm_edit_level(edit)->areas[finding->area].wall_style);
}

static void remove_announcements(RmEdit *edit, const RmFinding *finding)
{
    g_autoptr(RmRegion) cells = rm_find_colour(edit->grid, finding->colour);
    rm_edit_erase(edit, cells);
}

static void end_the_sky(RmEdit *edit, const RmFinding *finding)
{
    if (!rm_stop_roof_leak(edit, finding->cell))
        fail(edit, finding);
}

static void make_fixed(RmEdit *edit, const RmFinding *finding)
{
    int number = rm_picture_number_at(edit->before, finding->cell.x, finding->cell.y);
    rm_edit_set(edit, finding->cell, rm_code_colour(RM_CODE_FIXED_PICTURE, number));
}

static const struct {
    const char *name;
    void (*apply)(RmEdit *edit, const RmFinding *finding);
} fixes[RM_CHECK_COUNT] = {
    [RM_CHECK_NO_START] = {N_("Place a Start"), add_start},
    [RM_CHECK_MANY_STARTS] = {N_("Remove the Start"), remove_thing},
    [RM_CHECK_NO_GOAL] = {N_("Place a Goal"), add_goal},
    [RM_CHECK_GOAL_UNREACHABLE] = {N_("Open a Way"), open_a_way},
    [RM_CHECK_BOT_WITHOUT_AREA] = {N_("Give It an Area"), give_area},
    [RM_CHECK_MARKER_WITHOUT_AREA] = {N_("Remove the Marker"), remove_thing},
    [RM_CHECK_UNKNOWN_COLOUR] = {N_("Use the Nearest Code"), use_nearest_code},
    [RM_CHECK_OPEN_BORDER] = {N_("Wall It Up"), wall_up},
    [RM_CHECK_BOT_UNREACHABLE] = {N_("Open a Way"), open_a_way},
    [RM_CHECK_RESPAWN_UNREACHABLE] = {N_("Open a Way"), open_a_way},
    [RM_CHECK_NO_RESPAWN] = {N_("Place a Respawn"), add_respawn},
    [RM_CHECK_EXTRA_RESPAWN] = {N_("Remove the Respawn"), remove_thing},
    [RM_CHECK_AMBIGUOUS_AREA] = {N_("Move It Inwards"), move_inwards},
    [RM_CHECK_AREA_SPLIT] = {N_("Make This Piece an Area"), make_new_area},
    [RM_CHECK_ANNOUNCEMENT_WITHOUT_AREA] = {N_("Remove the Announcement"), remove_announcements},
    [RM_CHECK_ROOF_LEAK] = {N_("End the Sky in This Row"), end_the_sky},
    [RM_CHECK_PICTURE_WITHOUT_AREA] = {N_("Make It a Fixed Picture"), make_fixed},
};

const char *rm_fix_name(RmCheck check)
{
    return fixes[check].name ? _(fixes[check].name) : NULL;
}

void rm_fix(RmDesk desk, const RmFinding *finding)
{
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->locked = 0;
    fixes[finding->check].apply(edit, finding);
    rm_edit_commit(edit, rm_fix_name(finding->check));
}

void rm_mark_leaks(RmDesk desk)
{
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->locked = 0;
    rm_close_leaks(edit);
    rm_toolbox_tell(desk.toolbox, _("The player gets out through the marked cells"), edit->touched);
}

static bool is_unknown(RmColour colour, const void *unused)
{
    return rm_meaning_of(colour).code == RM_CODE_UNKNOWN;
}

/* A picture that was never a map may have millions, which are not all listed. */
static void use_nearest_codes(RmEdit *edit)
{
    edit->touched = rm_region_find(edit->grid, is_unknown, NULL);
    RM_FOR_SPANS (span, edit->touched)
        for (int x = span->first, end = 0; x < span->end; x = end) {
            end = rm_grid_run_end(edit->before, x, span->y, 1);
            restore_code(edit, (RmRect){x, span->y, end - x, 1},
                         rm_grid_get(edit->before, x, span->y));
        }
}

/* Returns whether anything changed. One that cannot be fixed does not stop the others. */
static gboolean fix_listed(RmEdit *edit, RmCheck check, int *left)
{
    g_autoptr(RmAnalysis) analysis = rm_analyse(edit->grid);
    g_autoptr(RmGrid) at_first = rm_grid_copy(edit->grid);
    *left = 0;
    for (int i = 0; i < analysis->findings.count; i++) {
        if (analysis->findings.items[i].check != check)
            continue;
        g_autoptr(RmGrid) before = rm_grid_copy(edit->grid);
        fixes[check].apply(edit, &analysis->findings.items[i]);
        if (!edit->refused)
            continue;
        rm_grid_free(edit->grid);
        edit->grid = g_steal_pointer(&before);
        edit->refused = FALSE;
        g_clear_pointer(&edit->notice, g_free);
        g_clear_pointer(&edit->marked, rm_region_unref);
        ++*left;
    }
    return !rm_grid_equal(at_first, edit->grid);
}

void rm_fix_all(RmDesk desk, RmCheck check)
{
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->locked = 0;
    int left = 0;
    if (check == RM_CHECK_UNKNOWN_COLOUR)
        use_nearest_codes(edit);
    else
        for (int round = 0; round < MOST_ROUNDS && fix_listed(edit, check, &left);)
            round++;
    if (left)
        rm_edit_tell(edit, NULL,
                     ngettext("%d has to be fixed by hand", "%d have to be fixed by hand", left),
                     left);
    g_autofree char *name = g_strdup_printf(_("Fix All: %s"), _(rm_checks[check].title));
    rm_edit_commit(edit, name);
}
