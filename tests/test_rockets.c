#include "tests/playing.h"

#include "shared/render/art.h"

#include <math.h>

static RmGame *in_a_long_hall(const RmRules *rules)
{
    RmGrid *grid = rm_grid_new(200, 8, INDOOR);
    rm_grid_set(grid, 0, 4, START);
    return play_on(grid, rules, FACE_RIGHT);
}

static void rockets_have_their_speed_rate_and_number(void)
{
    g_autoptr(RmGame) game = in_a_long_hall(NULL);
    g_assert_cmpint(hold(game, FIRE, 30).of[RM_SOUND_LAUNCH], ==, 1);
    g_assert_cmpint(hold(game, FIRE, 1).of[RM_SOUND_LAUNCH], ==, 1);
    hold(game, FIRE, 29);
    g_assert_cmpfloat_with_epsilon(CELLS(game->rockets[0].at.x), 0.5 + 7.3, 0.002);
    g_assert_cmpint(hold(game, FIRE, 350).of[RM_SOUND_LAUNCH], ==, 4);
    g_assert_cmpint(game->rocket_count, ==, 6);
    /* 50 cells take 411 ticks. Then the first bursts, and the launcher is free again. */
    g_assert_cmpint(game->explosion_count, ==, 0);
    g_assert_cmpint(hold(game, FIRE, 5).of[RM_SOUND_LAUNCH], ==, 1);
    g_assert_cmpint(game->explosion_count, ==, 1);
}

static void a_runner_does_not_shoot_down_their_own_rockets(void)
{
    g_autoptr(RmGame) game = in_a_long_hall(NULL);
    hold(game, (RmInput){.forward = 127, .buttons = RM_BUTTON_RUN | RM_BUTTON_FIRE}, 200);
    g_assert_cmpint(game->rocket_count, ==, 6);
    g_assert_cmpint(game->deaths + game->explosion_count, ==, 0);
}

static void a_rocket_scorches_only_the_face_that_it_hits(void)
{
    g_autoptr(RmGame) game = play_on(MAP("........", "S...#..p", "........"), NULL, FACE_RIGHT);
    g_assert_cmpint(shoot(game).of[RM_SOUND_HIT_WALL], ==, 1);
    g_assert_cmpint(game->ticks, ==, 29); /* 3.5 cells at 7.3 a second */
    g_assert_cmpstr(rm_slot_name(rm_wall_slot(game->level, (RmPoint){3, 1}, (RmPoint){1, 0})).text,
                    ==, "walltext03");
    g_assert_cmpstr(rm_slot_name(rm_wall_slot(game->level, (RmPoint){5, 1}, (RmPoint){-1, 0})).text,
                    ==, "walltext02");
    g_assert_cmpstr(rm_slot_name(rm_wall_slot(game->level, (RmPoint){4, 0}, (RmPoint){0, 1})).text,
                    ==, "walltext02");
    teleport(game, 5.5, 1.5, FACE_RIGHT);
    shoot(game);
    g_assert_cmpstr(rm_slot_name(rm_wall_slot(game->level, (RmPoint){6, 1}, (RmPoint){1, 0})).text,
                    ==, "wallabs01");
    /* The map's edge is wall too. */
    teleport(game, 5.5, 0.5, FACE_UP);
    g_assert_cmpint(shoot(game).of[RM_SOUND_HIT_WALL], ==, 1);
}

static void an_explosion_shows_all_sixteen_frames(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S..#"), NULL, FACE_RIGHT);
    shoot(game);
    g_assert_cmpfloat_with_epsilon(CELLS(game->explosions[0].at.x), 2.9, 0.01);
    unsigned shown = 0;
    for (; game->explosion_count > 0; hold(game, REST, 1))
        shown |= 1U << (rm_explosion_age(game, &game->explosions[0], 0) * 16 >> 16);
    g_assert_cmphex(shown, ==, 0xFFFF);
}

static void decorations_block_until_they_are_shot(void)
{
    static const struct {
        const char *row;
        const char *sound;
    } cases[] = {{"S.f.G", "hit3"}, {"S.c.G", "hit3"}, {"S.y.G", "hit3"},
                 {"S.L.G", "hit3"}, {"S.t.G", "hit4"}, {"S.v.G", "hit4"}};
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        g_autoptr(RmGame) game = play_on(MAP(cases[i].row), NULL, FACE_RIGHT);
        hold(game, FORWARD, 120);
        g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 1.875);
        Heard heard = shoot(game);
        for (RmSound sound = RM_SOUND_FIRST; sound < RM_SOUND_END; sound++)
            g_assert_cmpint(heard.of[sound], ==,
                            g_str_equal(rm_sound_names[sound], cases[i].sound) ||
                                g_str_equal(rm_sound_names[sound], "launch"));
        g_assert_false(rm_level_cell(game->level, 2, 0).flags & RM_CELL_SPRITE);
        hold(game, FORWARD, 120);
        g_assert_true(game->finished);
    }
}

static void rockets_fly_over_bushes(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S.b.f"), NULL, FACE_RIGHT);
    shoot(game);
    g_assert_true(rm_level_cell(game->level, 2, 0).flags & RM_CELL_BLOCKS);
    g_assert_false(rm_level_cell(game->level, 4, 0).flags & RM_CELL_BLOCKS);
}

static void bots_and_decorations_are_hit_within_three_tenths(void)
{
    static const double offsets[] = {-0.31, -0.29, 0, 0.29, 0.31};
    RmRules rules = rules_with_bots(FALSE, FALSE);
    for (int fast = 0; fast < 2; fast++) {
        rules.weapons[RM_WEAPON_LAUNCHER].speed = fast ? 120 * 65536 : 7 * 65536;
        for (int i = 0; i < RM_LENGTH(offsets); i++) {
            g_autoptr(RmGame) game = play_on(MAP("S...0B00", "########", ".....f.."), &rules, 0);
            for (int row = 0; row <= 2; row += 2) {
                teleport(game, 0.5, row + 0.5 + offsets[i], FACE_RIGHT);
                shoot(game);
            }
            gboolean hit = fabs(offsets[i]) < 0.3;
            g_assert_cmpint(game->crowd.bots[0].health, ==, 2 - hit);
            g_assert_cmpint(!(rm_level_cell(game->level, 5, 2).flags & RM_CELL_BLOCKS), ==, hit);
        }
    }
}

/* A bot's rocket is on its way along the middle of the row, and the player has stepped aside. */
static RmGame *under_fire(const char *row, double aside)
{
    RmRules rules = rules_with_bots(FALSE, TRUE);
    rules.bots[RM_BOT_FAR].pause = 60 * 65536;
    rules.bots[RM_BOT_NEAR].range = 1;
    RmGame *game = play_on(MAP("000000000000000", "000000000000000", row), &rules, FACE_RIGHT);
    while (game->rocket_count == 0 && game->ticks < 100)
        hold(game, REST, 1);
    g_assert_cmpint(rockets_of_bots(game), ==, 1);
    teleport(game, 2.5, 2.5 - aside, FACE_RIGHT);
    return game;
}

static void the_player_is_hit_within_two_tenths_and_hears_a_near_miss(void)
{
    static const double asides[] = {0, 0.19, 0.21, 0.9, 1.1};
    for (int i = 0; i < RM_LENGTH(asides); i++) {
        g_autoptr(RmGame) game = under_fire("00S000000000B00", asides[i]);
        Heard heard = hold(game, REST, 120);
        g_assert_cmpint(game->deaths, ==, asides[i] < 0.2);
        g_assert_cmpint(heard.of[RM_SOUND_NEAR_MISS], ==, asides[i] > 0.2 && asides[i] < 1);
    }
}

static void rockets_hit_each_other_within_one_tenth(void)
{
    static const double asides[] = {0, 0.09, 0.11};
    for (int i = 0; i < RM_LENGTH(asides); i++)
        for (int delay = 0; delay < 4; delay++) {
            g_autoptr(RmGame) game = under_fire("00S000000000B00", asides[i]);
            hold(game, REST, delay);
            hold(game, FIRE, 1);
            Heard heard = hold(game, REST, 50);
            g_assert_cmpint(game->rocket_count, ==, asides[i] < 0.1 ? 0 : 2);
            g_assert_cmpint(heard.of[RM_SOUND_HIT_WALL], ==, asides[i] < 0.1);
        }
}

static void bots_rockets_pass_bots_but_not_decorations(void)
{
    g_autoptr(RmGame) past_a_bot = under_fire("00S0000N0000B00", 0);
    hold(past_a_bot, REST, 100);
    g_assert_cmpint(past_a_bot->deaths, ==, 1);
    g_assert_cmpint(past_a_bot->crowd.bots[0].health, ==, 2);

    g_autoptr(RmGame) at_a_table = under_fire("00S0000t0000B00", 0);
    g_assert_cmpint(hold(at_a_table, REST, 100).of[RM_SOUND_HIT_HEAVY_THING], ==, 1);
    g_assert_cmpint(at_a_table->deaths, ==, 0);
}

static void a_shot_lamp_fades_out(void)
{
    g_autoptr(RmGame) game = play_on(MAP("S.L."), NULL, FACE_RIGHT);
    shoot(game);
    hold(game, REST, 30);
    g_assert_true(rm_level_cell(game->level, 2, 0).flags & RM_CELL_LIGHT);
    g_assert_cmpint(rm_level_cell(game->level, 2, 0).number, ==, 127);
    hold(game, REST, 30);
    g_assert_false(rm_level_cell(game->level, 2, 0).flags & RM_CELL_LIGHT);
}

/* The two halves of the map touch only at the corners of a diagonal wall, and whatever is in the
 * far half must come to no harm. */
static void no_rocket_passes_a_wall_or_a_corner(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    for (int round = 0; round < 12; round++) {
        RmRules rules = rules_with_bots(TRUE, TRUE);
        rules.weapons[RM_WEAPON_LAUNCHER].speed = (round % 3 ? 7 : 120) * 65536;
        rules.weapons[RM_WEAPON_LAUNCHER].interval = 65536 / 30;
        rules.world.decoration_radius = 65536;
        RmGrid *grid = rm_grid_new(12, 12, INDOOR);
        for (int cell = 0; cell < 144; cell++)
            if (cell % 12 <= cell / 12)
                rm_grid_set(grid, cell % 12, cell / 12, cell % 13 ? test_colour('f') : WALL);
        rm_grid_set(grid, 8, 3, START);
        g_autoptr(RmGame) game = play_on(grid, &rules, FACE_UP);
        RmInput input = REST;
        int hits = 0;
        for (int tick = 0; tick < 3000; tick++) {
            input = random_input(random, input);
            /* Half the time, straight at a corner. */
            if (round % 2) {
                input = FIRE;
                teleport(game, 3 + tick % 7 + 0.5, 3 + tick % 7 - 0.5,
                         (RmAngle)(0xA000 + tick % 5 - 2));
            }
            hits += hold(game, input, 1).of[RM_SOUND_HIT_WALL];
            for (int i = 0; i < game->rocket_count; i++)
                g_assert_cmpint(game->rockets[i].at.x >> 16, >, game->rockets[i].at.y >> 16);
        }
        g_assert_cmpint(hits, >, 50);
        for (int cell = 0; cell < 144; cell++)
            g_assert_cmpint(!!(game->level->cells[cell].flags & RM_CELL_BLOCKS), ==,
                            cell % 12 <= cell / 12);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(rockets_have_their_speed_rate_and_number);
    TEST(a_runner_does_not_shoot_down_their_own_rockets);
    TEST(a_rocket_scorches_only_the_face_that_it_hits);
    TEST(an_explosion_shows_all_sixteen_frames);
    TEST(decorations_block_until_they_are_shot);
    TEST(rockets_fly_over_bushes);
    TEST(bots_and_decorations_are_hit_within_three_tenths);
    TEST(the_player_is_hit_within_two_tenths_and_hears_a_near_miss);
    TEST(rockets_hit_each_other_within_one_tenth);
    TEST(bots_rockets_pass_bots_but_not_decorations);
    TEST(a_shot_lamp_fades_out);
    TEST(no_rocket_passes_a_wall_or_a_corner);
    return g_test_run();
}
