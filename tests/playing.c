#include "tests/playing.h"

#include <math.h>

RmGame *play_on(RmGrid *grid, const RmRules *rules, RmAngle facing)
{
    RmLevel *level = rm_level_compile(grid);
    rm_grid_free(grid);
    g_assert_true(level->start.exists);
    RmSpawn start = level->start;
    start.facing = facing;
    return rm_game_new(level, rules ? rules : &rm_default_rules, start);
}

RmRules rules_with_bots(gboolean walking, gboolean firing)
{
    RmRules rules = rm_default_rules;
    for (int kind = 0; kind < RM_BOT_KINDS && !walking; kind++)
        rules.bots[kind].speed = 0;
    if (!firing)
        rules.weapons[RM_WEAPON_BOT_LAUNCHER].in_flight = 0;
    return rules;
}

static void tick(RmGame *game, RmInput input, Heard *heard)
{
    rm_game_tick(game, input);
    for (int i = 0; i < game->event_count; i++)
        heard->of[game->events[i].sound]++;
}

Heard hold(RmGame *game, RmInput input, int ticks)
{
    Heard heard = {0};
    for (int i = 0; i < ticks; i++)
        tick(game, input, &heard);
    return heard;
}

int rockets_of_bots(const RmGame *game)
{
    int count = 0;
    for (int i = 0; i < game->rocket_count; i++)
        count += !game->rockets[i].from_player;
    return count;
}

Heard shoot(RmGame *game)
{
    Heard heard = {0};
    int before = game->fired_at[RM_WEAPON_LAUNCHER];
    for (int limit = game->ticks + 600; game->fired_at[RM_WEAPON_LAUNCHER] == before;) {
        tick(game, FIRE, &heard);
        g_assert_false(game->finished || game->ticks > limit);
    }
    while (game->rocket_count > rockets_of_bots(game))
        tick(game, REST, &heard);
    return heard;
}

void teleport(RmGame *game, double x, double y, RmAngle facing)
{
    game->player.pose = (RmPose){{(RmFixed)(x * 65536), (RmFixed)(y * 65536)}, facing};
}

double distance_between(RmVector a, RmVector b)
{
    return hypot(CELLS(a.x - b.x), CELLS(a.y - b.y));
}

RmInput random_input(GRand *random, RmInput before)
{
    before.look = (int16_t)g_rand_int_range(random, -200, 201);
    if (g_rand_int_range(random, 0, 12) > 0)
        return before;
    RmInput input = {.forward = (int8_t)g_rand_int_range(random, -60, 128)};
    input.strafe = (int8_t)g_rand_int_range(random, -127, 128);
    input.turn = (int8_t)g_rand_int_range(random, -127, 128);
    input.buttons = (uint8_t)g_rand_int_range(random, 0, 4);
    return input;
}
