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
    end_gesture(desk, stroke);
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

static void shapes_cover_their_cells(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(9, 8, INDOOR));
    ASSERT_MAP(drag(desk, RM_TOOL_RECTANGLE, 4, 2, 1, 0), ".####.", ".#..#.", ".####.", "......");
    SET_OPTION(desk, filled, TRUE);
    ASSERT_MAP(drag(desk, RM_TOOL_RECTANGLE, 6, 0, 20, 2), ".####.###", ".#..#.###", ".####.###");
    rm_document_travel(desk.document, 0);
    ASSERT_MAP(drag(desk, RM_TOOL_ELLIPSE, 0, 0, 6, 4), //
               ".#####..", "#######.", "#######.", "#######.", ".#####..", "........");
    rm_document_undo(desk.document);
    SET_OPTION(desk, size, 3);
    ASSERT_MAP(drag(desk, RM_TOOL_LINE, 1, 2, 4, 2), ".......", "######.", "######.", "######.",
               ".......");
    g_assert_cmpstr(rm_history_step(rm_document_history(desk.document), 0)->name, ==, "Line: Wall");
}

/* Even a flood that may step through corners cannot get from one side to the other. */
static gboolean leaks(const RmGrid *walls, RmPoint from, RmPoint to)
{
    g_autoptr(RmGrid) grid = rm_grid_copy(walls);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RmPoint));
    g_array_append_val(queue, from);
    for (guint next = 0; next < queue->len; next++)
        for (int i = 0; i < 9; i++) {
            RmPoint at = g_array_index(queue, RmPoint, next);
            at = (RmPoint){at.x - 1 + i % 3, at.y - 1 + i / 3};
            if (rm_grid_get(grid, at.x, at.y) != INDOOR)
                continue;
            rm_grid_set(grid, at.x, at.y, OUTDOOR);
            g_array_append_val(queue, at);
        }
    return rm_grid_get(grid, to.x, to.y) == OUTDOOR;
}

static void sloping_lines_and_rims_are_sealed(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    for (int round = 0; round < 100; round++) {
        g_auto(RmDesk) desk = desk_with(rm_grid_new(40, 40, INDOOR));
        int a = g_rand_int_range(random, 5, 38), b = g_rand_int_range(random, 5, 38);
        g_assert_true(leaks(grid_of(desk), (RmPoint){0, 0}, (RmPoint){39, 39}));
        drag(desk, RM_TOOL_LINE, a, 0, b, 39);
        g_assert_false(leaks(grid_of(desk), (RmPoint){0, 0}, (RmPoint){39, 39}));
        rm_document_undo(desk.document);
        drag(desk, RM_TOOL_ELLIPSE, 1, 1, a, b);
        RmPoint middle = {(a + 1) / 2, (b + 1) / 2};
        g_assert_cmphex(rm_grid_get(grid_of(desk), middle.x, middle.y), ==, INDOOR);
        g_assert_false(leaks(grid_of(desk), (RmPoint){0, 0}, middle));
    }
}

static void fill_stops_at_corners_and_replace_does_not(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("..#..#.B", ".#...#..", "#....#B."));
    rm_toolbox_choose(desk.toolbox, RM_CODE_OUTDOOR_FLOOR);
    ASSERT_MAP(click(desk, RM_TOOL_FILL, 0, 0), "  #..#.B", " #...#..", "#....#B.");
    select_cells(desk, 4, 0, 7, 1);
    ASSERT_MAP(click(desk, RM_TOOL_REPLACE, 4, 0), "  #. # B", " #.. #  ", "#....#B.");
    rm_toolbox_select(desk.toolbox, NULL);
    rm_toolbox_choose(desk.toolbox, RM_CODE_NEAR_BOT);
    ASSERT_MAP(click(desk, RM_TOOL_REPLACE, 7, 0), "  #. # N", " #.. #  ", "#....#N.");

    rm_toolbox_set_tool(desk.toolbox, RM_TOOL_FILL);
    rm_toolbox_choose(desk.toolbox, RM_CODE_AREA_FLOOR);
    g_assert_cmpint(rm_toolbox_tool(desk.toolbox), ==, RM_TOOL_FILL);
    rm_toolbox_choose(desk.toolbox, RM_CODE_FAR_BOT);
    g_assert_cmpint(rm_toolbox_tool(desk.toolbox), ==, RM_TOOL_PENCIL);
}

static void a_preview_shows_the_result_and_cancelling_leaves_nothing(void)
{
    for (RmTool tool = RM_TOOL_PENCIL; tool <= RM_TOOL_ERASER; tool++) {
        g_auto(RmDesk) desk =
            desk_with(MAP("........", ".f......", "........", "........", "........", "........"));
        RmGesture *gesture = rm_gesture_begin(desk, tool, (RmPoint){1, 1}, RM_COMBINE_REPLACE);
        rm_gesture_move(gesture, (RmPoint){6, 4});
        g_autoptr(RmGrid) shown =
            rm_grid_copy(rm_gesture_preview(gesture, (RmRect){0, 0, 8, 8})->grid);
        rm_gesture_free(gesture);
        g_assert_false(rm_document_is_modified(desk.document));
        g_assert_false(rm_grid_equal(shown, grid_of(desk)));
        g_assert_true(rm_grid_equal(shown, drag(desk, tool, 1, 1, 6, 4)));
    }
}

static void a_preview_does_bounded_work_and_the_click_does_it_all(void)
{
    RmGrid *grid = rm_grid_new(1024, 1024, INDOOR);
    for (int i = 0; i < 512 * 512; i++)
        rm_grid_set(grid, i % 512 * 2, i / 512 * 2, BUSH);
    g_auto(RmDesk) desk = desk_with(grid);
    RmGesture *gesture = rm_gesture_begin(desk, RM_TOOL_FILL, (RmPoint){501, 501}, 0);
    const RmPreview *preview = rm_gesture_preview(gesture, (RmRect){480, 480, 40, 40});
    g_assert_cmpint(preview->outline->count, <, 30000);
    g_assert_cmphex(rm_grid_get(preview->grid, 501, 501), ==, WALL);
    end_gesture(desk, gesture);
    g_assert_cmpint(rm_grid_count_before(grid_of(desk), WALL, 0, 1024), ==, 3 * 512 * 512);
}

static void rooms_share_walls_and_become_areas(void)
{
    /* Begun on the wall, one cell short of it, or one cell past it. */
    for (int x = 4; x <= 6; x++) {
        g_auto(RmDesk) desk = desk_with(rm_grid_new(12, 8, OUTDOOR));
        drag(desk, RM_TOOL_ROOM, 0, 0, 5, 3);
        ASSERT_MAP(drag(desk, RM_TOOL_ROOM, x, 0, 10, 3), //
                   "########### ", "#0000#1111# ", "#0000#1111# ", "########### ", "            ");
        g_assert_cmpint(rm_toolbox_area(desk.toolbox), ==, 1);
        g_assert_cmpint(steps_of(desk), ==, 2);
    }
}

static void a_room_keeps_doorways_and_may_be_open_or_plain(void)
{
    g_auto(RmDesk) desk = desk_with(
        MAP("###      ", "#.#      ", "#..  f   ", "#.#      ", "###      ", "         "));
    SET_OPTION(desk, room_under_sky, TRUE);
    ASSERT_MAP(drag(desk, RM_TOOL_ROOM, 2, 0, 7, 4), //
               "######## ", "#.Y0000Y ", "Y..00f0Y ", "#.Y0000Y ", "######## ");
    rm_document_undo(desk.document);
    SET_OPTION(desk, room_under_sky, FALSE);
    SET_OPTION(desk, room_floor, RM_ROOM_NO_AREA);
    ASSERT_MAP(drag(desk, RM_TOOL_ROOM, 2, 0, 7, 4), "######## ", "#.#....# ", "#....f.# ");
    drag(desk, RM_TOOL_ROOM, 3, 1, 4, 2);
    ASSERT_CONTAINS(notice_of(desk), "at least 3");
}

static void the_roof_brush_places_the_edges_or_says_why_not(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("#000#11.#", "#0B0#111#", "#0022#33#"));
    rm_toolbox_set_brush(desk.toolbox, (RmBrush){.roof = RM_ROOF_SKY});
    ASSERT_MAP(drag(desk, RM_TOOL_PENCIL, 2, 0, 2, 1), "Y000Y11.#", "Y0B0Y111#", "#0022#33#");
    g_assert_cmpstr(notice_of(desk), ==, "");
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 7, 0), "Y000Y11 #");
    /* No wall parts these two areas. */
    ASSERT_MAP(click(desk, RM_TOOL_PENCIL, 1, 2), "Y000Y11 #", "Y0B0Y111#", "#0022#33#");
    ASSERT_CONTAINS(notice_of(desk), "2 marked cells cannot have that roof");
    g_assert_true(rm_region_contains(rm_toolbox_marked(desk.toolbox), (RmPoint){2, 2}));
    rm_toolbox_set_brush(desk.toolbox, (RmBrush){.roof = RM_ROOF_ROOFED});
    ASSERT_MAP(click(desk, RM_TOOL_FILL, 1, 0), "#000#11 #", "#0B0#111#");
}

static void pictures_keep_their_numbers_and_their_areas(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("#p#p#p##", "........", "####p###", "####0###"));
    paint(desk, RM_CODE_WALL, 3, 0);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 1, 0), ==, PICTURE);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 5, 0), ==, 110 + 3);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 4, 2), ==, 110 + 4);
    /* The sealed cell that ties the last one to area 0 moves to another wall. */
    g_autoptr(RmLevel) level = rm_level_compile(paint(desk, RM_CODE_WALL, 4, 3));
    g_assert_cmpint(rm_level_cell(level, 4, 2).area, ==, 0);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 4, 3), ==, WALL);
}

static void cutting_a_bot_off_from_its_area_is_refused(void)
{
    g_auto(RmDesk) desk = desk_with(MAP(".B000..."));
    ASSERT_MAP(paint(desk, RM_CODE_FLOWERS, 2, 0), ".B000...");
    ASSERT_CONTAINS(notice_of(desk), "“Far bot” at 1, 0 off from Area 0");
    g_assert_cmpint(steps_of(desk), ==, 0);
}

static void every_consequence_of_an_edit_is_told(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("#000Y111Y#", "#000YB11Y#", "#000YN11Y#"));
    drag(desk, RM_TOOL_ERASER, 4, 1, 4, 2);
    ASSERT_CONTAINS(notice_of(desk), "2 marked things now belong to another area");
    ASSERT_CONTAINS(notice_of(desk), "The roof changed");
}

static void a_marker_that_moves_aside_leaves_other_things_their_areas(void)
{
    g_auto(RmDesk) desk = desk_with(MAP(".o111", "B.111", ".2###"));
    g_assert_cmpint(rm_area_at(paint(desk, RM_CODE_WALL, 2, 0), 0, 1), ==, 2);
    ASSERT_CONTAINS(notice_of(desk), "stays dark");
}

static void erasing_takes_no_floor_from_beyond_a_wall(void)
{
    g_auto(RmDesk) desk =
        desk_with(MAP("#000000#", "#000000#", "########", "#ff1111#", "#ff1111#"));
    ASSERT_MAP(click(desk, RM_TOOL_ERASER, 1, 3), "#", "#", "#", "#1f1111#");
}

static void locked_and_hidden_layers_are_left_alone(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("#0B0f.#."));
    SET_OPTION(desk, locked, 1U << RM_LAYER_WALLS | 1U << RM_LAYER_AREAS);
    SET_OPTION(desk, hidden, 1U << RM_LAYER_BOTS);
    rm_toolbox_choose(desk.toolbox, RM_CODE_OUTDOOR_FLOOR);
    ASSERT_MAP(drag(desk, RM_TOOL_PENCIL, 0, 0, 7, 0), "#0B0  # ");
    ASSERT_MAP(paint(desk, RM_CODE_LAMP, 3, 0), "#0BL  # ");
    ASSERT_MAP(click(desk, RM_TOOL_ERASER, 2, 0), "#0BL  # ");
    ASSERT_CONTAINS(notice_of(desk), "locked or hidden");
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
    TEST(shapes_cover_their_cells);
    TEST(sloping_lines_and_rims_are_sealed);
    TEST(fill_stops_at_corners_and_replace_does_not);
    TEST(a_preview_shows_the_result_and_cancelling_leaves_nothing);
    TEST(a_preview_does_bounded_work_and_the_click_does_it_all);
    TEST(rooms_share_walls_and_become_areas);
    TEST(a_room_keeps_doorways_and_may_be_open_or_plain);
    TEST(the_roof_brush_places_the_edges_or_says_why_not);
    TEST(pictures_keep_their_numbers_and_their_areas);
    TEST(cutting_a_bot_off_from_its_area_is_refused);
    TEST(every_consequence_of_an_edit_is_told);
    TEST(a_marker_that_moves_aside_leaves_other_things_their_areas);
    TEST(erasing_takes_no_floor_from_beyond_a_wall);
    TEST(locked_and_hidden_layers_are_left_alone);
    TEST(cells_are_described_in_words);
    return g_test_run();
}
