#include "tests/support.h"

#include "shared/game/movement.h"
#include "shared/game/pacer.h"

#include <math.h>

#define CELLS(fixed) ((fixed) / 65536.0)

static const RmInput forward = {.forward = 127};

static RmGame start(RmGrid *grid)
{
    RmLevel *level = rm_level_compile(grid);
    rm_grid_free(grid);
    RmGame game;
    rm_game_start(&game, level, level->start);
    return game;
}

static void free_level(RmGame *game)
{
    rm_level_free((RmLevel *)game->level);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmGame, free_level)

static RmGame start_in_the_open(void)
{
    RmGrid *grid = rm_grid_new(64, 64, INDOOR);
    rm_grid_set(grid, 32, 32, START);
    return start(grid);
}

static void hold(RmGame *game, RmInput input, int ticks)
{
    for (int i = 0; i < ticks; i++)
        rm_game_tick(game, input);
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
        g_auto(RmGame) game = start_in_the_open();
        hold(&game, cases[i].input, 60);
        g_assert_cmpfloat_with_epsilon(CELLS(game.player.x), 32.5 + cases[i].dx, 0.01);
        g_assert_cmpfloat_with_epsilon(CELLS(game.player.y), 32.5 + cases[i].dy, 0.01);
    }
}

static void keys_and_mouse_turn(void)
{
    g_auto(RmGame) game = start_in_the_open();
    hold(&game, (RmInput){.turn = 127}, 30);
    g_assert_cmpfloat_with_epsilon(game.player.angle * 360.0 / 65536, 90, 0.1);
    hold(&game, forward, 25);
    g_assert_cmpfloat_with_epsilon(CELLS(game.player.x), 33.5, 0.01);
    hold(&game, (RmInput){.look = -0x2000}, 1);
    g_assert_cmpfloat_with_epsilon(game.player.angle * 360.0 / 65536, 45, 0.1);
}

static void the_player_slides_along_walls(void)
{
    g_auto(RmGame) game = start(MAP("#b#f####", "S......."));
    game.player.angle = 0x2000;
    hold(&game, forward, 120);
    g_assert_cmpfloat(CELLS(game.player.y), ==, 1.125);
    g_assert_cmpfloat_with_epsilon(CELLS(game.player.x), 0.5 + 4.8 / G_SQRT2, 0.01);
    hold(&game, forward, 300);
    g_assert_cmpfloat(CELLS(game.player.x), ==, 7.875); /* the map's edge */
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
    RmPose body = rm_pose_at((RmSpawn){true, 9, 7, 0});
    for (int move = 0; move < 50000; move++) {
        int reach = move % 2 ? 10000 : 200000;
        int dx = g_rand_int_range(random, -reach, reach);
        rm_slide(level, &body, 8192, dx, g_rand_int_range(random, -reach, reach));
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
    g_auto(RmGame) game = start(MAP("G", ".", "S"));
    hold(&game, forward, 37);
    g_assert_false(game.finished);
    hold(&game, forward, 20);
    g_assert_true(game.finished);
    g_assert_cmpuint(game.ticks, ==, 38); /* 1.5 cells at 0.04 a tick */
}

static void frames_between_ticks_are_smooth_at_any_rate(void)
{
    static const int frame_times[] = {2000, 6250, 20000, 100000};
    for (int i = 0; i < RM_LENGTH(frame_times); i++) {
        g_auto(RmGame) game = start_in_the_open();
        RmPacer pacer;
        rm_pacer_start(&pacer, &game);
        for (int time = frame_times[i]; time <= 1000000; time += frame_times[i]) {
            rm_pacer_advance(&pacer, frame_times[i], forward);
            double seconds_shown = fmax(time / 1e6 - 1 / 60.0, 0);
            g_assert_cmpfloat_with_epsilon(CELLS(rm_pacer_view(&pacer).y),
                                           32.5 - 2.4 * seconds_shown, 0.001);
        }
        g_assert_cmpuint(game.ticks, ==, 60);
    }
}

static void the_mouse_turns_the_view_at_once(void)
{
    g_auto(RmGame) game = start_in_the_open();
    RmPacer pacer;
    rm_pacer_start(&pacer, &game);
    for (int frame = 1; frame <= 20; frame++) {
        rm_pacer_advance(&pacer, 5000, (RmInput){.look = 100});
        g_assert_cmpint(rm_pacer_view(&pacer).angle, ==, 100 * frame);
    }
    g_assert_cmpint(game.player.angle, ==, 2000);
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
    TEST(frames_between_ticks_are_smooth_at_any_rate);
    TEST(the_mouse_turns_the_view_at_once);
    return g_test_run();
}
