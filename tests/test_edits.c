/* What must hold after any edits. */
#include "tests/desk.h"

#include "editor/formats/map_file.h"
#include "editor/model/levels.h"
#include "editor/tools/areas.h"
#include "editor/tools/fixes.h"
#include "editor/tools/selection.h"

static int up_to(GRand *random, int end)
{
    return g_rand_int_range(random, 0, end);
}

static void take_any_brush(RmDesk desk, GRand *random)
{
    RmCodeId code = up_to(random, RM_CODE_COUNT + 6);
    rm_toolbox_set_area(desk.toolbox, up_to(random, 12));
    if (code < RM_CODE_COUNT && rm_codes[code].group)
        rm_toolbox_choose(desk.toolbox, code);
    else if (code >= RM_CODE_COUNT + 3)
        rm_toolbox_set_brush(desk.toolbox, (RmBrush){.roof = 1 + up_to(random, 2)});
    else
        rm_toolbox_choose(desk.toolbox, up_to(random, 2) ? RM_CODE_WALL : RM_CODE_AREA_FLOOR);
    SET_OPTION(desk, size, 1 + up_to(random, 2));
    SET_OPTION(desk, filled, up_to(random, 2));
    SET_OPTION(desk, room_under_sky, up_to(random, 2));
}

/* Draws, moves, turns, deletes or pastes about a cell. Returns all the cells that it was aimed at.
 */
static RmRect edit_about(RmDesk desk, GRand *random, RmPoint at)
{
    static const RmTool tools[] = {RM_TOOL_PENCIL,  RM_TOOL_LINE, RM_TOOL_RECTANGLE,
                                   RM_TOOL_ELLIPSE, RM_TOOL_ROOM, RM_TOOL_ERASER};
    int reach = up_to(random, 3) ? 7 : 1, kind = up_to(random, 10);
    RmPoint to = {at.x + up_to(random, reach), at.y + up_to(random, reach)};
    RmPoint by = {up_to(random, 7) - 3, up_to(random, 7) - 3};
    RmRect aimed = {at.x, at.y, to.x - at.x + 1, to.y - at.y + 1};
    take_any_brush(desk, random);
    if (kind < RM_LENGTH(tools)) {
        drag(desk, tools[kind], at.x, at.y, to.x, to.y);
        return rm_rect_grown(aimed, 1);
    }
    select_cells(desk, at.x, at.y, to.x, to.y);
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    if (kind == 6) {
        rm_selection_move(desk, by);
    } else if (kind == 7) {
        rm_selection_transform(desk, up_to(random, 4));
    } else if (kind == 8) {
        rm_selection_delete(desk, "Delete");
    } else if (clip) {
        rm_take_up_clip(desk, clip, FALSE);
        click(desk, RM_TOOL_PASTE, (at.x + to.x + 1) / 2 + by.x, (at.y + to.y + 1) / 2 + by.y);
    }
    rm_toolbox_drop_clip(desk.toolbox);
    rm_toolbox_select(desk.toolbox, NULL);
    return rm_rect_grown(aimed, kind == 8 ? 1 : 4);
}

static void edit_anything(RmDesk desk, GRand *random, int number)
{
    RmDocument *document = desk.document;
    const RmGrid *grid = grid_of(desk);
    RmPoint at = {up_to(random, grid->width + 4) - 2, up_to(random, grid->height + 4) - 2};
    int area = up_to(random, 4), kind = up_to(random, 32);
    RmCheck check = up_to(random, RM_CHECK_D3CASTER_LIMIT);
    g_autofree char *name = g_strdup_printf("Name; %d", number);
    g_autofree char *section = rm_level_section(rm_document_level_settings(document), area);
    if (kind < 2)
        click(desk, kind ? RM_TOOL_FILL : RM_TOOL_REPLACE, at.x, at.y);
    else if (kind == 2)
        rm_area_set_light(desk, area, up_to(random, 3));
    else if (kind == 3)
        rm_area_merge(desk, area + 4, area);
    else if (kind == 4)
        rm_area_delete(desk, area + 2);
    else if (kind == 5)
        rm_area_set_wall_style(desk, area, up_to(random, 5));
    else if (kind == 6)
        rm_area_turn_respawn(desk, area);
    else if (kind == 7)
        rm_document_set(document, name, section, "name", name, NULL);
    else if (kind == 8)
        rm_level_duplicate(document, NULL);
    else if (kind == 9)
        rm_level_move(document, -1, NULL);
    else if (kind == 10)
        rm_level_remove(document, rm_document_level(document), NULL);
    else if (kind == 11)
        rm_resize_map(desk, 60 + up_to(random, 12), 30 + up_to(random, 9), (RmPoint){area - 2, 1});
    else if (kind < 15)
        rm_fix_all(desk, check);
    else
        edit_about(desk, random, at);
}

/* Of the settings' text, and each map's name and file. */
static char *digest_of(RmDesk desk)
{
    const RmDraft *draft = rm_document_draft(desk.document);
    g_autofree char *settings = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, draft->settings->text);
    GString *digest = g_string_new(settings);
    for (int level = 0; level < draft->count; level++) {
        g_autoptr(GBytes) file = rm_map_encode(draft->sheets[level]->grid, "map.gif", NULL);
        g_autofree char *map = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, file);
        g_string_append_printf(digest, " %s %s", draft->sheets[level]->name, map);
    }
    return g_string_free(digest, FALSE);
}

static void any_edits_undo_to_the_same_bytes_and_redo_to_the_same_result(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 40 : 4); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(RmDesk) desk =
            desk_with(test_random_map(random, 70, 34, "............000000111122####### YpSrBoGh?"));
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(states, digest_of(desk));
        for (int edit = 0; edit < 150; edit++) {
            edit_anything(desk, random, edit);
            g_autofree char *state = digest_of(desk);
            gboolean changed = !g_str_equal(state, states->pdata[states->len - 1]);
            g_assert_cmpint(steps_of(desk), ==, (int)states->len - !changed);
            if (changed)
                g_ptr_array_add(states, g_steal_pointer(&state));
        }
        int steps = steps_of(desk);
        g_assert_cmpint(steps, >, 50);
        for (int i = 1; i <= 2 * steps; i++) {
            (i <= steps ? rm_document_undo : rm_document_redo)(desk.document);
            g_autofree char *state = digest_of(desk);
            g_assert_cmpstr(state, ==, states->pdata[abs(steps - i)]);
            g_assert_cmpint(rm_document_is_modified(desk.document), ==,
                            !g_str_equal(state, states->pdata[0]));
        }
    }
}

static void nothing_changes_area_unless_it_is_marked(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 3000 : 300); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(RmDesk) desk =
            desk_with(test_random_map(random, 20, 20, "......001122####### YpBro"));
        g_autoptr(RmLevel) before = rm_level_compile(grid_of(desk));
        RmRect aimed = edit_about(desk, random, (RmPoint){7, 7});
        g_autoptr(RmLevel) after = rm_level_compile(grid_of(desk));
        for (int i = 0; i < 20 * 20; i++) {
            RmCell was = before->cells[i], is = after->cells[i];
            RmRect cell = {i % 20, i / 20, 1, 1};
            if (was.code == is.code && was.area != RM_NO_AREA && was.area != is.area &&
                rm_code_has(was.code, RM_TRAIT_BOT | RM_TRAIT_SWITCHES) &&
                !rm_rects_overlap(aimed, cell)) {
                g_assert_cmpint(is.area, !=, RM_NO_AREA);
                g_assert_true(
                    rm_region_contains(rm_toolbox_marked(desk.toolbox), (RmPoint){cell.x, cell.y}));
            }
        }
    }
}

static gboolean is_bare(RmCell cell)
{
    return cell.code == RM_CODE_WALL || cell.code == RM_CODE_ROOF_WALL ||
           cell.code == RM_CODE_AREA_FLOOR;
}

/* Those that the editor moves as it needs, or of which placing one removes another. */
static gboolean comes_and_goes(RmCell cell)
{
    return cell.code == RM_CODE_LIGHTS_OFF || cell.code == RM_CODE_HALF_DARK ||
           cell.code == RM_CODE_START || cell.code == RM_CODE_RESPAWN;
}

static void assert_same_meaning(RmCell was, RmCell is, gboolean roof_may_change)
{
    if (comes_and_goes(was) || comes_and_goes(is))
        return;
    g_assert_cmpint(is.flags & ~RM_CELL_SKY, ==, was.flags & ~RM_CELL_SKY);
    if (rm_code_has(was.code, RM_TRAIT_SWITCHES))
        g_assert_true(rm_code_has(is.code, RM_TRAIT_SWITCHES));
    else if (!(was.flags & RM_CELL_WALL && is_bare(was) && is_bare(is)))
        g_assert_cmpint(is.code, ==, was.code);
    g_assert_cmpint(is.number, ==, was.number);
    g_assert_cmpint(is.area, ==, was.area);
    if (was.area != RM_NO_AREA && !(was.flags & RM_CELL_WALL) && !roof_may_change)
        g_assert_cmpint(is.flags, ==, was.flags);
}

static void assert_far_cells_alone(RmDesk desk, const RmLevel *before, RmRect aimed)
{
    g_autoptr(RmLevel) after = rm_level_compile(grid_of(desk));
    RmRect near = rm_rect_grown(aimed, 2);
    RmBrush brush = rm_toolbox_brush(desk.toolbox);
    for (int y = 0; y < before->height; y++)
        for (int x = 0; x < before->width; x++) {
            RmCell was = rm_level_cell(before, x, y), is = rm_level_cell(after, x, y);
            if (memcmp(&was, &is, sizeof was) == 0 || rm_rects_overlap(near, (RmRect){x, y, 1, 1}))
                continue;
            /* The roof brush goes from wall to wall. Nobody sees the roof of a sealed cell. */
            assert_same_meaning(
                was, is,
                (brush.roof && y >= near.y && y < near.y + near.height) ||
                    rm_region_contains(rm_toolbox_marked(desk.toolbox), (RmPoint){x, y}) ||
                    rm_is_sealed(grid_of(desk), (RmPoint){x, y}));
        }
}

static void assert_lights_alone(RmDesk desk, const RmLevel *before)
{
    const RmStep *step = rm_history_step(rm_document_history(desk.document), steps_of(desk) - 1);
    g_autoptr(RmAnalysis) after = rm_analyse(grid_of(desk));
    if (!step || strstr(step->name, "Erase") || strstr(step->name, "Lights off") ||
        strstr(step->name, "Half dark"))
        return;
    for (int area = 0; area < RM_AREAS; area++)
        if (before->areas[area].light && after->census.areas[area].cells[RM_CODE_AREA_FLOOR] > 2)
            g_assert_cmpint(after->level->areas[area].light, ==, before->areas[area].light);
}

static void edits_of_art_attack_leave_far_cells_alone(void)
{
    g_autofree char *path = test_reference("art-attack/pic256/worldmap.gif");
    if (!path)
        return;
    g_autoptr(RmGrid) original = rm_map_read(path, NULL);
    g_autoptr(RmLevel) before = rm_level_compile(original);
    g_auto(RmDesk) desk = desk_with(rm_grid_copy(original));
    g_autoptr(GRand) random = g_rand_new_with_seed(23);
    int planted = 0, made = 0;
    for (int cell = 0; cell < 256 * 256; cell++) {
        RmPoint at = {cell % 256, cell / 256};
        RmColour colour = rm_grid_get(original, at.x, at.y);
        gboolean reaches_far = colour == ROOF_WALL || colour == PICTURE || colour == LIGHTS_OFF;
        planted += reaches_far;
        int rounds = reaches_far ? 4 : colour != OUTDOOR && up_to(random, 20) == 0;
        for (int round = 0; round < rounds * (g_test_thorough() ? 10 : 1); round++) {
            RmRect aimed = {at.x, at.y, 1, 1};
            SET_OPTION(desk, size, 1);
            if (reaches_far && round == 0)
                paint(desk, RM_CODE_INDOOR_FLOOR, at.x, at.y);
            else
                aimed = edit_about(desk, random, at);
            assert_far_cells_alone(desk, before, aimed);
            assert_lights_alone(desk, before);
            made += steps_of(desk);
            rm_document_undo(desk.document);
        }
    }
    g_assert_cmpint(planted, ==, 68 + 47 + 4);
    g_assert_cmpint(made, >, 450);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(any_edits_undo_to_the_same_bytes_and_redo_to_the_same_result);
    TEST(nothing_changes_area_unless_it_is_marked);
    TEST(edits_of_art_attack_leave_far_cells_alone);
    return g_test_run();
}
