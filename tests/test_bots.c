#include "tests/playing.h"

#include "shared/render/art.h"

#include <math.h>

static int frame_of(const RmGame *game, int bot)
{
    return (int)g_ascii_strtoll(
        rm_slot_name(rm_bot_frame(game, &game->crowd.bots[bot])).text + strlen("obj02"), NULL, 10);
}

/* Within ten seconds. Takes the map. */
static gboolean is_attacked(RmGrid *grid)
{
    g_autoptr(RmGame) game = play_on(grid, NULL, FACE_UP);
    Heard heard = hold(game, REST, 600);
    g_assert_cmpint(heard.of[RM_SOUND_BOT_SEES] > 0, ==, heard.of[RM_SOUND_LAUNCH] > 0);
    return heard.of[RM_SOUND_LAUNCH] > 0;
}

static void a_far_bot_attacks_in_its_area_and_in_sight(void)
{
    g_assert_true(is_attacked(MAP("0S0000000000000000B0")));
    g_assert_true(is_attacked(MAP("0S00bb000B0")));
    g_assert_false(is_attacked(MAP("S..0000B0")));
    g_assert_false(is_attacked(MAP("1S10000B0")));
    g_assert_false(is_attacked(MAP("0S00#00B0", "000000000")));
    g_assert_false(is_attacked(MAP("00#00", "0S#00", "##0B0", "00000")));
    g_assert_false(is_attacked(MAP("S0#00", "0#000", "#0B00", "00000")));
}

static void a_near_bot_attacks_within_three_cells_on_both_axes(void)
{
    g_assert_true(is_attacked(MAP("S0000", "00000", "00000", "000N0")));
    g_assert_false(is_attacked(MAP("S0000", "00000", "00000", "0000N")));
    g_assert_false(is_attacked(MAP("S0000", "00000", "00000", "00000", "N0000")));
}

static void a_bot_without_an_area_does_not_spawn(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S..B..0B0.11"), NULL, FACE_UP);
    g_assert_cmpint(game->bots_left, ==, 1);
    g_assert_cmpint(game->areas_to_clear, ==, 1);
}

static void bots_fire_after_a_random_wait_and_then_pause(void)
{
    RmRules rules = rules_with_bots(FALSE, TRUE);
    rules.player.health = 999;
    g_autoptr(RmGame) game = play_on(MAP("0S0000B0"), &rules, FACE_UP);
    int shortest = 999, longest = 0, sightings = 0;
    for (int shots = 0, since = -1; shots < 400;) {
        Heard heard = hold(game, REST, 1);
        sightings += heard.of[RM_SOUND_BOT_SEES];
        since++;
        if (!heard.of[RM_SOUND_LAUNCH])
            continue;
        int wait = since - (shots++ ? 30 : 0);
        shortest = MIN(shortest, wait);
        longest = MAX(longest, wait);
        since = 0;
    }
    g_assert_cmpint(shortest, ==, 18);
    g_assert_cmpint(longest, ==, 60);
    g_assert_cmpint(sightings, ==, 1);
}

static void a_bot_stands_for_half_a_second_after_firing(void)
{
    g_autoptr(RmGame) game = play_on(MAP("0S00000000000000000000000B0"), NULL, FACE_UP);
    while (game->rocket_count == 0)
        hold(game, REST, 1);
    RmFixed x = game->crowd.bots[0].at.x;
    hold(game, REST, 30);
    g_assert_cmpint(game->crowd.bots[0].at.x, ==, x);
    hold(game, REST, 1);
    g_assert_cmpint(game->crowd.bots[0].at.x, <, x);
}

static void all_bots_together_fire_one_rocket_each_half_second_and_take_turns(void)
{
    RmRules rules = rules_with_bots(FALSE, TRUE);
    rules.player.health = 999;
    g_autoptr(RmGame) game =
        play_on(MAP("B0B0B0B0B0B0", "000000000000", "00000S000000"), &rules, 0);
    hold(game, REST, 120);
    unsigned shooters = 0;
    for (int half_second = 0; half_second < 20; half_second++)
        g_assert_cmpint(hold(game, REST, 30).of[RM_SOUND_LAUNCH], ==, 1);
    for (int i = 0; i < 6; i++)
        shooters += game->crowd.bots[i].walks_at > game->ticks - 300;
    g_assert_cmpuint(shooters, ==, 6);
}

static void bots_walk_at_their_speed_and_keep_their_distance(void)
{
    RmRules rules = rules_with_bots(TRUE, FALSE);
    g_autoptr(RmGame) game = play_on(MAP("0S00000000B000B0"), &rules, FACE_RIGHT);
    hold(game, REST, 60);
    g_assert_cmpfloat_with_epsilon(CELLS(game->crowd.bots[0].at.x), 10.5 - 1.7, 0.002);
    g_assert_cmpint(game->bots_walking, ==, 2);
    hold(game, REST, 600);
    g_assert_cmpfloat_with_epsilon(CELLS(game->crowd.bots[0].at.x), 2.515, 0.015);
    g_assert_cmpfloat_with_epsilon(distance_between(game->crowd.bots[0].at, game->crowd.bots[1].at),
                                   2.015, 0.015);
    g_assert_cmpint(game->bots_walking, ==, 0);
    /* Nor can the player walk through one. */
    hold(game, FORWARD, 120);
    g_assert_cmpint(game->player.pose.at.x, <, game->crowd.bots[0].at.x);
}

static void bots_show_their_frames(void)
{
    static const int walk[] = {0, 5, 6, 7, 6, 5, 0, 8, 9, 10, 9, 8};
    RmRules rules = rules_with_bots(TRUE, FALSE);
    g_autoptr(RmGame) game = play_on(MAP("S..000000000000000000B0"), &rules, FACE_RIGHT);
    for (int step = 0; step < 10; step++, hold(game, REST, 12))
        g_assert_cmpint(frame_of(game, 0), ==, step % 5);
    teleport(game, 3.5, 0.5, FACE_RIGHT);
    for (int step = 0; step < 24; step++) {
        hold(game, REST, 4);
        g_assert_cmpint(frame_of(game, 0), ==, walk[step % 12]);
    }
    shoot(game);
    hold(game, REST, 48 - game->crowd.bots[0].ticks_walked % 48);
    for (int step = 0; step < 12; step++) {
        hold(game, REST, 4);
        g_assert_cmpint(frame_of(game, 0), ==, walk[step] + 11);
    }
}

static void a_bot_that_was_hit_attacks_from_any_distance_and_beyond_its_area(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S.......00N0"), NULL, FACE_RIGHT);
    g_assert_cmpint(shoot(game).of[RM_SOUND_HIT_BODY], ==, 1);
    g_assert_cmpint(hold(game, REST, 70).of[RM_SOUND_LAUNCH], >=, 1);
    while (game->deaths == 0 && game->ticks < 600)
        hold(game, REST, 1);
    g_assert_cmpint(game->deaths, ==, 1);
    g_assert_cmpfloat(CELLS(game->crowd.bots[0].at.x), >=, 8);
}

static void near_bots_become_far_when_the_last_far_bot_dies(void)
{
    RmRules rules = rules_with_bots(FALSE, TRUE);
    rules.player.health = 999;
    rules.bots[RM_BOT_FAR].health = 1;
    g_autoptr(RmGame) game = play_on(MAP("S..0B0B00000N0.1N1"), &rules, FACE_RIGHT);
    shoot(game);
    g_assert_cmpint(game->crowd.bots[2].kind, ==, RM_BOT_NEAR);
    shoot(game);
    g_assert_cmpint(game->crowd.bots[3].kind, ==, RM_BOT_NEAR);
    teleport(game, 3.5, 0.5, FACE_RIGHT);
    g_assert_cmpint(hold(game, REST, 70).of[RM_SOUND_LAUNCH], ==, 1);
}

static const char *picture_at(const RmGame *game, int x)
{
    static RmSlotName name;
    name = rm_slot_name(rm_wall_slot(game->level, (RmPoint){x, 1}, (RmPoint){0, -1}));
    return name.text;
}

static void two_hits_kill_and_the_last_kill_clears_the_area(void)
{
    RmRules rules = rules_with_bots(FALSE, FALSE);
    g_autoptr(RmGame) game =
        play_on(MAP("p###pP##p#p#", "S..0B0B0..11", "o0##########"), &rules, FACE_RIGHT);
    for (int shot = 1; shot <= 3; shot++) {
        Heard heard = shoot(game);
        g_assert_cmpint(heard.of[RM_SOUND_BOT_DIES], ==, shot == 2);
        g_assert_cmpint(heard.of[RM_SOUND_APPLAUSE], ==, 0);
        g_assert_cmpint(game->bots_left, ==, 2 - shot / 2);
    }
    g_assert_cmpstr(picture_at(game, 4), ==, "wallabs02");
    g_assert_cmpint(shoot(game).of[RM_SOUND_APPLAUSE], ==, 1);
    g_assert_cmpint(game->message.kind, ==, RM_MESSAGE_AREA_CLEARED);
    g_assert_true(rm_game_shows_message(game));
    g_assert_cmpstr(picture_at(game, 4), ==, "wallsur02");
    g_assert_cmpstr(picture_at(game, 5), ==, "wallsur00");
    /* One has no area, and the other's area has no bots. */
    g_assert_cmpstr(picture_at(game, 0), ==, "wallabs01");
    g_assert_cmpstr(picture_at(game, 10), ==, "wallabs04");
    g_assert_cmpint(game->areas_cleared, ==, 1);
    g_assert_cmpint(game->areas_to_clear, ==, 1);
    hold(game, REST, 45);
    g_assert_cmpint(game->level->areas[0].darkness_faded, ==, 127);
}

static void assert_on_own_ground(const RmGame *game, RmVector at, double half_width, uint8_t area)
{
    for (int corner = 0; corner < 4; corner++) {
        RmCell cell = rm_level_cell(
            game->level, (int)floor(CELLS(at.x) + (corner % 2 ? half_width : -half_width)),
            (int)floor(CELLS(at.y) + (corner / 2 ? half_width : -half_width)));
        g_assert_false(cell.flags & RM_CELL_BLOCKS);
        g_assert_true(area == RM_NO_AREA || cell.area == area);
    }
}

static void no_bot_leaves_its_area_or_crowds_another(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    int steps = 0;
    for (int round = 0; round < 10; round++) {
        RmRules rules = rm_default_rules;
        rules.player.health = 4;
        rules.bots[RM_BOT_FAR].speed = (round % 2 ? 20 : 2) * 65536;
        RmGrid *grid = test_random_map(random, 20, 20, "000000000000000000000000000011.#bfBN");
        rm_grid_set(grid, 10, 10, START);
        g_autoptr(RmGame) game = play_on(grid, &rules, FACE_UP);
        RmInput input = REST;
        const RmBot *end = game->crowd.bots + game->crowd.count;
        for (int tick = 0; tick < 1200; tick++) {
            hold(game, input = random_input(random, input), 1);
            assert_on_own_ground(game, game->player.pose.at, 0.1249, RM_NO_AREA);
            steps += game->bots_walking;
            for (const RmBot *bot = game->crowd.bots; bot < end; bot++) {
                if (bot->health == 0 || bot->ticks_walked == 0)
                    continue;
                assert_on_own_ground(game, bot->at, 0.2999, bot->area);
                /* Those that began closer than 2 need not part. */
                for (const RmBot *other = game->crowd.bots; other < end; other++)
                    if (other->health > 0 && other->area == bot->area)
                        g_assert_cmpfloat(distance_between(bot->at, other->at) + 1e-4, >=,
                                          fmin(2, hypot(bot->home.x - other->home.x,
                                                        bot->home.y - other->home.y)));
            }
        }
    }
    g_assert_cmpint(steps, >, 5000);
}

static void a_thousand_bots_all_join_the_fight(void)
{
    RmGrid *grid = rm_grid_new(128, 128, AREA(0));
    for (int bot = 0; bot < 1000; bot++)
        rm_grid_set(grid, 2 + bot % 32 * 4, 2 + bot / 32 * 4, FAR_BOT);
    rm_grid_set(grid, 64, 64, START);
    RmRules rules = rm_default_rules;
    rules.player.health = 999;
    g_autoptr(RmGame) game = play_on(grid, &rules, FACE_UP);
    hold(game, REST, 15);
    g_assert_cmpint(game->bots_walking, ==, 1000);
    g_assert_cmpint(hold(game, REST, 300).of[RM_SOUND_LAUNCH], ==, 10);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_far_bot_attacks_in_its_area_and_in_sight);
    TEST(a_near_bot_attacks_within_three_cells_on_both_axes);
    TEST(a_bot_without_an_area_does_not_spawn);
    TEST(bots_fire_after_a_random_wait_and_then_pause);
    TEST(a_bot_stands_for_half_a_second_after_firing);
    TEST(all_bots_together_fire_one_rocket_each_half_second_and_take_turns);
    TEST(bots_walk_at_their_speed_and_keep_their_distance);
    TEST(bots_show_their_frames);
    TEST(a_bot_that_was_hit_attacks_from_any_distance_and_beyond_its_area);
    TEST(near_bots_become_far_when_the_last_far_bot_dies);
    TEST(two_hits_kill_and_the_last_kill_clears_the_area);
    TEST(no_bot_leaves_its_area_or_crowds_another);
    TEST(a_thousand_bots_all_join_the_fight);
    return g_test_run();
}
