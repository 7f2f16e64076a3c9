#include "tests/playing.h"

#include "shared/game/movement.h"
#include "shared/game/pacer.h"

#include <math.h>

static RmGame *start_in_the_open(void)
{
    RmGrid *grid = rm_grid_new(64, 64, INDOOR);
    rm_grid_set(grid, 32, 32, START);
    return play_on(grid, NULL, FACE_UP);
}

static void sine_is_right_to_the_last_bit(void)
{
    for (int angle = 0; angle < 65536; angle++) {
        g_assert_cmpfloat_with_epsilon(rm_sin(angle), 65536 * sin(angle * G_PI / 32768), 0.6);
        g_assert_cmpfloat_with_epsilon(rm_cos(angle), 65536 * cos(angle * G_PI / 32768), 0.6);
    }
    g_assert_cmpint(rm_angle_from_degrees(-90), ==, 0xC000);
    g_assert_cmpint(rm_angle_from_degrees(450), ==, 0x4000);
}

static void speeds_are_as_stated(void)
{
    static const struct {
        RmInput input;
        double dx, dy;
    } cases[] = {
        {{.forward = 127}, 0, -2.4},
        {{.forward = -127}, 0, 2.4},
        {{.strafe = 127}, 2.4, 0},
        {{.forward = 127, .buttons = RM_BUTTON_RUN}, 0, -7.2},
        {{.forward = 127, .strafe = -127}, -2.4 / G_SQRT2, -2.4 / G_SQRT2},
        {{.forward = 64}, 0, -1.21},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_autoptr(RmGame) game = start_in_the_open();
        hold(game, cases[i].input, 60);
        g_assert_cmpfloat_with_epsilon(CELLS(game->player.pose.at.x), 32.5 + cases[i].dx, 0.01);
        g_assert_cmpfloat_with_epsilon(CELLS(game->player.pose.at.y), 32.5 + cases[i].dy, 0.01);
    }
}

static void keys_and_mouse_turn(void)
{
    g_autoptr(RmGame) game = start_in_the_open();
    hold(game, (RmInput){.turn = 127}, 30);
    g_assert_cmpfloat_with_epsilon(game->player.pose.angle * 360.0 / 65536, 90, 0.1);
    hold(game, FORWARD, 25);
    g_assert_cmpfloat_with_epsilon(CELLS(game->player.pose.at.x), 33.5, 0.01);
    hold(game, (RmInput){.look = -0x2000}, 1);
    g_assert_cmpfloat_with_epsilon(game->player.pose.angle * 360.0 / 65536, 45, 0.1);
}

static void the_player_slides_along_walls(void)
{
    g_autoptr(RmGame) game = play_on(MAP("#b#f####", "S......."), NULL, FACE_UP);
    game->player.pose.angle = 0x2000;
    hold(game, FORWARD, 120);
    g_assert_cmpfloat(CELLS(game->player.pose.at.y), ==, 1.125);
    g_assert_cmpfloat_with_epsilon(CELLS(game->player.pose.at.x), 0.5 + 4.8 / G_SQRT2, 0.01);
    hold(game, FORWARD, 300);
    g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 7.875); /* the map's edge */
}

static void nothing_passes_a_wall_or_a_corner(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    /* The two halves touch at corners all along the diagonal. */
    g_autoptr(RmGrid) grid = test_random_map(random, 16, 16, "..........bf");
    for (int i = 0; i < 16; i++)
        rm_grid_set(grid, i, i, WALL);
    rm_grid_set(grid, 9, 7, INDOOR);
    g_autoptr(RmLevel) level = rm_level_compile(grid);
    RmVector body = rm_middle_of((RmPoint){9, 7});
    for (int move = 0; move < 50000; move++) {
        int reach = move % 2 ? 10000 : 200000;
        int dx = g_rand_int_range(random, -reach, reach);
        body = rm_slide(level, (RmBody){8192, RM_NO_AREA}, body,
                        (RmVector){dx, g_rand_int_range(random, -reach, reach)});
        g_assert_cmpint(body.x, >, body.y);
        for (int corner = 0; corner < 4; corner++)
            g_assert_cmphex(
                rm_grid_get(grid, (int)floor(CELLS(body.x) + (corner % 2 ? 0.1249 : -0.1249)),
                            (int)floor(CELLS(body.y) + (corner / 2 ? 0.1249 : -0.1249))),
                ==, INDOOR);
    }
}

static void the_goal_finishes_the_level(void)
{
    g_autoptr(RmGame) game = play_on(MAP("G", ".", "S"), NULL, FACE_UP);
    hold(game, FORWARD, 37);
    g_assert_false(game->finished);
    g_assert_cmpint(hold(game, FORWARD, 20).of[RM_SOUND_GOAL], ==, 1);
    g_assert_true(game->finished);
    g_assert_cmpuint(game->ticks, ==, 38); /* 1.5 cells at 0.04 a tick */
}

static void no_speed_jumps_over_the_goal(void)
{
    RmRules rules = rm_default_rules;
    rules.player.walk_speed = 20 * 65536;
    rules.player.run_factor = 6 * 65536;
    g_autoptr(RmGame) game = play_on(MAP("SG......"), &rules, FACE_RIGHT);
    hold(game, (RmInput){.forward = 127, .buttons = RM_BUTTON_RUN}, 1);
    g_assert_true(game->finished);
}

static void walking_over_an_announcement_names_its_area(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S.!!!.11"), NULL, FACE_RIGHT);
    hold(game, FORWARD, 37);
    g_assert_false(rm_game_shows_message(game));
    g_assert_cmpint(hold(game, FORWARD, 180).of[RM_SOUND_ANNOUNCEMENT], ==, 1);
    g_assert_true(rm_game_shows_message(game));
    g_assert_cmpint(game->message.kind, ==, RM_MESSAGE_ANNOUNCEMENT);
    g_assert_cmpint(game->message.area, ==, 1);
    hold(game, REST, 1);
    g_assert_false(rm_game_shows_message(game));
}

static void wait_for_respawn(RmGame *game)
{
    int deaths = game->deaths;
    for (int limit = game->ticks + 2000; game->deaths == deaths || game->player.health == 0;) {
        hold(game, REST, 1);
        g_assert_cmpint(game->ticks, <, limit);
    }
}

static void one_hit_kills_and_the_player_comes_back_at_the_start(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S..0000B"), NULL, FACE_RIGHT);
    teleport(game, 3.5, 0.5, FACE_DOWN);
    Heard heard;
    do
        heard = hold(game, REST, 1);
    while (game->player.health > 0 && game->ticks < 600);
    g_assert_cmpint(heard.of[RM_SOUND_PLAYER_DIES], ==, 1);
    g_assert_cmpint(heard.of[RM_SOUND_HIT_BODY], ==, 1);
    g_assert_cmpint(game->deaths, ==, 1);

    /* The dead neither move nor fire. */
    heard = hold(game, (RmInput){127, 127, 127, RM_BUTTON_FIRE, 99}, 89);
    g_assert_cmpint(heard.of[RM_SOUND_LAUNCH], ==, 0);
    g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 3.5);
    hold(game, REST, 1);
    g_assert_cmpint(game->player.health, ==, 1);
    g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 0.5);
    g_assert_cmpint(game->player.pose.angle, ==, FACE_RIGHT);
}

static void death_keeps_what_was_won_and_brings_the_rest_back(void)
{
    RmRules rules = rules_with_bots(FALSE, FALSE);
    g_autoptr(RmGame) game = play_on(MAP("S.f..0B0r0", "##########", "...1B1rr11", "##########",
                                         "....2B2222", "##########", "..3B33B33r"),
                                     &rules, FACE_RIGHT);
    for (int shot = 0; shot < 3; shot++)
        shoot(game);
    /* Area 1 is cleared after area 0, and area 2, which has no respawn point, after that. */
    for (int row = 2; row <= 4; row += 2) {
        teleport(game, 2.5, row + 0.5, FACE_RIGHT);
        shoot(game);
        shoot(game);
    }
    g_assert_cmpint(game->areas_cleared, ==, 3);
    teleport(game, 1.5, 6.5, FACE_RIGHT);
    for (int shot = 0; shot < 3; shot++)
        shoot(game);
    g_assert_cmpint(game->bots_left, ==, 1);
    g_assert_cmpint(game->deaths, ==, 0);

    game->rules = rm_default_rules;
    wait_for_respawn(game);
    g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 6.5);
    g_assert_cmpfloat(CELLS(game->player.pose.at.y), ==, 2.5);
    g_assert_cmpint(game->player.pose.angle, ==, FACE_DOWN);
    g_assert_cmpint(game->bots_left, ==, 2);
    for (int i = 0; i < game->crowd.count; i++) {
        const RmBot *bot = &game->crowd.bots[i];
        g_assert_cmpint(bot->health, ==, bot->area == 3 ? 2 : 0);
        g_assert_false(bot->area == 3 && bot->hurt);
    }
    g_assert_cmpint(game->kills, ==, 4);
    g_assert_cmpint(game->areas_cleared, ==, 3);
    g_assert_false(rm_level_cell(game->level, 2, 0).flags & RM_CELL_BLOCKS);
}

static void more_health_takes_more_hits(void)
{
    RmRules rules = rm_default_rules;
    rules.player.health = 5;
    rules.weapons[RM_WEAPON_BOT_LAUNCHER].damage = 2;
    g_autoptr(RmGame) game = play_on(MAP("0S00000B0"), &rules, FACE_RIGHT);
    int hits = 0;
    while (game->deaths == 0 && game->ticks < 2000)
        hits += hold(game, REST, 1).of[RM_SOUND_HIT_BODY];
    g_assert_cmpint(hits, ==, 3);
}

static void advance(RmPacer *pacer, int microseconds, RmInput input)
{
    rm_pacer_pass(pacer, microseconds, input.look);
    while (rm_pacer_tick(pacer, input)) {
    }
}

static void frames_between_ticks_are_smooth_at_any_rate(void)
{
    static const int frame_times[] = {2000, 6250, 20000, 100000};
    for (int i = 0; i < RM_LENGTH(frame_times); i++) {
        g_autoptr(RmGame) game = start_in_the_open();
        RmPacer pacer = {game};
        for (int time = frame_times[i]; time <= 1000000; time += frame_times[i]) {
            advance(&pacer, frame_times[i], FORWARD);
            double seconds_shown = fmax(time / 1e6 - 1 / 60.0, 0);
            g_assert_cmpfloat_with_epsilon(CELLS(rm_pacer_view(&pacer).at.y),
                                           32.5 - 2.4 * seconds_shown, 0.001);
        }
        g_assert_cmpint(game->ticks, ==, 60);
    }
}

static void the_mouse_turns_the_view_at_once(void)
{
    g_autoptr(RmGame) game = start_in_the_open();
    RmPacer pacer = {game};
    for (int frame = 1; frame <= 20; frame++) {
        advance(&pacer, 5000, (RmInput){.look = 100});
        g_assert_cmpint(rm_pacer_view(&pacer).angle, ==, 100 * frame);
    }
    g_assert_cmpint(game->player.pose.angle, ==, 2000);
}

/* A minute of fighting. At tick `slip` the player does one thing differently. */
static uint64_t hash_of_fight(int frame_time, int slip)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    RmGrid *grid = test_random_map(random, 24, 24, "00000000000000000000000000000000#fLbBNor");
    rm_grid_set(grid, 12, 12, START);
    RmRules rules = rm_default_rules;
    rules.player.health = 8;
    g_autoptr(RmGame) game = play_on(grid, &rules, FACE_UP);
    RmPacer pacer = {game};
    RmInput input = REST;
    while (game->ticks < 3600) {
        rm_pacer_pass(&pacer, frame_time, 0);
        while (game->ticks < 3600 && rm_pacer_tick(&pacer, input)) {
            input = random_input(random, input);
            input.turn = (int8_t)(input.turn ^ (game->ticks == slip ? 64 : 0));
        }
    }
    g_assert_cmpint(game->kills, >=, 2);
    g_assert_cmpint(game->deaths, >=, 2);
    return rm_game_hash(game);
}

static void the_same_input_gives_the_same_state_at_any_frame_rate(void)
{
    uint64_t hash = hash_of_fight(16667, -1);
    g_assert_cmphex(hash_of_fight(1000, -1), ==, hash);
    g_assert_cmphex(hash_of_fight(230000, -1), ==, hash);
    g_assert_cmphex(hash_of_fight(16667, 5), !=, hash);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(sine_is_right_to_the_last_bit);
    TEST(speeds_are_as_stated);
    TEST(keys_and_mouse_turn);
    TEST(the_player_slides_along_walls);
    TEST(nothing_passes_a_wall_or_a_corner);
    TEST(the_goal_finishes_the_level);
    TEST(no_speed_jumps_over_the_goal);
    TEST(walking_over_an_announcement_names_its_area);
    TEST(one_hit_kills_and_the_player_comes_back_at_the_start);
    TEST(death_keeps_what_was_won_and_brings_the_rest_back);
    TEST(more_health_takes_more_hits);
    TEST(frames_between_ticks_are_smooth_at_any_rate);
    TEST(the_mouse_turns_the_view_at_once);
    TEST(the_same_input_gives_the_same_state_at_any_frame_rate);
    return g_test_run();
}
