#include "shared/game/movement.h"
#include "shared/game/parts.h"

/* More than a bot's and the player's radius together. */
#define BOTS_IN_THE_WAY RM_FIXED(1.5)
/* Shorter than any bot is wide, so that none is jumped over. */
#define LONGEST_STRIDE RM_FIXED(0.125)

void rm_player_spawn(RmGame *game)
{
    RmPose pose = rm_pose_at(game->respawn);
    game->player = (RmPlayer){pose, pose, game->rules.player.health, RM_LONG_AGO,
                              rm_level_cell_under(game->level, pose.at).area};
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

static RmVector wanted_step(const RmGame *game, RmInput input)
{
    RmFixed speed = game->rules.player.walk_speed / RM_TICKS_PER_SECOND;
    if (input.buttons & RM_BUTTON_RUN)
        speed = rm_fixed_multiply(speed, game->rules.player.run_factor);
    int length = push_length(input);
    RmAngle angle = game->player.pose.angle;
    return rm_vector_add(
        rm_vector_towards(angle, speed * input.forward / length),
        rm_vector_towards((RmAngle)(angle + RM_QUARTER_TURN), speed * input.strafe / length));
}

static const RmBot *bot_in_the_way(const RmGame *game, RmVector from, RmVector to)
{
    RmNearby nearby = rm_crowd_near(&game->crowd, to, BOTS_IN_THE_WAY);
    for (const RmBot *bot = NULL; (bot = rm_nearby_next(&nearby));)
        if (rm_encroaches(from, to, bot->at,
                          game->rules.bots[bot->kind].hit_radius + game->rules.player.width / 2))
            return bot;
    return NULL;
}

static void announce(RmGame *game, uint8_t area)
{
    RmMessage *message = &game->message;
    if (rm_game_shows_message(game) && message->area == area)
        return;
    *message = (RmMessage){RM_MESSAGE_ANNOUNCEMENT, area, game->ticks};
    rm_sound_everywhere(game, RM_SOUND_ANNOUNCEMENT);
}

static void step_onto(RmGame *game, RmVector place)
{
    RmCell left = rm_level_cell_under(game->level, game->player.pose.at);
    RmCell entered = rm_level_cell_under(game->level, place);
    game->player.pose.at = place;
    game->player.area = entered.area;
    if (entered.code == RM_CODE_ANNOUNCEMENT &&
        (left.code != entered.code || left.number != entered.number))
        announce(game, entered.number);
    if (entered.code == RM_CODE_GOAL) {
        game->finished = true;
        rm_sound_everywhere(game, RM_SOUND_GOAL);
    }
}

static void stride(RmGame *game, RmVector step)
{
    RmBody body = {game->rules.player.width / 2, RM_NO_AREA};
    RmVector from = game->player.pose.at;
    RmVector to = rm_slide(game->level, body, from, step);
    const RmBot *bot = bot_in_the_way(game, from, to);
    if (bot)
        to = rm_slide(game->level, body, from, rm_step_round(from, step, bot->at));
    step_onto(game, bot && bot_in_the_way(game, from, to) ? from : to);
}

static void walk(RmGame *game, RmInput input)
{
    RmVector step = wanted_step(game, input);
    int strides = rm_square_root(rm_vector_dot(step, step)) / LONGEST_STRIDE + 1;
    for (int i = 0; i < strides && !game->finished; i++)
        stride(game, (RmVector){step.x / strides, step.y / strides});
}

static void come_back(RmGame *game)
{
    game->rocket_count = 0;
    rm_bots_return(game);
    rm_player_spawn(game);
}

void rm_player_tick(RmGame *game, RmInput input)
{
    RmPlayer *player = &game->player;
    const RmPlayerRules *rules = &game->rules.player;
    player->before = player->pose;
    if (player->health == 0) {
        if (game->ticks - player->hit_at >= rm_ticks_in(rules->respawn_time))
            come_back(game);
        return;
    }
    /* Degrees in 16.16 over 360 are RmAngle units. */
    int turn = rules->turn_speed / 360 * input.turn / (RM_AXIS_MAX * RM_TICKS_PER_SECOND);
    /* The view has shown the mouse's turn already: blending it in again would make it lag. */
    player->before.angle = (RmAngle)(player->pose.angle + input.look);
    player->pose.angle = (RmAngle)(player->before.angle + turn);
    walk(game, input);
    if (input.buttons & RM_BUTTON_FIRE && !game->finished &&
        rm_weapon_is_ready(game, rules->weapon))
        rm_weapon_fire(game, rules->weapon, player->pose.at,
                       rm_vector_towards(player->pose.angle, RM_FIXED_ONE), true);
}

void rm_player_hit(RmGame *game, int damage)
{
    RmPlayer *player = &game->player;
    player->hit_at = game->ticks;
    player->health = rm_max(player->health - damage, 0);
    if (player->health > 0)
        return;
    game->deaths++;
    rm_sound_everywhere(game, RM_SOUND_PLAYER_DIES);
}
