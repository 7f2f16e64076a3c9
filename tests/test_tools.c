/* Gestures, as the canvas passes them on. */
#include "tests/desk.h"

#include "editor/formats/map_file.h"
#include "editor/tools/areas.h"

static void a_fast_stroke_leaves_no_gaps(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(8, 8, INDOOR));
    ASSERT_MAP(drag(desk, RM_TOOL_PENCIL, 0, 0, 7, 2), //
               "###.....", "..####..", ".....###", "........");

    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int round = 0; round < 100; round++) {
        g_auto(RmDesk) blank = desk_with(rm_grid_new(99, 99, INDOOR));
        RmPoint to = {g_rand_int_range(random, 0, 99), g_rand_int_range(random, 0, 99)};
        const RmGrid *grid = drag(blank, RM_TOOL_PENCIL, 50, 50, to.x, to.y);
        /* Exactly enough cells to join the ends by their edges. */
        g_assert_cmpint(rm_grid_count_before(grid, WALL, 0, 99), ==,
                        abs(to.x - 50) + abs(to.y - 50) + 1);
        g_assert_cmphex(rm_grid_get(grid, to.x, to.y), ==, WALL);
    }
}

static void a_stroke_may_begin_and_end_outside_the_map(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(8, 8, INDOOR));
    ASSERT_MAP(drag(desk, RM_TOOL_PENCIL, -500, 1, 900, 1), "........", "########", "........");
}

static void one_stroke_is_one_step(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(8, 8, INDOOR));
    const RmHistory *history = rm_document_history(desk.document);
    RmGesture *stroke = rm_gesture_begin(desk, RM_TOOL_PENCIL, (RmPoint){0, 0}, 0);
    rm_gesture_move(stroke, (RmPoint){2, 0});
    rm_gesture_move(stroke, (RmPoint){2, 1});
    rm_gesture_end(stroke);
    click(desk, RM_TOOL_PENCIL, 1, 0); /* changes nothing, so is no step */
    g_assert_true(rm_document_is_modified(desk.document));
    g_assert_cmpint(rm_history_length(history), ==, 1);
    g_assert_cmpstr(rm_history_step(history, 0)->name, ==, "Wall");

    rm_document_undo(desk.document);
    ASSERT_MAP(grid_of(desk), "....", "....");
    g_assert_false(rm_document_is_modified(desk.document));
    RmRect place = rm_document_travelled_place(desk.document), stroked = {0, 0, 3, 2};
    g_assert_cmpmem(&place, sizeof place, &stroked, sizeof stroked);
    rm_document_redo(desk.document);
    ASSERT_MAP(grid_of(desk), "###.", "..#.");

    rm_document_undo(desk.document);
    click(desk, RM_TOOL_PENCIL, 3, 0);
    rm_document_redo(desk.document);
    ASSERT_MAP(grid_of(desk), "...#");
}

static void erasing_leaves_the_floor_around(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("........   ", ".B3.f.. G# ", "....... ?  "));
    ASSERT_MAP(drag(desk, RM_TOOL_ERASER, 1, 1, 1, 1), "....", ".33.");
    ASSERT_MAP(drag(desk, RM_TOOL_ERASER, 4, 1, 9, 1), "........   ", ".33.....   ");
    click(desk, RM_TOOL_ERASER, 5, 1);
    ASSERT_CONTAINS(notice_of(desk), "only floor");
}

static void the_picker_takes_code_and_number(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("pp7BY?rr"));
    static const RmColour expected[] = {0x00006F, 0x000070, AREA(7), FAR_BOT,
                                        WALL,     0x123456, RESPAWN};
    for (int x = 0; x < RM_LENGTH(expected); x++) {
        rm_toolbox_set_tool(desk.toolbox, RM_TOOL_PICKER);
        click(desk, RM_TOOL_PICKER, x, 0);
        g_assert_cmphex(rm_toolbox_brush(desk.toolbox).colour, ==, expected[x]);
        g_assert_cmpint(rm_toolbox_tool(desk.toolbox), ==, RM_TOOL_PENCIL);
    }
    g_assert_true(rm_toolbox_brush(desk.toolbox).facing_down);
    g_assert_false(rm_document_is_modified(desk.document));
    rm_toolbox_choose(desk.toolbox, RM_CODE_ANNOUNCEMENT);
    g_assert_cmphex(rm_toolbox_brush(desk.toolbox).colour, ==, RM_RGB(247, 0, 0));
}

static void a_new_area_is_the_first_unused(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("013"));
    rm_area_begin_new(desk);
    g_assert_cmphex(rm_toolbox_brush(desk.toolbox).colour, ==, AREA(2));
}

static void placing_the_start_moves_it(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("S1..f..."));
    rm_toolbox_choose(desk.toolbox, RM_CODE_START);
    ASSERT_MAP(drag(desk, RM_TOOL_PENCIL, 4, 0, 6, 0), "11..f.S.");
}

static void a_respawn_has_a_facing_and_an_area(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("r00#1r#.", "000#11#."));
    ASSERT_MAP(paint(desk, RM_CODE_RESPAWN, 1, 1), "000#1r#.", "0r0#11#.");
    rm_toolbox_set_brush(desk.toolbox, (RmBrush){RESPAWN, TRUE});
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 0, 0), "rr0#1r#.", "000#11#.");
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 2, 0), "00r#1r#.", "00r#11#.");
    /* A click on either cell turns it. */
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 2, 1), "00r#1r#.", "000#11#.");
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 2, 0), "00r#1r#.", "00r#11#.");
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 7, 0), "00r#1r#.", "00r#11#.");
    ASSERT_CONTAINS(notice_of(desk), "in an area");
}

static void lights_off_finds_room_for_its_pair(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("2222#.3#", "#####.3#"));
    ASSERT_MAP(paint(desk, RM_CODE_LIGHTS_OFF, 0, 0), "o222#.3#");
    ASSERT_MAP(paint(desk, RM_CODE_LIGHTS_OFF, 3, 0), "22o2#.3#");
    ASSERT_MAP(paint(desk, RM_CODE_LIGHTS_OFF, 6, 0), "22o2#.3#");
    ASSERT_CONTAINS(notice_of(desk), "two free cells");
}

static void a_bot_without_an_area_gets_a_hint(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("0......."));
    paint(desk, RM_CODE_FAR_BOT, 1, 0);
    g_assert_cmpstr(notice_of(desk), ==, "");
    paint(desk, RM_CODE_FAR_BOT, 5, 0);
    ASSERT_CONTAINS(notice_of(desk), "area floor");
}

static void a_roof_edge_moves_to_another_wall(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("0#Y00Y#1", "0Y000Y.1", "0Y00#0Y0"));
    ASSERT_MAP(paint(desk, RM_CODE_INDOOR_FLOOR, 2, 0), "0Y.00Y#1");
    ASSERT_MAP(paint(desk, RM_CODE_WALL, 5, 1), "0Y.00Y#1", "0Y000Y.1");
    g_assert_cmpstr(notice_of(desk), ==, "");
    ASSERT_MAP(paint(desk, RM_CODE_INDOOR_FLOOR, 6, 2), "0Y.00Y#1", "0Y000Y.1", "0Y00Y0.0");
    ASSERT_CONTAINS(notice_of(desk), "1 marked cell");
}

static void darkness_survives_all_but_the_eraser(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("1111#o1#", "1111####", "1111#h22", "######22"));
    ASSERT_MAP(paint(desk, RM_CODE_WALL, 5, 0), "1111##1#", "1o11####", "1111#h22");
    ASSERT_CONTAINS(notice_of(desk), "stays dark");
    ASSERT_MAP(paint(desk, RM_CODE_FAR_BOT, 2, 1), "1111##1#", "o1B1####", "1111#h22");
    ASSERT_MAP(paint(desk, RM_CODE_WALL, 5, 2), "1111##1#", "o1B1####", "1111##h2");
    ASSERT_MAP(click(desk, RM_TOOL_ERASER, 0, 1), "1111##1#", "11B1####", "1111##h2");
}

static void edits_of_art_attack_leave_far_cells_alone(void)
{
    g_autofree char *path = test_reference("art-attack/pic256/worldmap.gif");
    if (!path)
        return;
    g_auto(RmDesk) desk = desk_with(rm_map_read(path, NULL));
    g_autoptr(RmGrid) original = rm_grid_copy(grid_of(desk));
    g_autoptr(RmLevel) before = rm_level_compile(original);
    int tried = 0;
    for (int cell = 0; cell < 256 * 256; cell++) {
        RmColour colour = rm_grid_get(original, cell % 256, cell / 256);
        if (colour != ROOF_WALL && colour != PICTURE)
            continue;
        g_autoptr(RmLevel) after =
            rm_level_compile(paint(desk, RM_CODE_INDOOR_FLOOR, cell % 256, cell / 256));
        for (int other = 0; other < 256 * 256; other++) {
            RmCell was = before->cells[other], is = after->cells[other];
            if (other != cell && rm_code_has(was.code, RM_TRAIT_SWITCHES))
                g_assert_cmpint(is.number, ==, was.number);
            if (was.code == RM_CODE_AREA_FLOOR && (!*notice_of(desk) || other / 256 != cell / 256))
                g_assert_cmpint(is.flags, ==, was.flags);
        }
        rm_document_undo(desk.document);
        tried++;
    }
    g_assert_cmpint(tried, ==, 68 + 47);
}

static void cells_are_described_in_words(void)
{
    g_autoptr(RmGrid) grid = MAP("3B#.N.pY4?!#o3#pr", "################r", "################5");
    static const struct {
        RmPoint at;
        const char *text;
    } cases[] = {
        {{0, 0}, "Area floor · Area 3 · roofed"},
        {{1, 0}, "Far bot · Area 3"},
        {{2, 0}, "Wall"},
        {{4, 0}, "Near bot · needs area floor beside it"},
        {{8, 0}, "Area floor · Area 4 · under the sky"},
        {{9, 0}, "Unknown colour (18, 52, 86)"},
        {{10, 0}, "Announcement · Area 1"},
        {{12, 0}, "Lights off · Area 3"},
        {{15, 0}, "Picture 2 · in no area, so it never switches"},
        {{16, 1}, "Respawn · Area 5 · facing down"},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_autofree char *text = rm_describe_cell(grid, NULL, cases[i].at.x, cases[i].at.y);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_fast_stroke_leaves_no_gaps);
    TEST(a_stroke_may_begin_and_end_outside_the_map);
    TEST(one_stroke_is_one_step);
    TEST(erasing_leaves_the_floor_around);
    TEST(the_picker_takes_code_and_number);
    TEST(a_new_area_is_the_first_unused);
    TEST(placing_the_start_moves_it);
    TEST(a_respawn_has_a_facing_and_an_area);
    TEST(lights_off_finds_room_for_its_pair);
    TEST(a_bot_without_an_area_gets_a_hint);
    TEST(a_roof_edge_moves_to_another_wall);
    TEST(darkness_survives_all_but_the_eraser);
    TEST(edits_of_art_attack_leave_far_cells_alone);
    TEST(cells_are_described_in_words);
    return g_test_run();
}
