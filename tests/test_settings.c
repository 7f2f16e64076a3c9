/* game.ini, from its text to the built game. */
#include "tests/programs.h"

#include "editor/formats/ini.h"
#include "editor/formats/map_file.h"
#include "editor/model/levels.h"
#include "editor/project/save.h"
#include "editor/project/values.h"
#include "shared/pack/content.h"
#include "tests/desk.h"
#include "tests/paint_programs.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmContent, rm_content_clear)

static RmSettings *read_text(const char *text, GError **error)
{
    test_write_text("game/Game.INI", text);
    return rm_settings_read("game", error);
}

static void it_means_the_same_however_it_is_typed(void)
{
    static const char *const texts[] = {
        "[game]\ntitle = Größe #1; A=B\n[player]\nwalk_speed = 3.5\n[level 2 area 7]\nwalls = 0\n"
        "[level 2]\nmap = maps/two.gif\n[bot near]\nglow = no\nidle_frames = 1, 2, 3\n",

        "\xEF\xBB\xBF; mine\r\n\r\n  [ Game ]  ; about\r\nTITLE=Größe #1; A=B  \r\n[Player]\r\n"
        "\tWalk Speed\xC2\xA0=\xC2\xA0"
        "3,5 # brisk\r\n[Level2.Area07]\r\nWalls: 0 ; stone\r\n# more\r\n[LEVEL_2]\r\nMap = "
        "maps\\two.gif\r\n"
        "[bot-near]\r\nGlow = FALSE\r\nidle-frames = 1-3",

        "[bot near]\ridle_frames = 1 2 3,\rglow = \"off\"\r[game]\rtitle = \"Größe #1; A=B\" ; it\r"
        "[player]\rwalk_speed = +3.50\r[player]\rwalk_speed = +3.50\r[level 2]\rmap = "
        "'maps/two.gif'\r"
        "[level 2 area 7]\rwalls = 0.0 // stone\r",
    };
    for (int i = 0; i < RM_LENGTH(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(RmSettings) settings = read_text(texts[i], &error);
        g_assert_no_error(error);
        g_assert_cmpuint(settings->warnings->len, ==, 0);
        g_assert_cmpstr(settings->title, ==, "Größe #1; A=B");
        g_assert_cmpint(settings->rules.player.walk_speed, ==, 7 * 32768);
        g_assert_cmpint(settings->rules.bots[RM_BOT_NEAR].glow, ==, 0);
        g_assert_cmpint(settings->rules.bots[RM_BOT_FAR].glow, ==, 1);
        g_assert_cmpmem(&settings->rules.bots[RM_BOT_NEAR].idle, 16, ((int32_t[]){3, 1, 2, 3}), 16);
        const RmLevelSettings *second = settings->levels->pdata[1];
        g_assert_cmpstr(second->map, ==, "maps/two.gif");
        g_assert_cmpint(second->areas[7].wall_style, ==, 0);
        g_assert_cmpint(second->areas[6].wall_style, ==, 3);
    }
}

static void a_fault_is_named_with_its_line_and_cause(void)
{
    static const char *const cases[][2] = {
        {"[player]\n\nwalk_speed = fast",
         "Game.INI: line 3: walk_speed = fast: give a number from 0.1 to 20"},
        {"[player]\nwalk_speed = 21", "line 2: walk_speed = 21: give a number"},
        {"[player]\nwalk_speed =", "line 2: walk_speed = : give a number"},
        {"[player]\nwalk_speed = nan", "give a number"},
        {"[player]\nwalk_speed = 0x10", "give a number"},
        {"[player]\nhealth = 1,000", "give a whole number from 1 to 999"},
        {"[player]\nhealth = 2.5", "give a whole number"},
        {"[player]\nhealth = 2\nHealth = 3", "line 3: health = 3: line 2 gives it another value"},
        {"[player\nhealth = 2", "line 1: this is not a [section]"},
        {"[player]\nhealth 2", "line 2: this is not a [section]"},
        {"title = x", "line 1: “title” needs a [section]"},
        {"[game]\ntitle = Gr\xF6\xDF", "line 2: this is not UTF-8"},
        {"[player]\nhealth = many\n[game]\nformat = 2",
         "line 4: format = 2: this project needs a newer"},
        {"[bot far]\nwalk_frames = 1, 22", "give up to 32 frames from 0 to 21"},
        {"[bot far]\nwalk_frames = 0-21, 0-21", "give up to 32 frames"},
        {"[bot far]\nwalk_frames = 11", "in [bot far], hurt_offset takes a frame beyond 21"},
        {"[bot far]\nreaction_least = 2", "in [bot far], reaction_least is more than"},
        {"[bot far]\nglow = maybe", "give yes or no"},
        {"[level 0]", "line 1: [level 0]: give a whole number from 1 to 99"},
        {"[level 1 area 95]", "from 0 to 94"},
        {"[level 3]\nname = Attic", "[level 3] needs a line such as “map ="},
        {"[level 2]\nmap = ../other/map.gif", "give a path inside the project"},
        {"[level 2]\nmap = C:\\maps\\map.gif", "give a path inside the project"},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_text(cases[i][0], &error));
        ASSERT_CONTAINS(error->message, cases[i][1]);
    }
}

static void what_is_not_understood_is_never_silent(void)
{
    g_autoptr(RmSettings) settings =
        read_text("[player]\nwalkspeed = 3\n[plaier]\na = 1\nb = 2\n", NULL);
    g_assert_cmpuint(settings->warnings->len, ==, 2);
    ASSERT_CONTAINS((char *)settings->warnings->pdata[0],
                    "line 2: walkspeed = 3: [player] has no such key");
    ASSERT_CONTAINS((char *)settings->warnings->pdata[1],
                    "line 3: [plaier]: there is no such section");
}

static void setting_a_value_changes_nothing_else(void)
{
    static const char *const cases[][3] = {
        {"\xEF\xBB\xBF[Game] ; a\r\n  Title :  old ; b\r\nx=1", "new",
         "\xEF\xBB\xBF[Game] ; a\r\n  Title :  new ; b\r\nx=1"},
        {"[game]\r\nx=1\r\n\r\n[other]\r\n", "new",
         "[game]\r\nx=1\r\ntitle = new\r\n\r\n[other]\r\n"},
        {"[other]\ntitle = x\n", "a ; \"b\"",
         "[other]\ntitle = x\n\n[game]\ntitle = \"a ; \\\"b\\\"\"\n"},
        {"[game]\ntitle = ; none yet\n", "new", "[game]\ntitle = new ; none yet\n"},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_autoptr(GBytes) before = g_bytes_new(cases[i][0], strlen(cases[i][0]));
        g_autoptr(GBytes) after = rm_ini_with(before, "game", "title", cases[i][1], NULL);
        g_autofree char *text = g_strndup(g_bytes_get_data(after, NULL), g_bytes_get_size(after));
        g_assert_cmpstr(text, ==, cases[i][2]);
    }
}

static void any_text_that_is_set_reads_back(void)
{
    static const char *const pieces[] = {" ", ";", "#", "\"", "'", "\\",
                                         "=", "[", "]", "a",  "é", "\xC2\xA0"};
    g_autoptr(GRand) random = g_rand_new_with_seed(31);
    g_autoptr(GBytes) before = g_bytes_new_static("[game]\ntitle = old ; note\n", 26);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) value = g_string_new(NULL);
        for (int count = round % 6; count > 0; count--)
            g_string_append(value, pieces[g_rand_int_range(random, 0, RM_LENGTH(pieces))]);
        g_autoptr(GBytes) after = rm_ini_with(before, "game", "title", value->str, NULL);
        g_autoptr(GArray) entries = rm_ini_parse(after, NULL);
        g_assert_cmpstr(g_array_index(entries, RmIniEntry, 1).value, ==, value->str);
    }
}

static RmBuild *build(const char *path, int level, RmContent *content)
{
    RmBuild *result = test_build(path, level);
    g_assert_true(rm_content_load(content, result->folder, NULL, &(RmError){0}));
    return result;
}

static void write_level(const char *path, const char *row)
{
    g_autoptr(RmGrid) grid = MAP(row);
    test_write_map(path, grid);
}

static void every_figure_reaches_the_built_game(void)
{
    RmRules wanted = rm_default_rules;
    g_autoptr(GString) text = g_string_new(NULL);
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++)
        for (const RmFigure *figure = group->figures; figure->key; figure++) {
            int32_t *value = rm_figure_in(&wanted, group, figure);
            if (figure->type == RM_FIGURE_FRAMES)
                value[1] = 2;
            else if (figure->type == RM_FIGURE_FIXED)
                *value = *value == 16384 ? 32768 : figure->least <= 16384 ? 16384 : figure->most;
            else
                *value += *value > figure->least ? -1 : 1;
            g_autofree char *typed = rm_format_figure(figure, value);
            g_string_append_printf(text, "[%s]\n%s = %s\n", group->name, figure->key, typed);
        }
    test_write_text("game/game.ini", text->str);
    write_level("game/pic256/worldmap.gif", "S.G");
    g_auto(RmContent) content = {0};
    rm_build_free(build("game", 0, &content));
    g_assert_cmpmem(&content.campaign.rules, sizeof wanted, &wanted, sizeof wanted);
}

static void the_manual_lists_the_usual_figures(void)
{
    write_level("map.gif", "S.G");
    g_autofree char *listing = program_output(ARGS(CLI, "rules", "map.gif"));
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(SOURCE_ROOT "/docs/settings.md", &page, NULL, NULL));
    ASSERT_CONTAINS(page, listing);
    /* The listing can be pasted into game.ini, and then changes nothing. */
    g_autoptr(RmSettings) settings = read_text(listing, NULL);
    g_assert_cmpuint(settings->warnings->len, ==, 0);
    g_assert_cmpmem(&settings->rules, sizeof(RmRules), &rm_default_rules, sizeof(RmRules));
}

static void levels_are_found_by_number_or_file_and_a_broken_one_is_left_out(void)
{
    write_level("game/pic256/worldmap.gif", "S.G");
    write_level("game/Maps/Deep/Last.png", "..S.G");
    write_level("game/pic256/draft.gif", "...S.G");
    test_write_text("game/game.ini",
                    "[game]\nid = ../../x\n[level 9]\nmap = ./maps/deep/last.PNG\nmusic = 3\n"
                    "[level 5]\nmap = gone.gif\n");
    for (int by_file = 0; by_file < 2; by_file++) {
        g_auto(RmContent) content = {0};
        g_autoptr(RmBuild) built =
            build(by_file ? "game/Maps/Deep/Last.png" : "game", by_file ? 0 : 3, &content);
        g_assert_cmpuint(built->warnings->len, ==, 1);
        ASSERT_CONTAINS((char *)built->warnings->pdata[0], "Level 2 is left out");
        g_assert_cmpint(content.campaign.level_count, ==, 2);
        g_assert_cmpint(content.campaign.levels[built->level].music, ==, 3);
        /* Progress goes by this, so it must not shift while a level is broken. */
        g_assert_cmpint(content.campaign.levels[built->level].number, ==, 3);
        g_assert_null(strpbrk(content.campaign.id, "./"));
        g_autoptr(RmLevel) level =
            rm_content_read_level(built->folder, built->level, &(RmError){0});
        g_assert_cmpint(level->start.x, ==, 2);
    }
    g_auto(RmContent) draft = {0};
    rm_build_free(build("game/pic256/draft.gif", 0, &draft));
    g_assert_cmpint(draft.campaign.level_count, ==, 1);
}

static void another_programs_settings_are_taken_in_unless_ours_would_be_lost(void)
{
    write_level("game/pic256/worldmap.gif", "S.G");
    g_auto(RmDesk) desk = desk_open("game");
    test_write_text("game/game.ini", "[player]\nhealth = 0\n");
    g_autoptr(GError) error = NULL;
    g_assert_false(rm_document_refresh_settings(desk.document, &error));
    ASSERT_CONTAINS(error->message, "game.ini: line 2");

    test_write_text("game/game.ini", "[game]\ntitle = Theirs\n");
    g_assert_true(rm_document_refresh_settings(desk.document, NULL));
    g_assert_cmpstr(rm_document_draft(desk.document)->settings->title, ==, "Theirs");
    g_assert_false(rm_document_is_modified(desk.document));

    g_assert_true(rm_document_set(desk.document, "Title", "game", "title", "Ours", NULL));
    test_write_text("game/game.ini", "[game]\ntitle = Theirs again\n");
    rm_document_refresh_settings(desk.document, NULL);
    g_assert_cmpstr(rm_document_draft(desk.document)->settings->title, ==, "Ours");
    g_clear_error(&error);
    g_assert_false(save_document(desk.document, NULL, FALSE, &error));
    g_assert_error(error, RM_ERROR, RM_ERROR_CHANGED_ON_DISK);
}

static void a_copy_follows_its_level_to_another_format(void)
{
    write_level("game/pic256/worldmap.gif", "S.G");
    g_autoptr(RmGrid) grid = MAP("S..G");
    paint_program_bmp("game/two.bmp", grid, 0);
    test_write_text("game/game.ini", "; mine\n[level 2]\nmap = two.bmp\nlater = 1\n");
    g_autoptr(RmProject) project = rm_project_locate("game", 2, NULL);
    g_auto(RmDesk) desk = {rm_document_read(project, NULL), rm_toolbox_new()};
    paint(desk, RM_CODE_BUSH, 1, 0);
    g_assert_true(save_document(desk.document, "copy", FALSE, NULL));
    g_assert_cmpint(rm_document_level(desk.document), ==, 1);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents("copy/game.ini", &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "; mine\n[level 2]\nmap = two.gif\nlater = 1\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(it_means_the_same_however_it_is_typed);
    TEST(a_fault_is_named_with_its_line_and_cause);
    TEST(what_is_not_understood_is_never_silent);
    TEST(setting_a_value_changes_nothing_else);
    TEST(any_text_that_is_set_reads_back);
    TEST(every_figure_reaches_the_built_game);
    TEST(the_manual_lists_the_usual_figures);
    TEST(levels_are_found_by_number_or_file_and_a_broken_one_is_left_out);
    TEST(another_programs_settings_are_taken_in_unless_ours_would_be_lost);
    TEST(a_copy_follows_its_level_to_another_format);
    return g_test_run();
}
