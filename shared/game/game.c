#include "shared/game/game.h"

#include "shared/game/movement.h"

const RmRules rm_default_rules = {
    .player_width = RM_FIXED_ONE / 4,
    .walk_speed = RM_FIXED_ONE * 24 / 10,
    .run_factor = 3,
    .turn_speed = RM_HALF_TURN,
};

RmPose rm_pose_at(RmSpawn spawn)
{
    return (RmPose){spawn.x * RM_FIXED_ONE + RM_FIXED_ONE / 2,
                    spawn.y * RM_FIXED_ONE + RM_FIXED_ONE / 2, spawn.facing};
}

void rm_game_start(RmGame *game, const RmLevel *level, RmSpawn spawn)
{
    *game = (RmGame){.level = level, .rules = rm_default_rules, .player = rm_pose_at(spawn)};
}

/* The length of the two walking axes together, but never less than one axis pushed fully, so
 * that a diagonal is no faster and a half-pushed stick is slower. */
static int push_length(RmInput input)
{
    int squared = input.forward * input.forward + input.strafe * input.strafe;
    int length = RM_AXIS_MAX;
    while (length * length < squared)
        length++;
    return length;
}

static void walk(RmGame *game, RmInput input)
{
    RmFixed speed = game->rules.walk_speed / RM_TICKS_PER_SECOND;
    if (input.buttons & RM_BUTTON_RUN)
        speed *= game->rules.run_factor;
    int length = push_length(input);
    RmFixed forward = speed * input.forward / length;
    RmFixed strafe = speed * input.strafe / length;
    RmFixed sine = rm_sin(game->player.angle);
    RmFixed cosine = rm_cos(game->player.angle);
    rm_slide(game->level, &game->player, game->rules.player_width / 2,
             rm_fixed_multiply(forward, sine) + rm_fixed_multiply(strafe, cosine),
             rm_fixed_multiply(strafe, sine) - rm_fixed_multiply(forward, cosine));
}

void rm_game_tick(RmGame *game, RmInput input)
{
    if (game->finished)
        return;
    game->ticks++;
    RmPose *player = &game->player;
    int turn = game->rules.turn_speed * input.turn / (RM_AXIS_MAX * RM_TICKS_PER_SECOND);
    player->angle = (RmAngle)(player->angle + turn + input.look);
    walk(game, input);
    RmCell under = rm_level_cell(game->level, rm_fixed_floor(player->x), rm_fixed_floor(player->y));
    game->finished = under.code == RM_CODE_GOAL;
}
