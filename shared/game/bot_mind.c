/* What bots do in a tick: look, walk and fire. */
#include "shared/game/movement.h"
#include "shared/game/parts.h"
#include "shared/level/line.h"

#include <stdlib.h>

enum {
    /* In a larger area the bots take turns to look for the player. */
    LOOKS_A_TICK = 128,
    LONGEST_TURN = 12,
};

/* It must fit through a doorway. */
#define WIDEST_HALF RM_FIXED(0.45)

static bool wants_to_attack(const RmGame *game, const RmBot *bot)
{
    const RmPlayer *player = &game->player;
    RmFixed range = bot->hurt ? 0 : game->rules.bots[bot->kind].range;
    RmVector apart = rm_vector_subtract(player->pose.at, bot->at);
    return player->health > 0 && (bot->hurt || player->area == bot->area) &&
           (range == 0 || (abs(apart.x) <= range && abs(apart.y) <= range)) &&
           rm_vector_dot(apart, apart) < rm_squared(RM_VIEW_DISTANCE * RM_FIXED_ONE);
}

static bool sees_player(const RmGame *game, const RmBot *bot)
{
    return rm_line_is_clear(game->level, bot->at, game->player.pose.at);
}

static void take_aim(RmGame *game, RmBot *bot)
{
    const RmBotKind *kind = &game->rules.bots[bot->kind];
    bot->fires_at = rm_max(game->ticks, bot->walks_at) +
                    rm_random_between(&game->random, rm_ticks_in(kind->reaction_least),
                                      rm_ticks_in(kind->reaction_most));
}

static void look(RmGame *game, RmBot *bot, bool its_turn)
{
    bool was_attacking = bot->attacking;
    bot->attacking =
        wants_to_attack(game, bot) && (its_turn ? sees_player(game, bot) : was_attacking);
    if (!bot->attacking)
        return;
    game->attacked_at = game->ticks;
    bot->quarry = game->player.pose.at;
    bot->hunting = true;
    if (!was_attacking)
        take_aim(game, bot);
    if (!bot->has_seen)
        rm_sound_at(game, game->rules.bots[bot->kind].sees, bot->at);
    bot->has_seen = true;
}

static const RmBot *neighbour_in_the_way(const RmGame *game, const RmBot *bot, RmVector to)
{
    RmFixed distance = game->rules.bots[bot->kind].bot_distance;
    RmNearby nearby = rm_crowd_near(&game->crowd, to, distance);
    for (const RmBot *other = NULL; (other = rm_nearby_next(&nearby));)
        if (other != bot && other->area == bot->area &&
            rm_encroaches(bot->at, to, other->at, distance))
            return other;
    return NULL;
}

/* Towards where it last saw the player. Returns whether it got anywhere. */
static bool walk(RmGame *game, RmBot *bot)
{
    const RmBotKind *kind = &game->rules.bots[bot->kind];
    RmFixed speed = kind->speed / RM_TICKS_PER_SECOND;
    if (rm_distance_squared(bot->at, bot->quarry) <= rm_squared(speed))
        return false;
    RmBody body = {rm_min(kind->hit_radius, WIDEST_HALF), bot->area};
    RmVector step = rm_vector_resize(rm_vector_subtract(bot->quarry, bot->at), speed);
    RmVector to = rm_slide(game->level, body, bot->at, step);
    const RmBot *other = neighbour_in_the_way(game, bot, to);
    if (other)
        to = rm_slide(game->level, body, bot->at, rm_step_round(bot->at, step, other->at));
    /* Creeping along a wall would look like marching on the spot. */
    if (rm_distance_squared(bot->at, to) <= rm_squared(speed / 5) ||
        rm_encroaches(bot->at, to, game->player.pose.at, kind->player_distance) ||
        (other && neighbour_in_the_way(game, bot, to)))
        return false;
    rm_crowd_move(&game->crowd, bot, to);
    return true;
}

static void count_walker(RmGame *game, const RmBot *bot)
{
    RmVector listener = game->player.pose.at;
    if (game->bots_walking++ == 0 || rm_distance_squared(bot->at, listener) <
                                         rm_distance_squared(game->nearest_walker, listener))
        game->nearest_walker = bot->at;
}

static void move(RmGame *game, RmBot *bot)
{
    bot->before = bot->at;
    bool rested = game->ticks > bot->walks_at;
    if (bot->hunting && rested && walk(game, bot)) {
        bot->ticks_walked++;
        count_walker(game, bot);
        return;
    }
    bot->ticks_walked = 0;
    bot->hunting &= !rested;
}

static void fire(RmGame *game, RmBot *bot)
{
    const RmBotKind *kind = &game->rules.bots[bot->kind];
    /* It has walked, and may have waited its turn, since it looked. */
    bot->attacking = sees_player(game, bot);
    if (!bot->attacking)
        return;
    RmVector direction = rm_vector_subtract(game->player.pose.at, bot->at);
    if (direction.x == 0 && direction.y == 0)
        direction.y = RM_FIXED_ONE;
    rm_weapon_fire(game, kind->weapon, bot->at, direction, false);
    bot->walks_at = game->ticks + rm_ticks_in(kind->pause);
    take_aim(game, bot);
}

/* For each weapon, `next` is the bot that has been ready to fire for longest. */
static void tick_area(RmGame *game, RmAreaState *area, RmBot *next[RM_WEAPON_KINDS])
{
    int turns = rm_min(1 + area->bots_left / LOOKS_A_TICK, LONGEST_TURN);
    area->stirring = false;
    for (int index = area->first_bot; index < area->first_bot + area->bot_count; index++) {
        RmBot *bot = &game->crowd.bots[index];
        if (bot->health == 0)
            continue;
        look(game, bot, (index + game->ticks) % turns == 0);
        move(game, bot);
        area->stirring |= bot->hurt || bot->hunting || bot->attacking;
        RmBot **rival = &next[game->rules.bots[bot->kind].weapon];
        if (bot->attacking && bot->fires_at <= game->ticks &&
            (!*rival || bot->fires_at < (*rival)->fires_at))
            *rival = bot;
    }
}

void rm_bots_tick(RmGame *game)
{
    RmBot *next[RM_WEAPON_KINDS] = {0};
    game->bots_walking = 0;
    for (int id = 0; id < RM_AREAS; id++)
        if (game->areas[id].stirring || id == game->player.area)
            tick_area(game, &game->areas[id], next);
    for (int weapon = 0; weapon < RM_WEAPON_KINDS; weapon++)
        if (next[weapon] && rm_weapon_is_ready(game, weapon))
            fire(game, next[weapon]);
}
