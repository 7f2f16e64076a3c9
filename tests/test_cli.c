#include "tests/programs.h"

#include "editor/formats/map_file.h"

#include <json-glib/json-glib.h>

static JsonNode *json_of(const char *const *arguments)
{
    g_autofree char *text = program_output(arguments);
    JsonNode *root = json_from_string(text, NULL);
    g_assert_nonnull(root);
    return root;
}

static void assert_json(JsonNode *actual, const char *expected_text)
{
    g_autoptr(JsonNode) expected = json_from_string(expected_text, NULL);
    g_autofree char *got = json_to_string(actual, FALSE);
    g_autofree char *wanted = json_to_string(expected, FALSE);
    g_assert_cmpstr(got, ==, wanted);
}

static void write_game(void)
{
    g_autoptr(RmGrid) grid = MAP("#P######", "#.......", "#S..G###");
    test_write_map("game/pic256/worldmap.gif", grid);
    test_write_picture("game/rawpic/wallabs00.png", 0xFF0000);
    test_write_picture("game/rawpic/walltext02.png", 0x0000FF);
}

static void info_agrees_with_art_attack(void)
{
    g_autofree char *folder = test_reference("art-attack");
    if (!folder)
        return;
    g_autofree char *path = g_build_filename(folder, "info.json", NULL);
    g_autofree char *expected = NULL;
    g_assert_true(g_file_get_contents(path, &expected, NULL, NULL));
    g_autoptr(JsonNode) info = json_of(ARGS(CLI, "info", folder, "--json"));
    assert_json(info, expected);
}

static void info_counts_a_small_map(void)
{
    g_autoptr(RmGrid) grid = MAP("5L5B5N5*", "5rr5h5fb", "pPY#####", "########", "B.GG?###");
    test_write_map("-map.png", grid);
    g_autoptr(JsonNode) info = json_of(ARGS(CLI, "info", "--json", "--", "-map.png"));
    assert_json(info, "{'width': 8, 'height': 8, 'start': null, 'walls': 43, 'bushes': 1,"
                      " 'decorations': 2, 'far_bots': 2, 'near_bots': 1, 'goal_cells': 2, 'areas':"
                      " [{'id': 5, 'far_bots': 1, 'near_bots': 1, 'lamps': 1, 'pictures': 2,"
                      " 'light': 'dim', 'respawn': {'x': 1, 'y': 1, 'facing': 'down'}}]}");
    g_autofree char *text = program_output(ARGS(CLI, "info", "./-map.png"));
    g_assert_true(g_regex_match_simple("^Walls +43$", text, G_REGEX_MULTILINE, 0));
}

static void check_lists_findings_and_answers_by_its_status(void)
{
    g_autoptr(RmGrid) grid = MAP("########", "#S.B####");
    test_write_map("map.gif", grid);
    g_auto(Outcome) outcome = program_run(ARGS(CLI, "check", "map.gif", "--json"));
    g_assert_cmpint(outcome.status, ==, 1);
    g_autoptr(JsonNode) root = json_from_string(outcome.out, NULL);
    assert_json(
        root, "{'findings': [{'severity': 'error', 'code': 'no-goal', 'x': null, 'y': null,"
              " 'message': 'The level has no goal, so it cannot be finished'},"
              " {'severity': 'error', 'code': 'bot-without-area', 'x': 3, 'y': 1, 'message':"
              " 'This bot will not appear, because it has no area floor beside it'},"
              " {'severity': 'note', 'code': 'd3caster-limit', 'x': null, 'y': null, 'message':"
              " 'd3caster takes only maps of 256x256'}], 'errors': 2, 'warnings': 0, 'notes': 1}");
}

static void art_attack_has_two_warnings_and_no_errors(void)
{
    g_autofree char *folder = test_reference("art-attack");
    if (!folder)
        return;
    g_autofree char *text = program_output(ARGS(CLI, "check", folder));
    ASSERT_CONTAINS(text, "warning: Area 3 is in 2 pieces");
    ASSERT_CONTAINS(text, "warning: Area 9 is in 2 pieces");
    ASSERT_CONTAINS(text, "Errors: 0. Warnings: 2.");
}

static void map_convert_goes_by_the_extension(void)
{
    write_game();
    g_free(program_output(ARGS(CLI, "map", "convert", "game", "Karte ü.PNG")));
    g_free(program_output(ARGS(CLI, "map", "convert", "Karte ü.PNG", "back.gif")));
    g_autoptr(GBytes) png = rm_file_read("Karte ü.PNG", NULL);
    g_autoptr(GBytes) gif = rm_file_read("back.gif", NULL);
    g_assert_cmpmem(g_bytes_get_data(png, NULL), 4, "\x89PNG", 4);
    g_assert_cmpmem(g_bytes_get_data(gif, NULL), 3, "GIF", 3);
    g_autoptr(RmGrid) grid = rm_map_read("back.gif", NULL);
    ASSERT_MAP(grid, "#P######", "#.......", "#S..G###");
}

static uint32_t middle_of_frame(const char *const *arguments)
{
    g_free(program_output(arguments));
    g_autoptr(RmImage) frame = rm_image_read("frame.png", NULL);
    g_assert_cmpint(frame->width, ==, 101);
    g_assert_cmpint(frame->height, ==, 57);
    return rm_image_row(frame, 28)[50];
}

static void render_looks_the_way_it_is_told(void)
{
    write_game();
#define RENDER CLI, "render", "game", "--size", "101x57", "-o", "frame.png"
    g_assert_cmpint(test_colour_distance(middle_of_frame(ARGS(RENDER)), 0xF00000), <, 20);
    g_assert_cmpint(test_colour_distance(
                        middle_of_frame(ARGS(RENDER, "--at", "2,1", "--angle", "0")), 0x0000F0),
                    <, 20);
    g_assert_cmpint(test_colour_distance(
                        middle_of_frame(ARGS(RENDER, "--at", "2,1", "--angle", "-60.5")), 0xF00000),
                    <, 20);
}

static void bench_walks_from_start_to_goal(void)
{
    write_game();
    g_autoptr(JsonNode) root =
        json_of(ARGS(CLI, "bench", "game", "--size", "160x90", "--threads", "2", "--json"));
    JsonObject *figures = json_node_get_object(root);
    double mean = json_object_get_double_member(figures, "frame_ms_mean");
    g_assert_cmpfloat(mean, >, 0);
    g_assert_cmpfloat(json_object_get_double_member(figures, "frame_ms_worst"), >=, mean);
    g_assert_cmpint(json_object_get_int_member(figures, "walk_cells"), ==, 3);
}

static void a_failure_is_one_line_with_the_file_and_the_cause(void)
{
    write_game();
    test_write("two\nlines.gif", "text", 4);
    g_autoptr(RmGrid) solid = MAP("#");
    test_write_map("solid.png", solid);
    const struct {
        const char *const *arguments;
        const char *message;
    } cases[] = {
        {ARGS(CLI, "info", "nö.gif"), "nö.gif: No such file"},
        {ARGS(CLI, "info", "two\nlines.gif"), "lines.gif: this is not a GIF"},
        {ARGS(CLI, "info", "game", "--level", "2"), "game: there is no level 2"},
        {ARGS(CLI, "info", "game", "--jsno"), "--jsno"},
        {ARGS(CLI, "info"), "usage: raymason info PATH"},
        {ARGS(CLI, "map"), "did you mean “map convert”"},
        {ARGS(CLI, "frobnicate"), "not a command"},
        {ARGS(CLI, "map", "convert", "game", "out.jpg"), "out.jpg: maps are saved as GIF or PNG"},
        {ARGS(CLI, "map", "convert", "game", "gone/out.gif"), "gone/out.gif: No such file"},
        {ARGS(CLI, "render", "game"), "-o OUT.png"},
        {ARGS(CLI, "render", "solid.png", "-o", "./solid.png"), "the map itself"},
        {ARGS(CLI, "render", "solid.png", "-o", "a.png"), "solid.png: the level has no floor"},
        {ARGS(CLI, "render", "game", "-o", "a.png", "--at", "0,0"),
         "--at 0,0: that cell is a wall"},
        {ARGS(CLI, "render", "game", "-o", "a.png", "--at", "8,1"), "outside the map"},
        {ARGS(CLI, "render", "game", "-o", "a.png", "--angle", "nan"), "--angle nan"},
        {ARGS(CLI, "render", "game", "-o", "a.png", "--size", "99999x9"), "--size 99999x9"},
        {ARGS(CLI, "bench", "game", "--threads", "-1"), "--threads -1"},
        {ARGS(CLI, "play", "game", "--at", "1"), "--at 1: give a cell as X,Y"},
        {ARGS(CLI, "play", "game"), "no display"},
        {ARGS(RUNTIME, "game"), "does not hold a built game"},
        {ARGS(RUNTIME, "--level", "x"), "--level"},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_auto(Outcome) outcome = program_run(cases[i].arguments);
        ASSERT_CONTAINS(outcome.err, cases[i].message);
        g_assert_cmpstr(strchr(outcome.err, '\n'), ==, "\n");
        g_assert_cmpstr(outcome.out, ==, "");
        g_assert_cmpint(outcome.status, ==, 2);
    }
    g_autoptr(GPtrArray) left_behind = rm_folder_list("tmp");
    g_assert_cmpuint(left_behind->len, ==, 0);
}

static void every_command_has_help(void)
{
    g_autofree char *overview = program_output(ARGS(CLI, "--help"));
    const char *names[] = {"new",    "rules", "info",  "check", "map convert",
                           "render", "play",  "bench", "codes"};
    for (int i = 0; i < RM_LENGTH(names); i++) {
        ASSERT_CONTAINS(overview, names[i]);
        g_auto(GStrv) words = g_strsplit(names[i], " ", 2);
        g_autofree char *help = program_output(words[1] ? ARGS(CLI, words[0], words[1], "--help")
                                                        : ARGS(CLI, words[0], "--help"));
        g_autofree char *usage = g_strconcat("raymason ", names[i], " [", NULL);
        ASSERT_CONTAINS(help, usage);
    }
    g_autofree char *runtime_help = program_output(ARGS(RUNTIME, "--help"));
    ASSERT_CONTAINS(runtime_help, "--fullscreen");
}

static void the_manual_has_the_current_code_table(void)
{
    g_autofree char *table = program_output(ARGS(CLI, "codes"));
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(SOURCE_ROOT "/docs/maps.md", &page, NULL, NULL));
    ASSERT_CONTAINS(table, "| 0, 254..160, 0 | Area floor | 0..94 | A |");
    ASSERT_CONTAINS(page, table);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(info_agrees_with_art_attack);
    TEST(info_counts_a_small_map);
    TEST(check_lists_findings_and_answers_by_its_status);
    TEST(art_attack_has_two_warnings_and_no_errors);
    TEST(map_convert_goes_by_the_extension);
    TEST(render_looks_the_way_it_is_told);
    TEST(bench_walks_from_start_to_goal);
    TEST(a_failure_is_one_line_with_the_file_and_the_cause);
    TEST(every_command_has_help);
    TEST(the_manual_has_the_current_code_table);
    return g_test_run();
}
