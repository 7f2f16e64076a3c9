/* Screens, menus, options and progress, driven by the events that a host would send. */
#include "tests/shell_rig.h"

#define ENTER RM_KEY_RETURN
#define UP RM_KEY_UP
#define DOWN RM_KEY_DOWN
#define ESCAPE RM_KEY_ESCAPE

static void write_game(int levels, const char *more)
{
    g_autoptr(RmGrid) grid = MAP("#G###", "#.#..", "#.#..", "#S#..");
    test_write_map("game/pic256/worldmap.gif", grid);
    g_autoptr(GString) text = g_string_new(more);
    for (int level = 1; level <= levels; level++)
        g_string_append_printf(text, "\n[level %d]\nmap = pic256/worldmap.gif\n", level);
    test_write_text("game/game.ini", text->str);
}

static void walk_to_the_goal(Rig *rig)
{
    rm_shell_press(rig->shell, RM_KEY_W, true);
    rig_wait(rig, 70);
    rm_shell_press(rig->shell, RM_KEY_W, false);
    g_assert_cmpint(rig->shell->screen, ==, RM_SCREEN_RESULTS);
    /* A last shot does not skip the results. */
    TAP(rig, RM_KEY_SPACE);
    g_assert_cmpint(rig->shell->screen, ==, RM_SCREEN_RESULTS);
    rig_wait(rig, 40);
    rig_draw(rig);
}

static void a_campaign_goes_from_title_to_closing_and_is_remembered(void)
{
    write_game(3, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, ENTER);
    walk_to_the_goal(rig);
    g_assert_cmpstr(rig->records[RM_RECORD_PROGRESS].text, ==,
                    "format = 1\nlevel = 2\nreached = 2\n");

    rig_restart(rig, FALSE);
    for (int level = 1; level < 3; level++) {
        TAP(rig, ENTER);
        g_assert_cmpint(rig->shell->level, ==, level);
        walk_to_the_goal(rig);
    }
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->screen, ==, RM_SCREEN_CLOSING);
    rig_draw(rig);

    /* A new game does not shut the levels that were reached. */
    TAP(rig, ENTER, ENTER);
    g_assert_cmpint(rig->shell->level, ==, 0);
    rig_restart(rig, FALSE);
    TAP(rig, DOWN, ENTER, DOWN, DOWN, ENTER);
    g_assert_cmpint(rig->shell->level, ==, 2);
    TAP(rig, ESCAPE, UP, ENTER);
    g_assert_true(rig->shell->over);
}

static void progress_beyond_the_last_level_continues_there(void)
{
    write_game(2, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    rig->records[RM_RECORD_PROGRESS] = (RmRecord){"level = 9\nreached = 9\n"};
    rig_restart(rig, FALSE);
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->level, ==, 1);
}

static void a_playtest_never_touches_progress(void)
{
    write_game(30, "");
    g_autoptr(Rig) rig = rig_new(TRUE);
    rig->records[RM_RECORD_PROGRESS] = (RmRecord){"level = 2\nreached = 2\n"};
    rig_restart(rig, TRUE);
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->level, ==, 0);
    walk_to_the_goal(rig);
    /* Every level is open, and the list scrolls. */
    rig_restart(rig, TRUE);
    TAP(rig, DOWN, ENTER, UP, UP);
    rig_draw(rig);
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->level, ==, 29);
    g_assert_cmpint(rig->stores[RM_RECORD_PROGRESS], ==, 0);
}

static void pausing_stops_time_and_then_costs_nothing(void)
{
    write_game(1, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, ENTER);
    rm_shell_press(rig->shell, RM_KEY_W, true);
    rig_wait(rig, 10);
    rm_shell_interrupt(rig->shell);
    rig_wait(rig, 100);
    g_assert_cmpint(rig->shell->game->ticks, ==, 10);
    g_assert_false(rm_shell_is_at_rest(rig->shell));
    rig_draw(rig);
    g_assert_true(rm_shell_is_at_rest(rig->shell));

    /* The key was let go of elsewhere, and the click that resumes is not a shot. */
    RmFixed y = rig->shell->game->player.pose.at.y;
    rm_shell_point(rig->shell, (RmPoint){120, 210});
    rm_shell_press(rig->shell, RM_MOUSE_LEFT, true);
    rig_wait(rig, 10);
    g_assert_cmpint(rig->shell->game->ticks, ==, 20);
    g_assert_cmpint(rig->shell->game->player.pose.at.y, ==, y);
    g_assert_cmpint(rig->shell->game->rocket_count, ==, 0);

    /* A tap between two ticks still counts. */
    TAP(rig, RM_KEY_SPACE);
    rig_wait(rig, 1);
    g_assert_cmpint(rig->shell->game->rocket_count, ==, 1);
    TAP(rig, ESCAPE, DOWN, ENTER);
    g_assert_cmpint(rig->shell->game->ticks, ==, 0);
}

static void a_freed_pointer_chooses_nothing_by_turning_up(void)
{
    write_game(1, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, ENTER);
    rig_wait(rig, 10);
    TAP(rig, ESCAPE);
    rig_draw(rig);
    rm_shell_point(rig->shell, (RmPoint){120, 270}); /* on "Restart" */
    rig_wait(rig, 30);
    rm_shell_point(rig->shell, (RmPoint){120, 270});
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->game->ticks, ==, 10);
    TAP(rig, ESCAPE);
    rig_wait(rig, 30);
    rm_shell_point(rig->shell, (RmPoint){121, 270});
    TAP(rig, ENTER);
    g_assert_cmpint(rig->shell->game->ticks, ==, 0);
}

static void options_change_by_key_and_mouse_and_are_kept(void)
{
    write_game(1, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, DOWN, ENTER, RM_KEY_LEFT, DOWN, DOWN);
    rm_shell_press(rig->shell, RM_KEY_RIGHT, true);
    rig_wait(rig, 300); /* it repeats, up to the limit */
    rm_shell_press(rig->shell, RM_KEY_RIGHT, false);
    rm_shell_point(rig->shell, (RmPoint){500, 337});
    rm_shell_press(rig->shell, RM_MOUSE_LEFT, true);
    rm_shell_point(rig->shell, (RmPoint){0, 700});
    rm_shell_press(rig->shell, RM_MOUSE_LEFT, false);
    rm_shell_point(rig->shell, (RmPoint){500, 337});
    rig_restart(rig, FALSE);
    ASSERT_CONTAINS(
        rig->records[RM_RECORD_OPTIONS].text,
        "music = 75\neffects = 80\nmouse_speed = 300\nfield_of_view = 60\nresolution = 100\n");
    TAP(rig, ENTER);
    rm_shell_look(rig->shell, 10);
    rig_wait(rig, 1);
    g_assert_cmpint(rig->shell->game->player.pose.angle, ==, 10 * 24 * 3);
}

static void keys_are_rebound_and_never_shared(void)
{
    write_game(1, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, DOWN, ENTER, UP, UP, ENTER);
    TAP(rig, ENTER, ESCAPE, ENTER, RM_PAD_A); /* neither can be a key */
    g_assert_cmpint(rig->shell->options.bindings.of[RM_ACTION_FORWARD][0], ==, RM_KEY_W);
    TAP(rig, ENTER, RM_KEY_SPACE, RM_KEY_RIGHT, RM_KEY_DELETE);
    rig_draw(rig);
    rig_restart(rig, FALSE);
    ASSERT_CONTAINS(rig->records[RM_RECORD_OPTIONS].text, "forward = 44 0 272\n");
    TAP(rig, ENTER, UP, RM_KEY_W);
    rig_wait(rig, 1);
    g_assert_cmpint(rig->shell->game->rocket_count, ==, 1);
    g_assert_cmpfloat(CELLS(rig->shell->game->player.pose.at.y), ==, 3.5);
    TAP(rig, RM_KEY_SPACE);
    rig_wait(rig, 1);
    g_assert_cmpfloat(CELLS(rig->shell->game->player.pose.at.y), <, 3.5);
}

static void damaged_records_lose_only_what_is_damaged(void)
{
    RmOptions options =
        rm_options_read("music = 15\r\neffects = 999\nmouse_speed =\n\xFF\nresolution=50\n"
                        "later = 1\nfire = 41 -3 99999\nrun = 57 0 261\nfield_of_view");
    static const int expected[] = {15, 80, 100, 90, 50, 0};
    g_assert_cmpmem(options.values, sizeof options.values, expected, sizeof expected);
    g_assert_cmpint(options.bindings.of[RM_ACTION_FIRE][0], ==, RM_MOUSE_LEFT);
    g_assert_cmpint(options.bindings.of[RM_ACTION_RUN][0], ==, 57);
    g_assert_cmpint(rm_progress_read("level = -1\nreached = 3").level, ==, 0);
    g_assert_cmpint(rm_progress_read("level = -1\nreached = 3").reached, ==, 3);
}

static void the_map_shows_only_what_was_seen(void)
{
    write_game(1, "");
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, ENTER, RM_KEY_TAB);
    rig_wait(rig, 8);
    /* The edges of the view only graze the cells marked with a question mark. */
    const char *seen[] = {"+++-", "+++-", "+++-", "?+?-", "----"};
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 4; x++)
            if (seen[y][x] != '?')
                g_assert_cmpint(rm_seen_has(&rig->shell->seen, rig->shell->game->level, x, y), ==,
                                seen[y][x] == '+');
    rig_draw(rig);
    int goal = 0;
    for (int y = 0; y < 720; y++)
        for (int x = 0; x < 1280; x++)
            goal += test_colour_distance(rm_frame_row(&rig->frame, y)[x], 0xE070D8) <= 1;
    g_assert_cmpint(goal, ==, 22 * 22);
}

static GBytes *corner_of(const Rig *rig, int left)
{
    GByteArray *pixels = g_byte_array_new();
    for (int y = 0; y < 90; y++)
        for (int x = left; x < left + 300; x++)
            g_byte_array_append(
                pixels,
                &(guint8){test_colour_distance(rm_frame_row(&rig->frame, y)[x], 0xF0C566) <= 2}, 1);
    return g_byte_array_free_to_bytes(pixels);
}

static void the_hud_follows_the_game_and_stays_sharp_at_low_resolution(void)
{
    write_game(1, "[level 1 area 0]\nname = Зал שלום\n[level 1 area 1]\nname = Ωμέγα\n"
                  "[weapon bot launcher]\nin_flight = 0\n[bot far]\nhealth = 1\n");
    g_autoptr(RmGrid) grid = MAP("0B0#11B", "000#111", "0S0#111");
    test_write_map("game/pic256/worldmap.gif", grid);
    g_autoptr(Rig) rig = rig_new(FALSE);
    TAP(rig, ENTER);
    rig_draw(rig);
    g_autoptr(GBytes) name = corner_of(rig, 0);
    g_autoptr(GBytes) count = corner_of(rig, 980);
    rm_shell_set_option(rig->shell, RM_OPTION_RESOLUTION, 25);
    rig_draw(rig);
    g_autoptr(GBytes) name_over_coarse_view = corner_of(rig, 0);
    g_assert_true(g_bytes_equal(name, name_over_coarse_view));
    for (int x = 0; x < 1280; x += 4)
        g_assert_cmphex(rm_frame_row(&rig->frame, 200)[x], ==,
                        rm_frame_row(&rig->frame, 203)[x + 3]);

    TAP(rig, RM_MOUSE_LEFT);
    rig_wait(rig, 30);
    teleport(rig->shell->game, 4.5, 2.5, FACE_UP);
    rig_wait(rig, 1);
    rig_draw(rig);
    g_autoptr(GBytes) other_name = corner_of(rig, 0);
    g_autoptr(GBytes) other_count = corner_of(rig, 980);
    g_assert_false(g_bytes_equal(name, other_name));
    g_assert_false(g_bytes_equal(count, other_count));
}

/* The sanitizers judge the drawing; the cursor is judged here. */
static void any_events_at_any_size_leave_the_shell_whole(void)
{
    static const RmControl controls[] = {UP,         DOWN,          DOWN,        ENTER,
                                         ENTER,      ESCAPE,        RM_KEY_LEFT, RM_KEY_RIGHT,
                                         RM_KEY_TAB, RM_MOUSE_LEFT, RM_PAD_X,    RM_PAD_B};
    static const RmPoint sizes[] = {{1, 1}, {7, 300}, {300, 5}, {161, 91}};
    write_game(14, "[player]\nhealth = 3\n");
    g_autoptr(Rig) rig = rig_new(TRUE);
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    unsigned screens = 0;
    for (int event = 0; event < 4000; event++) {
        RmPoint size = sizes[event / 100 % RM_LENGTH(sizes)];
        rm_frame_resize(&rig->frame, size.x, size.y);
        rm_shell_press(rig->shell, controls[g_rand_int_range(random, 0, RM_LENGTH(controls))],
                       g_rand_boolean(random));
        if (event % 7 == 0)
            rm_shell_point(rig->shell, (RmPoint){g_rand_int_range(random, -5, size.x),
                                                 g_rand_int_range(random, -5, size.y)});
        if (event % 31 == 0)
            rm_shell_scroll(rig->shell, g_rand_int_range(random, -20, 20));
        rig_wait(rig, 6);
        if (event % 5 == 0)
            rig_draw(rig);
        const RmCursor *cursor = &rig->shell->cursors[rig->shell->screen];
        g_assert_cmpint(cursor->first_shown, >=, 0);
        g_assert_cmpint(cursor->row, >=, cursor->first_shown);
        screens |= 1U << rig->shell->screen;
    }
    g_assert_cmpint(__builtin_popcount(screens), >=, 6);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_campaign_goes_from_title_to_closing_and_is_remembered);
    TEST(progress_beyond_the_last_level_continues_there);
    TEST(a_playtest_never_touches_progress);
    TEST(pausing_stops_time_and_then_costs_nothing);
    TEST(a_freed_pointer_chooses_nothing_by_turning_up);
    TEST(options_change_by_key_and_mouse_and_are_kept);
    TEST(keys_are_rebound_and_never_shared);
    TEST(damaged_records_lose_only_what_is_damaged);
    TEST(the_map_shows_only_what_was_seen);
    TEST(the_hud_follows_the_game_and_stays_sharp_at_low_resolution);
    TEST(any_events_at_any_size_leave_the_shell_whole);
    return g_test_run();
}
