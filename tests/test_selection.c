/* Selecting, moving, turning, pasting and resizing. */
#include "tests/desk.h"

#include "editor/model/levels.h"
#include "editor/tools/selection.h"
#include "editor/tools/stamps.h"

/* A dark room under the sky, with a respawn that faces down and a picture. The pair that darkens
 * it is sealed in a wall far away. */
static RmDesk desk_with_room(void)
{
    RmDesk desk = desk_with(MAP("##p####              ", //
                                "Y1B111Y              ", //
                                "Y11rr1Y              ", //
                                "Y11111Y              ", //
                                "#######              ", //
                                "                     ", //
                                "                     ", //
                                "####                 ", //
                                "#o1#                 ", //
                                "####                 "));
    rm_document_set(desk.document, "", "level 1 area 1", "name", "Yard", NULL);
    select_cells(desk, 0, 0, 6, 4);
    return desk;
}

static void assert_room(RmDesk desk, int area, RmRect floor, gboolean faces_down)
{
    g_autoptr(RmAnalysis) analysis = rm_analyse(grid_of(desk));
    const RmLevel *level = analysis->level;
    g_assert_cmpint(level->areas[area].light, ==, RM_LIGHT_DARK);
    g_assert_true(level->areas[area].respawn.exists);
    g_assert_cmpint(level->areas[area].respawn.facing != 0, ==, faces_down);
    g_assert_cmpint(analysis->census.areas[area].cells[RM_CODE_FAR_BOT], ==, 1);
    g_assert_false(rm_roof_state_is_sky_at(grid_of(desk), 0, level->height - 1));
    g_assert_cmpint(analysis->findings.totals[RM_CHECK_MARKER_WITHOUT_AREA], ==, 0);
    int pictures = 0;
    for (int y = floor.y - 1; y <= floor.y + floor.height; y++)
        for (int x = floor.x - 1; x <= floor.x + floor.width; x++) {
            RmCell cell = rm_level_cell(level, x, y);
            gboolean inside = rm_rects_overlap(floor, (RmRect){x, y, 1, 1});
            g_assert_cmpint(cell.flags & (RM_CELL_WALL | (inside ? RM_CELL_SKY : 0)), ==,
                            inside ? RM_CELL_SKY : RM_CELL_WALL);
            g_assert_true(!inside || cell.area == area);
            pictures +=
                rm_code_has(cell.code, RM_TRAIT_SWITCHES) && cell.number == 1 && cell.area == area;
        }
    g_assert_cmpint(pictures, ==, 1);
}

static int selected(RmDesk desk)
{
    return rm_region_size(rm_toolbox_selection(desk.toolbox));
}

static void selections_are_made_added_to_and_taken_from(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    g_assert_cmpint(selected(desk), ==, 35);
    end_gesture(desk, rm_gesture_begin(desk, RM_TOOL_WAND, (RmPoint){1, 1}, RM_COMBINE_SUBTRACT));
    g_assert_cmpint(selected(desk), ==, 35 - 12);
    end_gesture(desk, rm_gesture_begin(desk, RM_TOOL_SELECT, (RmPoint){9, 9}, RM_COMBINE_ADD));
    g_assert_cmpint(selected(desk), ==, 35 - 12 + 1);
    click(desk, RM_TOOL_SELECT, 12, 3);
    g_assert_cmpint(selected(desk), ==, 0);
    click(desk, RM_TOOL_SELECT_AREA, 2, 1);
    g_assert_cmpint(rm_toolbox_area(desk.toolbox), ==, 1);
    g_assert_cmpint(selected(desk), ==, 35);
}

static void a_moved_room_means_what_it_did(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    drag(desk, RM_TOOL_SELECT, 1, 1, 11, 4);
    assert_room(desk, 1, (RmRect){11, 4, 5, 3}, TRUE);
    ASSERT_MAP(grid_of(desk), "        ", "        ", "        ");
    g_assert_true(rm_region_contains(rm_toolbox_selection(desk.toolbox), (RmPoint){16, 7}));

    int steps = steps_of(desk);
    rm_selection_move(desk, (RmPoint){5, 0});
    ASSERT_CONTAINS(notice_of(desk), "outside the map");
    g_assert_cmpint(steps_of(desk), ==, steps);
}

static void only_upending_a_room_turns_its_respawn(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    rm_selection_move(desk, (RmPoint){10, 2});
    RmRect wide = {11, 3, 5, 3}, tall = {12, 2, 3, 5};
    rm_selection_transform(desk, RM_FLIP_ACROSS);
    assert_room(desk, 1, wide, TRUE);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 14, 3), ==, FAR_BOT);
    rm_selection_transform(desk, RM_FLIP_DOWN);
    assert_room(desk, 1, wide, FALSE);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 14, 5), ==, FAR_BOT);
    rm_selection_turn_about(desk);
    assert_room(desk, 1, wide, TRUE);
    rm_selection_transform(desk, RM_TURN_RIGHT);
    assert_room(desk, 1, tall, TRUE);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 14, 3), ==, FAR_BOT);
    rm_selection_transform(desk, RM_TURN_LEFT);
    assert_room(desk, 1, wide, TRUE);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 12, 3), ==, FAR_BOT);
}

static void a_mirrored_lights_off_pair_stays_a_pair(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("#o2##222", "#####222"));
    select_cells(desk, 0, 0, 3, 1);
    rm_selection_transform(desk, RM_FLIP_ACROSS);
    ASSERT_MAP(grid_of(desk), "#o2##222", "#####222");
}

static void a_pasted_room_is_a_new_area_or_more_of_the_old(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    rm_take_up_clip(desk, clip, FALSE);
    click(desk, RM_TOOL_PASTE, 13, 3);
    assert_room(desk, 0, (RmRect){11, 2, 5, 3}, TRUE);
    assert_room(desk, 1, (RmRect){1, 1, 5, 3}, TRUE);
    g_assert_cmpstr(area_of(desk, 0)->name, ==, "Yard copy");
    g_assert_cmpint(area_of(desk, 0)->wall_style, ==, 2);
    rm_document_undo(desk.document);
    g_assert_null(area_of(desk, 0)->name);

    rm_take_up_clip(desk, clip, FALSE);
    SET_OPTION(desk, paste_as_new_areas, FALSE);
    click(desk, RM_TOOL_PASTE, 13, 3);
    g_assert_cmphex(rm_grid_get(grid_of(desk), 11, 2), ==, AREA(1));
    g_assert_cmpint(rm_grid_count_before(grid_of(desk), RESPAWN, 0, 10), ==, 2);
}

static void a_cut_room_goes_whole_to_another_game(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    g_autoptr(RmClip) cut = rm_selection_copy(desk);
    g_assert_true(rm_selection_delete(desk, "Cut"));
    g_autoptr(GBytes) bytes = rm_clip_encode(cut);
    g_autoptr(RmClip) clip = rm_clip_decode(bytes);

    g_auto(RmDesk) other = desk_with(rm_grid_new(20, 20, WALL));
    rm_take_up_clip(other, clip, FALSE);
    click(other, RM_TOOL_PASTE, 8, 8);
    assert_room(other, 1, (RmRect){6, 7, 5, 3}, TRUE);
    g_assert_cmpstr(area_of(other, 1)->name, ==, "Yard");
}

static void a_damaged_clip_is_refused_or_harmless(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    g_autoptr(RmClip) whole = rm_selection_copy(desk);
    g_autoptr(GBytes) bytes = rm_clip_encode(whole);
    g_autoptr(GRand) random = g_rand_new_with_seed(22);
    int refused = 0;
    for (int round = 0; round < 500; round++) {
        gsize size = g_bytes_get_size(bytes);
        guint8 *data = g_memdup2(g_bytes_get_data(bytes, NULL), size);
        data[g_rand_int_range(random, 0, (int)size)] = (guint8)g_rand_int(random);
        g_autoptr(GBytes) damaged = g_bytes_new_take(data, round % 5 ? size : round % size);
        g_autoptr(RmClip) clip = rm_clip_decode(damaged);
        refused += !clip;
        if (!clip)
            continue;
        rm_take_up_clip(desk, clip, FALSE);
        click(desk, RM_TOOL_PASTE, 13, 3);
        rm_document_travel(desk.document, 1);
    }
    g_assert_cmpint(refused, >=, 100);
    assert_room(desk, 1, (RmRect){1, 1, 5, 3}, TRUE);
}

static const RmGrid *move(RmDesk desk, RmRect cells, int right, int down)
{
    select_cells(desk, cells.x, cells.y, cells.x + cells.width - 1, cells.y + cells.height - 1);
    rm_selection_move(desk, (RmPoint){right, down});
    return grid_of(desk);
}

static void moved_things_keep_their_area_or_it_is_said(void)
{
    g_auto(RmDesk) alone = desk_with(MAP("#0B0#...#111#"));
    ASSERT_MAP(move(alone, (RmRect){2, 0, 1, 1}, 4, 0), "#0B0#...#111#");
    ASSERT_CONTAINS(notice_of(alone), "off from Area 0");
    ASSERT_MAP(move(alone, (RmRect){2, 0, 1, 1}, 8, 0), "#000#...#1B1#");
    ASSERT_CONTAINS(notice_of(alone), "now belongs to Area 1");

    g_auto(RmDesk) beside = desk_with(MAP("#00#.B111#"));
    ASSERT_MAP(move(beside, (RmRect){5, 0, 4, 1}, -2, 0), "#00#.B111#");
    ASSERT_CONTAINS(notice_of(beside), "off from Area 1");

    g_auto(RmDesk) between = desk_with(MAP("#000B1111#"));
    select_cells(between, 0, 0, 9, 0);
    rm_selection_transform(between, RM_FLIP_ACROSS);
    ASSERT_MAP(grid_of(between), "#111.B000#");

    g_auto(RmDesk) respawns = desk_with(MAP("#0r0#1r1#", "#000#111#"));
    ASSERT_MAP(move(respawns, (RmRect){2, 0, 1, 1}, 5, 1), "#0r0#1r1#", "#000#111#");
    ASSERT_CONTAINS(notice_of(respawns), "respawn already");
}

static void a_selection_floats_over_what_it_passes(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("###.fL...#", "#t#.vc...#", "###......#"));
    g_autoptr(RmGrid) at_first = rm_grid_copy(grid_of(desk));
    select_cells(desk, 0, 0, 2, 2);
    for (int nudge = 0; nudge < 6; nudge++)
        rm_selection_move(desk, (RmPoint){1, 0});
    ASSERT_MAP(grid_of(desk), "....fL####", "....vc#t##", "......####");
    g_assert_cmpint(steps_of(desk), ==, 1);
    ASSERT_MAP(drag(desk, RM_TOOL_SELECT, 7, 1, 4, 1), "...###...#", "...#t#...#");
    drag(desk, RM_TOOL_SELECT, 4, 1, 1, 1);
    g_assert_true(rm_grid_equal(grid_of(desk), at_first));

    /* So does what is pasted, until something else is selected. */
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    rm_take_up_clip(desk, clip, FALSE);
    click(desk, RM_TOOL_PASTE, 4, 1);
    rm_selection_move(desk, (RmPoint){3, 0});
    ASSERT_MAP(grid_of(desk), "###.fL####", "#t#.vc#t##");
    rm_selection_move(desk, (RmPoint){-3, 0});
    ASSERT_MAP(move(desk, (RmRect){3, 0, 3, 3}, 3, 0), "###...####", "#t#...#t##");
}

static void what_is_not_locked_moves_out_of_locked_walls(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("####.....", "#0f#.....", "#00#.....", "####....."));
    SET_OPTION(desk, locked, 1U << RM_LAYER_WALLS);
    ASSERT_MAP(move(desk, (RmRect){0, 0, 4, 4}, 5, 0), "####.....", "#..#..0f.", "#..#..00.");
}

static void a_moved_picture_keeps_a_tie_that_is_sealed_in_the_wall(void)
{
    g_auto(RmDesk) desk =
        desk_with(MAP("########", "#0######", "##P#####", "#111111#", "#111111#"));
    g_assert_cmpint(rm_area_at(move(desk, (RmRect){2, 2, 1, 1}, 3, 0), 5, 2), ==, 0);
    ASSERT_MAP(grid_of(desk), "#", "#", "#####P##", "#111111#");
}

static void a_copy_never_makes_a_second_start(void)
{
    g_auto(RmDesk) desk = desk_with(MAP(".Sf....."));
    select_cells(desk, 0, 0, 2, 0);
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    rm_take_up_clip(desk, clip, FALSE);
    ASSERT_MAP(click(desk, RM_TOOL_PASTE, 5, 0), ".Sf...f.");
}

static void stamps_are_kept_by_any_name_and_repeat(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("fL......"));
    select_cells(desk, 0, 0, 1, 0);
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    const char *name = "../Tür/%2e & <b>";
    g_assert_true(rm_stamp_save(name, clip, NULL));
    g_assert_false(rm_stamp_save(name, clip, NULL));
    g_assert_false(rm_stamp_save("", clip, NULL));
    g_autoptr(GPtrArray) names = rm_stamps_list();
    g_assert_cmpuint(names->len, ==, 1);
    g_assert_cmpstr(names->pdata[0], ==, name);

    g_autoptr(RmClip) stamp = rm_stamp_load(name, NULL);
    rm_take_up_clip(desk, stamp, TRUE);
    click(desk, RM_TOOL_PASTE, 4, 0);
    rm_selection_transform(desk, RM_FLIP_ACROSS);
    ASSERT_MAP(click(desk, RM_TOOL_PASTE, 7, 0), "fL.fL.Lf");
    g_assert_true(rm_stamp_delete(name, NULL));
    g_assert_null(rm_stamp_load(name, NULL));
}

/* Spelt out, because designers keep these files. */
static void a_stamp_of_version_1_opens(void)
{
    guint32 words[4 + 95 * 5 + 8] = {0x50434D52, 1, 3, 1};
    const guint32 area[] = {1, 1, 1, 4, 0}, runs[] = {2, 3, AREA(2), 255, 1, 1, FAR_BOT, 255};
    memcpy(words + 4 + 2 * 5, area, sizeof area);
    memcpy(words + 4 + 95 * 5, runs, sizeof runs);
    for (int i = 0; i < RM_LENGTH(words); i++)
        words[i] = GUINT32_TO_LE(words[i]);
    g_autofree char *path =
        g_build_filename(g_get_user_data_dir(), "raymason", "stamps", "Post.stamp", NULL);
    test_write(path, words, sizeof words);
    g_autoptr(RmClip) stamp = rm_stamp_load("Post", NULL);
    g_auto(RmDesk) desk = desk_with(MAP("........"));
    rm_take_up_clip(desk, stamp, TRUE);
    ASSERT_MAP(click(desk, RM_TOOL_PASTE, 2, 0), ".h2B....");
    g_assert_cmpint(area_of(desk, 2)->wall_style, ==, 4);
}

static void resizing_and_cropping_keep_meaning(void)
{
    g_auto(RmDesk) desk = desk_with_room();
    g_assert_true(rm_resize_map(desk, 40, 30, (RmPoint){5, 6}));
    assert_room(desk, 1, (RmRect){6, 7, 5, 3}, TRUE);
    /* This cuts off the pair that made it dark. */
    select_cells(desk, 4, 4, 13, 11);
    rm_crop_map(desk);
    g_assert_cmpint(grid_of(desk)->width * 100 + grid_of(desk)->height, ==, 1008);
    assert_room(desk, 1, (RmRect){2, 3, 5, 3}, TRUE);
    ASSERT_CONTAINS(notice_of(desk), "12 painted cells were cut off");
    g_assert_false(rm_resize_map(desk, 4097, 8, (RmPoint){0, 0}));
    ASSERT_CONTAINS(notice_of(desk), "from 8 to 4096");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(selections_are_made_added_to_and_taken_from);
    TEST(a_moved_room_means_what_it_did);
    TEST(only_upending_a_room_turns_its_respawn);
    TEST(a_mirrored_lights_off_pair_stays_a_pair);
    TEST(a_pasted_room_is_a_new_area_or_more_of_the_old);
    TEST(a_cut_room_goes_whole_to_another_game);
    TEST(a_damaged_clip_is_refused_or_harmless);
    TEST(moved_things_keep_their_area_or_it_is_said);
    TEST(a_selection_floats_over_what_it_passes);
    TEST(what_is_not_locked_moves_out_of_locked_walls);
    TEST(a_moved_picture_keeps_a_tie_that_is_sealed_in_the_wall);
    TEST(a_copy_never_makes_a_second_start);
    TEST(stamps_are_kept_by_any_name_and_repeat);
    TEST(a_stamp_of_version_1_opens);
    TEST(resizing_and_cropping_keep_meaning);
    return g_test_run();
}
