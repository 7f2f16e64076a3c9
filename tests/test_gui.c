/* The real editor and game, with real input, judged by the screen and by the files they write. */
#include "tests/editor_rig.h"

#include "editor/formats/map_file.h"

#include <math.h>
#include <signal.h>

#define GAME "^raymason-play$"

enum {
    FIRST_AREA_TINT = 0x91D4FA,
    SECOND_AREA_TINT = 0xBC84D1,
};

static int picture_height(WindowId game)
{
    return desktop_locate(game, PICTURE_COLOUR, 60).height;
}

/* The bar beside a menu's chosen row, at the left. */
static gboolean shows_menu(WindowId game)
{
    g_autoptr(RmImage) picture = desktop_capture(game);
    int x = 66 * picture->height / 720, run = 0;
    for (int y = 0; y < picture->height && run < 40 * picture->height / 720; y++)
        run = test_colour_distance(rm_image_row(picture, y)[x], 0xF0C566) <= 2 ? run + 1 : 0;
    return run > 0;
}

static void paint_undo_save_and_play(void)
{
    Editor editor = open_demo();
    drag_pointer(&editor, 1, (RmPoint){1, 3}, (RmPoint){8, 3});
    xdotool("key u");
    drag_pointer(&editor, 1, (RmPoint){1, 5}, (RmPoint){8, 6});
    xdotool("key ctrl+z ctrl+z ctrl+shift+z");
    drag_pointer(&editor, 3, (RmPoint){7, 3}, (RmPoint){8, 3});
    xdotool("keydown ctrl");
    drag_pointer(&editor, 1, (RmPoint){0, 0}, (RmPoint){0, 0});
    xdotool("keyup ctrl");
    drag_pointer(&editor, 1, (RmPoint){2, 2}, (RmPoint){2, 2});
    g_autoptr(RmGrid) saved = save();
    ASSERT_MAP(saved, "?#########", "#...G....#", "#.?......#", "#######..#", "#........#",
               "#........#", "#........#", "#...S....#", "#........#", "#########?");

    /* The game has the edit although it is not saved: a picture 2.5 cells from the start. */
    xdotool("key q");
    drag_pointer(&editor, 1, (RmPoint){4, 4}, (RmPoint){4, 4});
    xdotool("key F5");
    WindowId game = desktop_focus(GAME);
    WAIT_UNTIL(picture_height(game) == 640 / 2.5);
    xdotool("keydown w");
    WAIT_UNTIL(picture_height(game) == 720);
    xdotool("keyup w keydown Right");
    WAIT_UNTIL(picture_height(game) == 0);
    xdotool("keyup Right key F5");
    WAIT_UNTIL(!desktop_find(GAME));
    g_autoptr(RmGrid) after_playing = rm_map_read(MAP_PATH, NULL);
    g_assert_true(rm_grid_equal(saved, after_playing));
    g_autoptr(GPtrArray) names = rm_folder_list("demo");
    g_assert_cmpuint(names->len, ==, 2);

    desktop_focus(MODIFIED);
    xdotool("key ctrl+z ctrl+q");
    assert_quits(editor.process);
}

static void the_editor_outlives_a_crash_of_the_game(void)
{
    Editor editor = open_demo();
    xdotool("key F5");
    g_autofree char *window = g_strdup_printf("%lu", desktop_focus(GAME));
    g_autofree char *pid = program_output(ARGS("xdotool", "getwindowpid", window));
    g_assert_cmpint(kill((pid_t)g_ascii_strtoll(pid, NULL, 10), SIGKILL), ==, 0);
    WAIT_UNTIL(!desktop_find(GAME));

    desktop_focus(CLEAN);
    drag_pointer(&editor, 1, (RmPoint){1, 1}, (RmPoint){1, 1});
    g_autoptr(RmGrid) saved = save();
    ASSERT_MAP(saved, "?###", "##..");
    /* Closing the editor ends a game that is still running. */
    xdotool("key F5");
    desktop_focus(GAME);
    desktop_focus(CLEAN);
    xdotool("key ctrl+q");
    WAIT_UNTIL(!desktop_find(GAME));
    assert_quits(editor.process);
}

/* The list's swatch is right of, and above, the palette's badge of the same colour. */
static gboolean find_area_list(const Editor *editor, RmPoint *swatch)
{
    RmRect both = desktop_locate(editor->window, FIRST_AREA_TINT, 0);
    *swatch = (RmPoint){both.x + both.width - 4, both.y + 4};
    return both.width > 100;
}

static void an_area_is_chosen_from_its_list(void)
{
    Editor editor = open_demo();
    xdotool("key a");
    RmPoint swatch;
    WAIT_UNTIL(find_area_list(&editor, &swatch));
    xdotool("mousemove --window %lu %d %d click 1", editor.window, swatch.x, swatch.y);
    WAIT_UNTIL(desktop_locate(desktop_screen(), SECOND_AREA_TINT, 0).width > 0);
    RmRect second = desktop_locate(desktop_screen(), SECOND_AREA_TINT, 0);
    xdotool("mousemove %d %d click 1", second.x + 2, second.y + 2);
    /* The list has closed once the colour shows only on its button, higher up. */
    RmRect chosen;
    WAIT_UNTIL((chosen = desktop_locate(desktop_screen(), SECOND_AREA_TINT, 0)).width > 0 &&
               chosen.y + chosen.height < second.y);
    /* First a click, away from where the list was. At this speed GTK 4.8 may drop a press there,
     * and the end of the list's grab may break off a drag. */
    drag_pointer(&editor, 1, (RmPoint){7, 2}, (RmPoint){7, 2});
    desktop_focus(MODIFIED);
    drag_pointer(&editor, 1, (RmPoint){1, 2}, (RmPoint){2, 2});
    g_autoptr(RmGrid) saved = save();
    ASSERT_MAP(saved, "?###", "#...", "#11....1.#");
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

static void answer_prompt(const char *keys)
{
    desktop_focus("Save Changes");
    xdotool("key %s", keys);
    WAIT_UNTIL(!desktop_find("Save Changes"));
}

static void unsaved_work_is_not_dropped_without_asking(void)
{
    Editor editor = open_demo();
    drag_pointer(&editor, 1, (RmPoint){1, 1}, (RmPoint){2, 1});
    desktop_focus(MODIFIED);
    xdotool("key ctrl+q");
    answer_prompt("Escape");
    desktop_focus(MODIFIED);
    xdotool("key ctrl+n");
    answer_prompt("Return");
    desktop_focus("^Untitled");
    g_autoptr(RmGrid) saved = rm_map_read(MAP_PATH, NULL);
    ASSERT_MAP(saved, "?###", "###.");

    drag_pointer(&editor, 1, (RmPoint){3, 3}, (RmPoint){6, 6});
    desktop_focus("^.+ Untitled");
    xdotool("key ctrl+q");
    answer_prompt("alt+d");
    assert_quits(editor.process);
}

static void the_view_pans_and_zooms_about_the_pointer(void)
{
    Editor editor = open_demo();
    RmRect fitted = editor.map;
    xdotool("mousemove --window %lu %d %d click --repeat 3 5", editor.window, fitted.x, fitted.y);
    WAIT_UNTIL(find_map(&editor) && editor.map.width < fitted.width * 0.6);
    g_assert_cmpint(abs(editor.map.x - fitted.x) + abs(editor.map.y - fitted.y), <=, 2);
    RmRect zoomed = editor.map;
    xdotool("mousedown 2 mousemove_relative 70 40 mouseup 2");
    WAIT_UNTIL(find_map(&editor) && editor.map.x == zoomed.x + 70 && editor.map.y == zoomed.y + 40);
    xdotool("key 0");
    WAIT_UNTIL(find_map(&editor) && memcmp(&editor.map, &fitted, sizeof fitted) == 0);
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

static void play_follows_the_mouse_and_the_window_to_the_goal(void)
{
    g_autoptr(RmGrid) grid = MAP("####P###", "#GGGGGG#", "#......#", "#......#");
    test_write_map(MAP_PATH, grid);
    test_write_picture("demo/rawpic/wallabs00.png", PICTURE_COLOUR);
    desktop_start();
    GSubprocess *play =
        program_start(G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                      ARGS(CLI, "play", "demo", "--at", "4,3", "--size", "320x180"));
    WindowId game = desktop_focus(GAME);
    WAIT_UNTIL(picture_height(game) == 160 / 2.5);
    xdotool("windowsize %lu 643 360", game);
    WAIT_UNTIL(picture_height(game) == 320 / 2.5);
    int left = desktop_locate(game, PICTURE_COLOUR, 60).x;
    WAIT_UNTIL((xdotool("mousemove_relative 20 0"),
                desktop_locate(game, PICTURE_COLOUR, 60).x < left - 20));
    xdotool("keydown Up");
    WAIT_UNTIL(shows_menu(game));
    xdotool("keyup Up key F5");
    g_autofree char *said = NULL;
    g_assert_true(g_subprocess_communicate_utf8(play, NULL, NULL, &said, NULL, NULL));
    ASSERT_CONTAINS(said, "Reached the goal");
    assert_quits(play);
}

static void choose_in_game(WindowId game, const char *keys)
{
    WAIT_UNTIL(shows_menu(game));
    xdotool("key %s", keys);
}

static gboolean shows(WindowId game, RmColour colour)
{
    return desktop_locate(game, colour, 45).height > 20;
}

static char *read_record(const char *name)
{
    g_autofree char *games = g_build_filename(g_get_user_data_dir(), "raymason", NULL);
    g_autoptr(GPtrArray) folders = rm_folder_list(games);
    char *text = NULL;
    for (guint i = 0; i < folders->len && !text; i++) {
        g_autofree char *path = g_build_filename(games, folders->pdata[i], name, NULL);
        g_file_get_contents(path, &text, NULL, NULL);
    }
    return text;
}

static gboolean record_says(const char *name, const char *line)
{
    g_autofree char *text = read_record(name);
    return text && strstr(text, line);
}

static void a_campaign_is_fought_through_with_real_keys(void)
{
    enum {
        RESTORED = 0x0000F0,
        SECOND_LEVEL = 0xF00000
    };
    g_autoptr(RmGrid) first = MAP("#P#", "G0G", "#B#", "#0#", "#t#", "#S#");
    g_autoptr(RmGrid) second = MAP("#p#", "#G#", "#.#", "#S#");
    rm_grid_set(first, 1, 1, GOAL);
    rm_grid_set(first, 0, 1, AREA(0));
    test_write_map(MAP_PATH, first);
    test_write_map("demo/two.png", second);
    test_write_picture("demo/rawpic/wallsur00.png", 0x0000FF);
    test_write_picture("demo/rawpic/wallabs01.png", 0xFF0000);
    test_write_text("demo/game.ini",
                    "[level 2]\nmap = two.png\n[weapon bot launcher]\nin_flight = 0\n");
    desktop_start();
    /* On this layout the key in W's place types Z. */
    g_free(program_output(ARGS("setxkbmap", "fr")));
    const char *const *command = ARGS(CLI, "play", "demo", "--campaign", "--size", "640x360");
    GSubprocess *play = program_start(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, command);
    WindowId game = desktop_focus(GAME);
    choose_in_game(game, "Down Return Left Left Escape Up Return");
    WAIT_UNTIL(!shows_menu(game) && record_says("options.txt", "music = 70\n"));
    g_assert_false(shows(game, RESTORED));

    /* Losing focus pauses. */
    xdotool("windowfocus %lu", desktop_screen());
    WAIT_UNTIL(shows_menu(game));
    desktop_focus(GAME);
    xdotool("key Return");
    WAIT_UNTIL(!shows_menu(game));

    xdotool("keydown space");
    WAIT_UNTIL(shows(game, RESTORED));
    xdotool("keyup space keydown z");
    WAIT_UNTIL(shows_menu(game));
    xdotool("keyup z key Up Return");
    g_assert_true(g_subprocess_wait_check(play, NULL, NULL));
    g_object_unref(play);
    g_assert_true(record_says("progress.txt", "level = 2\n"));

    /* "Continue" is now the first choice. */
    play = program_start(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, command);
    game = desktop_focus(GAME);
    choose_in_game(game, "Return");
    WAIT_UNTIL(shows(game, SECOND_LEVEL));
    xdotool("keydown z");
    WAIT_UNTIL(shows_menu(game));
    xdotool("keyup z key Return Down Return");
    assert_quits(play);
    g_assert_true(record_says("progress.txt", "level = 0\nreached = 2\n"));
}

static void without_a_path_the_editor_opens_the_starter_game(void)
{
    desktop_start();
    GSubprocess *editor = program_start(G_SUBPROCESS_FLAGS_NONE, ARGS(EDITOR));
    WindowId window = desktop_focus("^Untitled");
    /* An empty game has no areas. */
    WAIT_UNTIL(desktop_locate(window, SECOND_AREA_TINT, 0).width > 0);
    xdotool("key shift+F5");
    choose_in_game(desktop_focus(GAME), "Return");
    WAIT_UNTIL(!shows_menu(desktop_find(GAME)));
    xdotool("key F5");
    WAIT_UNTIL(!desktop_find(GAME));
    g_assert_false(record_says("progress.txt", ""));
    desktop_focus("^Untitled");
    xdotool("key ctrl+q");
    assert_quits(editor);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(paint_undo_save_and_play);
    TEST(the_editor_outlives_a_crash_of_the_game);
    TEST(an_area_is_chosen_from_its_list);
    TEST(unsaved_work_is_not_dropped_without_asking);
    TEST(the_view_pans_and_zooms_about_the_pointer);
    TEST(play_follows_the_mouse_and_the_window_to_the_goal);
    TEST(a_campaign_is_fought_through_with_real_keys);
    TEST(without_a_path_the_editor_opens_the_starter_game);
    return g_test_run();
}
