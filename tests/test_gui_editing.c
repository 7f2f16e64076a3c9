/* Whole jobs in the real editor, with real input, judged by the files that it writes. */
#include "tests/editor_rig.h"

#include "editor/formats/map_file.h"
#include "editor/view/marks.h"

static void use(const Editor *editor, const char *keys, RmPoint from, RmPoint to)
{
    xdotool("key %s", keys);
    drag_pointer(editor, 1, from, to);
}

static void put(const Editor *editor, const char *key, int x, int y)
{
    use(editor, key, (RmPoint){x, y}, (RmPoint){x, y});
}

/* `word` has no spaces. */
static void answer(const Editor *editor, const char *title, const char *word)
{
    desktop_focus(title);
    xdotool("type %s", word);
    xdotool("key Return");
    WAIT_UNTIL(!desktop_find(title));
    xdotool("windowfocus %lu", editor->window);
}

static void run_command(const Editor *editor, const char *word)
{
    xdotool("key ctrl+k");
    answer(editor, "^Commands$", word);
}

static char *read_text(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static RmGrid *part_of(RmGrid *grid, int left, int top)
{
    RmGrid *part = rm_grid_new(MAP_SIZE, MAP_SIZE, WALL);
    for (int i = 0; i < MAP_SIZE * MAP_SIZE; i++)
        rm_grid_set(part, i % MAP_SIZE, i / MAP_SIZE,
                    rm_grid_get(grid, left + i % MAP_SIZE, top + i / MAP_SIZE));
    rm_grid_free(grid);
    return part;
}

static void two_rooms_are_built_and_saved_with_no_findings(void)
{
    g_autoptr(RmGrid) field = rm_grid_new(256, 256, OUTDOOR);
    rm_grid_set(field, 100, 100, CORNER);
    rm_grid_set(field, 109, 109, CORNER);
    test_write_map(MAP_PATH, field);
    desktop_start();
    Editor editor = open_editor("demo", CLEAN);
    use(&editor, "c", (RmPoint){0, 9}, (RmPoint){9, 5});
    use(&editor, "c", (RmPoint){0, 0}, (RmPoint){9, 4});
    xdotool("key alt+1 Up F2"); /* from the list too, it is the chosen row that is renamed */
    xdotool("type Hall");
    xdotool("key alt+1 Down F2");
    xdotool("type Garden");
    xdotool("key Return");
    put(&editor, "m", 4, 5);
    put(&editor, "s", 2, 8);
    put(&editor, "g", 8, 1);
    put(&editor, "t", 3, 2);
    put(&editor, "r", 6, 3);
    put(&editor, "r", 6, 3);
    put(&editor, "k", 6, 7);
    put(&editor, "y shift+f", 1, 1);

    /* Escape cancels a drag, and undo a finished one. */
    xdotool("key w shift+r");
    point_at(&editor, 1, 6);
    xdotool("mousedown 1");
    point_at(&editor, 8, 8);
    xdotool("key Escape mouseup 1");
    use(&editor, "shift+l", (RmPoint){1, 7}, (RmPoint){4, 6});
    xdotool("key ctrl+z");

    g_autoptr(RmGrid) saved = part_of(save(), 100, 100);
    ASSERT_MAP(saved, "##########", "Y1111111GY", "Y11B11111Y", "Y11111rr1Y", "Y11111111Y",
               "####!#####", "#00000000#", "#00000o00#", "#0S000000#", "##########");
    g_autofree char *settings = read_text("demo/game.ini");
    ASSERT_CONTAINS(settings, "[level 1 area 0]\nname = Hall\n");
    ASSERT_CONTAINS(settings, "[level 1 area 1]\nname = Garden\n");
    g_autofree char *findings = program_output(ARGS(CLI, "check", "demo"));
    g_assert_cmpstr(findings, ==, "Errors: 0. Warnings: 0. Notes: 0.\n");
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

static void cells_are_copied_from_one_window_to_another(void)
{
    Editor editor = open_demo();
    g_autoptr(RmGrid) grid =
        MAP("?#########", "#fL......#", "#t.......#", "#", "#", "#", "#", "#", "#", "#########?");
    test_write_map("other/pic256/worldmap.gif", grid);
    Editor other = open_editor("other", "^other .+ Raymason$");
    use(&other, "v", (RmPoint){1, 1}, (RmPoint){2, 2});
    xdotool("key ctrl+x");
    desktop_focus("^.+ other .+ Raymason$");

    xdotool("windowraise %lu windowfocus %lu", editor.window, editor.window);
    point_at(&editor, 6, 5);
    xdotool("key ctrl+v");
    WAIT_UNTIL(test_colour_distance(colour_shown(&editor, 6, 4), LAMP) <= 70);
    put(&editor, "z", 6, 4);
    g_autoptr(RmGrid) saved = save();
    ASSERT_MAP(saved, "?", "#", "#", "#....tf..#", "#.....L..#");
    g_subprocess_force_exit(other.process);
    g_object_unref(other.process);
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

static void the_keyboard_alone_paints_fixes_and_adds_levels(void)
{
    Editor editor = open_demo();
    xdotool("mousemove 0 0 key u ctrl+Left ctrl+Up Right Down Down");
    xdotool("keydown shift key Right Right keyup shift key Down Return");
    run_command(&editor, "add");
    xdotool("key shift+F2");
    answer(&editor, "^Rename", "Second");
    run_command(&editor, "earlier");
    xdotool("key ctrl+Next");
    g_autoptr(RmGrid) saved = save();
    ASSERT_MAP(saved, "?####", "#...G", "#bbb.", "#..b.");
    g_autofree char *settings = read_text("demo/game.ini");
    ASSERT_CONTAINS(settings, "[level 1]\nmap = pic256/level2.gif\nname = Second\n");
    ASSERT_CONTAINS(settings, "[level 2]\nmap = pic256/worldmap.gif\n");

    /* Signs on the map show that the checks have caught up. The list's first row is the unknown
     * colours' heading, with "Fix All". */
    xdotool("key ctrl+r");
    WAIT_UNTIL(rm_rects_overlap(desktop_locate(editor.window, RM_TROUBLE_TINT, 0), editor.map));
    xdotool("key alt+2 Tab Return");
    g_autoptr(RmGrid) fixed = save();
    ASSERT_MAP(fixed, "o####");
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

static void the_title_is_set_and_the_layout_is_remembered(void)
{
    enum {
        DARK_BACKDROP = 0x18191C
    };
    Editor editor = open_demo();
    g_assert_cmpint(desktop_locate(editor.window, DARK_BACKDROP, 0).width, <, 400);
    run_command(&editor, "dark");
    xdotool("key F1");
    desktop_focus("^Shortcuts$");
    xdotool("key Escape");
    WAIT_UNTIL(!desktop_find("^Shortcuts$"));
    desktop_focus(CLEAN);
    xdotool("key ctrl+comma");
    desktop_focus("^Game Settings$");
    xdotool("type Keep");
    xdotool("key Escape");
    WAIT_UNTIL(!desktop_find("^Game Settings$"));
    rm_grid_free(save());
    g_autofree char *settings = read_text("demo/game.ini");
    ASSERT_CONTAINS(settings, "title = Keep\n");
    xdotool("key F9 ctrl+q");
    assert_quits(editor.process);

    desktop_start();
    editor = open_editor("demo", CLEAN);
    g_assert_cmpint(desktop_locate(editor.window, DARK_BACKDROP, 0).width, >, 850);
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

/* Whether something dark grey lies over the bottom of the map's pane. */
static gboolean shows_a_notice(const Editor *editor)
{
    g_autoptr(RmImage) image = desktop_capture(editor->window);
    int x = editor->map.x + editor->map.width / 2, dark = 0;
    for (int y = editor->map.y + editor->map.height / 2; y < image->height; y++)
        dark += test_colour_distance(rm_image_row(image, y)[x], 0x404040) < 32;
    return dark > 10;
}

static void notices_follow_each_other_quickly_and_long_ones_wrap(void)
{
    Editor editor = open_demo();
    xdotool("key c"); /* a click is too small for a room */
    g_assert_false(shows_a_notice(&editor));
    point_at(&editor, 4, 2);
    xdotool("click --repeat 12 --delay 60 1");
    WAIT_UNTIL(shows_a_notice(&editor));
    xdotool("key Escape");
    WAIT_UNTIL(!shows_a_notice(&editor));

    /* This one takes several lines. */
    test_write_text("demo/game.ini", "[level 1]\nmap = ../../a/map/that/lies/somewhere/else.gif\n");
    xdotool("key F5");
    WAIT_UNTIL(shows_a_notice(&editor));
    xdotool("key ctrl+q");
    assert_quits(editor.process);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(two_rooms_are_built_and_saved_with_no_findings);
    TEST(cells_are_copied_from_one_window_to_another);
    TEST(the_keyboard_alone_paints_fixes_and_adds_levels);
    TEST(the_title_is_set_and_the_layout_is_remembered);
    TEST(notices_follow_each_other_quickly_and_long_ones_wrap);
    return g_test_run();
}
