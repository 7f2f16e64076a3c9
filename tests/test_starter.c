/* The starter game, and whole games played to their end. */
#include "tests/champion.h"
#include "tests/programs.h"

#include "editor/project/build.h"
#include "editor/project/installation.h"
#include "shared/level/census.h"
#include "shared/pack/content.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmContent, rm_content_clear)

static RmBuild *build(const char *path, RmContent *content)
{
    RmBuild *result = test_build(path, 0);
    g_assert_cmpstr(result->warnings->len ? result->warnings->pdata[0] : NULL, ==, NULL);
    g_assert_true(rm_content_load(content, result->folder, NULL, &(RmError){0}));
    return result;
}

static RmGame *play_through(const RmBuild *built, int number, Heard *heard)
{
    RmLevel *level = rm_content_read_level(built->folder, number, &(RmError){0});
    RmGame *game = rm_game_new(level, &rm_default_rules, level->start);
    while (!game->finished && game->ticks < 20 * 60 * 60) {
        Heard now = hold(game, champion_input(game), 1);
        for (int sound = 0; sound < RM_SOUND_END; sound++)
            heard->of[sound] += now.of[sound];
    }
    g_test_message("level %d: %d s, %d kills, %d deaths, %d of %d areas", number + 1,
                   game->ticks / 60, game->kills, game->deaths, game->areas_cleared,
                   game->areas_to_clear);
    g_assert_true(game->finished);
    g_assert_cmpint(game->areas_cleared, ==, game->areas_to_clear);
    return game;
}

static void the_starter_fills_every_slot(void)
{
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) built = build(rm_installed_starter(), &content);
    g_autoptr(RmFolderIndex) sources = rm_folder_index_new(rm_installed_starter(), "rawpic");
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        g_assert_nonnull(
            rm_folder_index_find(sources, rm_slot_name(slot).text, ARGS(".png", ".jpg")));
    for (RmSound sound = RM_SOUND_FIRST; sound < RM_SOUND_END; sound++) {
        int count = 0, peak = 0;
        int16_t *samples = rm_content_read_sound(built->folder, sound, &count, &(RmError){0});
        for (int i = 0; i < count; i++)
            peak = MAX(peak, abs(samples[i]));
        g_assert_cmpint(peak, >, 2000);
        g_assert_cmpint(peak, <, 32767);
        g_assert_cmpint(count, >, sound >= RM_SOUND_MUSIC ? 45 * 32000 : 1000);
        free(samples);
    }
}

static void the_starters_levels_use_every_code_and_can_be_won(void)
{
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) built = build(rm_installed_starter(), &content);
    g_assert_cmpint(content.campaign.level_count, >=, 3);
    int used[RM_CODE_COUNT] = {0};
    for (int number = 0; number < content.campaign.level_count; number++) {
        g_autoptr(RmGame) game = play_through(built, number, &(Heard){0});
        RmCensus census;
        rm_census_take(&census, game->level);
        for (int code = 0; code < RM_CODE_COUNT; code++)
            used[code] += census.all.cells[code];
        g_assert_cmpint(rm_tally_with(&census.without_area, RM_TRAIT_BOT), ==, 0);
        for (int area = 0; area < RM_AREAS; area++) {
            g_assert_cmpint(census.areas[area].cells[RM_CODE_AREA_FLOOR] > 0, ==,
                            content.campaign.levels[number].areas[area].name != 0);
            g_assert_true(game->areas[area].bot_count == 0 ||
                          game->level->areas[area].respawn.exists);
        }
    }
    for (int code = 0; code < RM_CODE_COUNT; code++)
        g_assert_cmpint(used[code] > 0, ==, code != RM_CODE_UNKNOWN);
}

static void art_attack_plays_from_start_to_goal(void)
{
    g_autofree char *folder = test_reference("art-attack");
    if (!folder)
        return;
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) built = build(folder, &content);
    Heard heard = {0};
    g_autoptr(RmGame) game = play_through(built, 0, &heard);
    g_assert_cmpint(heard.of[RM_SOUND_APPLAUSE], ==, game->areas_to_clear);
    g_assert_cmpint(heard.of[RM_SOUND_ANNOUNCEMENT], >, 0);
    g_assert_cmpint(heard.of[RM_SOUND_NEAR_MISS], >, 0);
    /* Its own sounds, as they are: sox gives this one 0.443281 seconds. */
    int count = 0;
    free(rm_content_read_sound(built->folder, RM_SOUND_WALK, &count, &(RmError){0}));
    g_assert_cmpint(count, ==, 14185);
}

static void new_makes_a_project_of_its_own(void)
{
    g_free(program_output(ARGS(CLI, "new", "My Gäme.png")));
    g_mkdir_with_parents("other/.git", 0777);
    g_free(program_output(ARGS(CLI, "new", "other")));
    g_auto(RmContent) first = {0};
    g_auto(RmContent) second = {0};
    rm_build_free(build("My Gäme.png", &first));
    rm_build_free(build("other", &second));
    g_assert_cmpstr(first.campaign.window_title, ==, "Hotel Meridian");
    g_assert_cmpint(first.campaign.level_count, ==, 4);
    g_assert_cmpstr(first.campaign.id, !=, second.campaign.id);
    g_assert_true(g_file_test("other/.git", G_FILE_TEST_IS_DIR));

    g_auto(Outcome) again = program_run(ARGS(CLI, "new", "other"));
    g_assert_cmpint(again.status, ==, 2);
    ASSERT_CONTAINS(again.err, "other: something of this name is there already");
}

static void an_empty_project_has_the_art_but_not_the_levels(void)
{
    g_free(program_output(ARGS(CLI, "new", "--empty", "bare")));
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) built = build("bare", &content);
    g_assert_cmpstr(content.campaign.window_title, ==, "bare");
    g_assert_cmpint(content.campaign.level_count, ==, 1);
    g_assert_true(g_file_test("bare/rawpic/obj0200.png", G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test("bare/snd/launch.ogg", G_FILE_TEST_EXISTS));
    g_autoptr(RmGame) game = play_through(built, 0, &(Heard){0});
    g_assert_cmpint(game->crowd.count, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(the_starter_fills_every_slot);
    TEST(the_starters_levels_use_every_code_and_can_be_won);
    TEST(art_attack_plays_from_start_to_goal);
    TEST(new_makes_a_project_of_its_own);
    TEST(an_empty_project_has_the_art_but_not_the_levels);
    return g_test_run();
}
