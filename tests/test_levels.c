/* The list of levels, and settings, in the history and on the disk. */
#include "tests/desk.h"

#include "editor/formats/map_file.h"
#include "editor/model/levels.h"

static RmDesk open_game(const char *settings)
{
    g_autoptr(RmGrid) first = MAP("S.G"), second = MAP("S000G");
    test_write_map("game/pic256/worldmap.gif", first);
    test_write_map("game/pic256/level2.gif", second);
    test_write_text("game/game.ini", settings);
    return desk_open("game");
}

static char *saved_settings(RmDesk desk)
{
    g_autoptr(GError) error = NULL;
    save_document(desk.document, NULL, FALSE, &error);
    g_assert_no_error(error);
    g_assert_false(rm_document_is_modified(desk.document));
    char *text = NULL;
    g_assert_true(g_file_get_contents("game/game.ini", &text, NULL, NULL));
    return text;
}

#define TWO_LEVELS                                                                                 \
    "; mine\r\n[level 1]\r\nname = One\r\n\r\n[Level 7]\r\nmap = pic256/level2.gif\r\n"            \
    "later = 1\r\n\r\n[level 7 area 0]\r\nname = Hall ; why\r\n"

static void a_level_takes_its_map_and_names_wherever_it_goes(void)
{
    g_auto(RmDesk) desk = open_game(TWO_LEVELS);
    g_assert_false(rm_level_move(desk.document, -1, NULL));
    g_assert_true(rm_level_move(desk.document, 1, NULL));
    g_assert_cmpint(rm_document_level(desk.document), ==, 1);
    g_autofree char *text = saved_settings(desk);
    ASSERT_CONTAINS(text, "; mine\r\n");
    ASSERT_CONTAINS(text, "later = 1\r\n\r\n[level 1 area 0]\r\nname = Hall ; why\r\n");

    g_auto(RmDesk) again = desk_open("game");
    ASSERT_MAP(grid_of(again), "S000G");
    g_assert_cmpstr(area_of(again, 0)->name, ==, "Hall");
    g_assert_true(rm_document_set_level(again.document, 1, NULL));
    ASSERT_MAP(grid_of(again), "S.G");
    g_assert_cmpstr(rm_document_level_settings(again.document)->name, ==, "One");

    rm_document_undo(desk.document);
    g_autofree char *restored = saved_settings(desk);
    g_assert_cmpstr(restored, ==, TWO_LEVELS);
}

static void new_levels_get_files_of_their_own(void)
{
    g_auto(RmDesk) desk = open_game("[level 1]\nname = One\n[level 1 area 0]\nwalls = 3\n");
    g_assert_true(rm_level_duplicate(desk.document, NULL));
    paint(desk, RM_CODE_BUSH, 1, 0);
    g_assert_true(rm_level_add(desk.document, NULL));
    g_free(saved_settings(desk));

    g_auto(RmDesk) again = desk_open("game");
    g_assert_cmpint(rm_document_draft(again.document)->count, ==, 3);
    ASSERT_MAP(grid_of(again), "S.G");
    rm_document_set_level(again.document, 1, NULL);
    ASSERT_MAP(grid_of(again), "SbG");
    g_assert_cmpstr(rm_document_level_settings(again.document)->name, ==, "One copy");
    g_assert_cmpint(area_of(again, 0)->wall_style, ==, 3);
    /* No level listed this file, and it is still as it was. */
    g_autoptr(RmGrid) unlisted = rm_map_read("game/pic256/level2.gif", NULL);
    ASSERT_MAP(unlisted, "S000G");
}

static void removing_a_level_keeps_its_file_and_can_be_undone(void)
{
    g_auto(RmDesk) desk = open_game(TWO_LEVELS);
    g_assert_true(rm_level_remove(desk.document, 0, NULL));
    ASSERT_MAP(grid_of(desk), "S000G");
    g_assert_false(rm_level_remove(desk.document, 0, NULL));
    g_autofree char *text = saved_settings(desk);
    g_assert_null(strstr(text, "One"));
    g_assert_true(g_file_test("game/pic256/worldmap.gif", G_FILE_TEST_EXISTS));
    rm_document_undo(desk.document);
    ASSERT_MAP(grid_of(desk), "S.G");
    g_autofree char *restored = saved_settings(desk);
    g_assert_cmpstr(restored, ==, TWO_LEVELS);
}

static void undo_goes_to_the_level_that_it_changes(void)
{
    g_auto(RmDesk) desk = open_game(TWO_LEVELS);
    paint(desk, RM_CODE_BUSH, 1, 0);
    rm_document_set_level(desk.document, 1, NULL);
    paint(desk, RM_CODE_BUSH, 2, 0);
    g_free(saved_settings(desk));
    g_autoptr(RmGrid) first = rm_map_read("game/pic256/worldmap.gif", NULL);
    ASSERT_MAP(first, "SbG");
    rm_document_travel(desk.document, 0);
    ASSERT_MAP(grid_of(desk), "S.G");
    g_assert_true(rm_document_is_modified(desk.document));
    rm_document_travel(desk.document, 2);
    ASSERT_MAP(grid_of(desk), "S0b0G");
    g_assert_false(rm_document_is_modified(desk.document));
}

static void a_setting_is_one_line_and_one_step(void)
{
    g_auto(RmDesk) desk = open_game("[Player]\nHealth=2 ; tough\nwidth = 0,3\n");
    g_assert_true(rm_document_set(desk.document, "Health", "player", "health", "3", NULL));
    g_assert_true(rm_document_set(desk.document, "Health", "player", "health", "4", NULL));
    g_assert_cmpint(steps_of(desk), ==, 1);
    g_autoptr(GError) error = NULL;
    g_assert_false(rm_document_set(desk.document, "Health", "player", "health", "0", &error));
    ASSERT_CONTAINS(error->message, "1 to 999");
    g_autofree char *text = saved_settings(desk);
    g_assert_cmpstr(text, ==, "[Player]\nHealth=4 ; tough\nwidth = 0,3\n");
    g_assert_true(rm_document_set(desk.document, "Reset", "player", "width", NULL, NULL));
    g_autofree char *reset = saved_settings(desk);
    g_assert_cmpstr(reset, ==, "[Player]\nHealth=4 ; tough\n");
}

static void a_lone_map_with_settings_asks_for_a_folder(void)
{
    g_autoptr(RmGrid) grid = MAP("S0G");
    test_write_map("lone.png", grid);
    g_auto(RmDesk) desk = desk_open("lone.png");
    rm_document_set(desk.document, "Name", "level 1 area 0", "name", "Hall", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(save_document(desk.document, NULL, FALSE, &error));
    g_assert_error(error, RM_ERROR, RM_ERROR_NEEDS_FOLDER);
    g_assert_true(rm_document_is_modified(desk.document));
    g_assert_true(save_document(desk.document, "game", FALSE, NULL));
    g_auto(RmDesk) again = desk_open("game");
    g_assert_cmpstr(area_of(again, 0)->name, ==, "Hall");
    ASSERT_MAP(grid_of(again), "S0G");
}

static void a_level_that_cannot_be_read_stays_listed(void)
{
    g_auto(RmDesk) desk = open_game("[level 2]\nmap = gone.gif\nname = Lost\n");
    g_autoptr(GError) error = NULL;
    g_assert_false(rm_document_set_level(desk.document, 1, &error));
    ASSERT_CONTAINS(error->message, "gone.gif");
    g_assert_true(rm_level_add(desk.document, NULL));
    g_autofree char *text = saved_settings(desk);
    ASSERT_CONTAINS(text, "[level 3]\nmap = gone.gif\nname = Lost\n");
    g_assert_false(g_file_test("game/gone.gif", G_FILE_TEST_EXISTS));
}

static void history_forgets_its_oldest_steps_first(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(8, 8, INDOOR));
    RmHistory *small = rm_history_new(40 << 10);
    for (int x = 0; x < 8; x++) {
        paint(desk, RM_CODE_WALL, x, 0);
        rm_history_record(small, *rm_history_step(rm_document_history(desk.document), x), FALSE);
    }
    int kept = rm_history_length(small);
    g_assert_cmpint(kept, >, 1);
    g_assert_cmpint(kept, <, 8);
    g_assert_cmpint(rm_history_step(small, 0)->place.x, ==, 8 - kept);
    rm_history_free(small);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_level_takes_its_map_and_names_wherever_it_goes);
    TEST(new_levels_get_files_of_their_own);
    TEST(removing_a_level_keeps_its_file_and_can_be_undone);
    TEST(undo_goes_to_the_level_that_it_changes);
    TEST(a_setting_is_one_line_and_one_step);
    TEST(a_lone_map_with_settings_asks_for_a_folder);
    TEST(a_level_that_cannot_be_read_stays_listed);
    TEST(history_forgets_its_oldest_steps_first);
    return g_test_run();
}
