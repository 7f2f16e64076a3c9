/* The list of levels, and settings, in the history and on the disk. */
#include "tests/desk.h"

#include "editor/formats/map_file.h"
#include "editor/model/levels.h"

#include <unistd.h>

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

static char *refusal(RmDesk desk, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(save_document(desk.document, path, FALSE, &error));
    return g_strdup(error->message);
}

static void paint_both_levels(RmDesk desk)
{
    for (int level = 0; level < 2; level++) {
        rm_document_set_level(desk.document, level, NULL);
        paint(desk, RM_CODE_BUSH, 1 + level, 0);
    }
}

static void every_file_that_would_be_overwritten_is_named(void)
{
    g_auto(RmDesk) desk = open_game(TWO_LEVELS);
    paint_both_levels(desk);
    g_autoptr(RmGrid) theirs = MAP("S....G");
    test_write_map("game/pic256/worldmap.gif", theirs);
    test_write_map("game/pic256/level2.gif", theirs);
    g_autofree char *message = refusal(desk, NULL);
    ASSERT_CONTAINS(message, "worldmap.gif");
    ASSERT_CONTAINS(message, "level2.gif");
}

static void undoing_past_another_programs_settings_asks_before_saving(void)
{
    g_auto(RmDesk) desk = open_game("");
    paint(desk, RM_CODE_BUSH, 1, 0);
    test_write_text("game/game.ini", "[level 1]\nname = By hand\n");
    rm_document_refresh_settings(desk.document, NULL);
    rm_document_travel(desk.document, 0);
    paint(desk, RM_CODE_BUSH, 3, 0);
    g_autofree char *message = refusal(desk, NULL);
    ASSERT_CONTAINS(message, "game.ini");
}

static void our_own_files_are_not_taken_for_another_programs(void)
{
    g_auto(RmDesk) desk = open_game(TWO_LEVELS);
    paint_both_levels(desk);
    rm_level_remove(desk.document, 1, NULL);
    g_free(saved_settings(desk));
    rm_document_undo(desk.document);
    g_free(saved_settings(desk));
    g_autoptr(RmGrid) second = rm_map_read("game/pic256/level2.gif", NULL);
    ASSERT_MAP(second, "S0b0G");
}

static void awkward_map_names_lose_nothing(void)
{
    g_autoptr(RmGrid) hidden = MAP("S11G");
    test_write_map("game/.wip/b.png", hidden);
    g_assert_cmpint(symlink("pic256/worldmap.gif", "game/link.gif"), ==, 0);
    g_auto(RmDesk) desk = open_game("[level 2]\nmap = link.gif\n[level 3]\nmap = .wip/b.png\n");
    paint_both_levels(desk);
    g_autofree char *linked = refusal(desk, NULL);
    ASSERT_CONTAINS(linked, "both were edited");
    g_autofree char *unlistable = refusal(desk, "game/a\\b.png");
    ASSERT_CONTAINS(unlistable, "backslash");
    g_assert_true(save_document(desk.document, "copy", FALSE, NULL));
    g_autoptr(RmGrid) copied = rm_map_read("copy/.wip/b.png", NULL);
    ASSERT_MAP(copied, "S11G");
}

static void an_unlisted_map_becomes_the_first_level_of_its_copy(void)
{
    G_GNUC_UNUSED g_auto(RmDesk) game = open_game("");
    g_autoptr(RmGrid) mine = MAP("S22G");
    test_write_map("game/pic256/mine.png", mine);
    g_auto(RmDesk) desk = desk_open("game/pic256/mine.png");
    g_assert_true(save_document(desk.document, "copy", FALSE, NULL));
    g_auto(RmDesk) again = desk_open("copy");
    ASSERT_MAP(grid_of(again), "S22G");
}

static void sections_survive_however_they_are_named(void)
{
    g_auto(RmDesk) desk = open_game("[level 01]\nname = One\n[level 5 notes]\nidea = moat\n");
    g_assert_true(rm_document_set(desk.document, "Name", "level 1", "name", NULL, NULL));
    g_assert_null(rm_document_level_settings(desk.document)->name);
    rm_level_add(desk.document, NULL);
    g_autofree char *text = saved_settings(desk);
    ASSERT_CONTAINS(text, "[level 5 notes]\nidea = moat\n");
}

static void history_forgets_its_oldest_steps_first(void)
{
    g_auto(RmDesk) desk = desk_with(rm_grid_new(8, 8, INDOOR));
    RmHistory *small = rm_history_new(40 << 10);
    for (int x = 0; x < 8; x++) {
        paint(desk, RM_CODE_WALL, x, 0);
        rm_history_record(small, *rm_history_step(rm_document_history(desk.document), x));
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
    TEST(every_file_that_would_be_overwritten_is_named);
    TEST(undoing_past_another_programs_settings_asks_before_saving);
    TEST(our_own_files_are_not_taken_for_another_programs);
    TEST(awkward_map_names_lose_nothing);
    TEST(an_unlisted_map_becomes_the_first_level_of_its_copy);
    TEST(sections_survive_however_they_are_named);
    TEST(history_forgets_its_oldest_steps_first);
    return g_test_run();
}
