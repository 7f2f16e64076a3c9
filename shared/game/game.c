#include "shared/game/parts.h"

#include <stdlib.h>

RmPose rm_pose_at(RmSpawn spawn)
{
    return (RmPose){rm_middle_of((RmPoint){spawn.x, spawn.y}), spawn.facing};
}

RmGame *rm_game_new(RmLevel *level, const RmRules *rules, RmSpawn start)
{
    RmGame *game = rm_alloc(1, sizeof *game);
    game->level = level;
    game->rules = *rules;
    game->respawn = start;
    game->message.since = game->attacked_at = RM_LONG_AGO;
    for (int weapon = 0; weapon < RM_WEAPON_KINDS; weapon++)
        game->fired_at[weapon] = RM_LONG_AGO;
    level->lighting = rules->light.levels;
    rm_bots_muster(game);
    rm_level_mark_changed(level, (RmRect){0, 0, level->width, level->height});
    rm_player_spawn(game);
    return game;
}

void rm_game_free(RmGame *game)
{
    if (!game)
        return;
    rm_level_free(game->level);
    rm_crowd_clear(&game->crowd);
    free(game);
}

void rm_emit(RmGame *game, RmEvent event)
{
    /* Bots' cries come in crowds, and must leave room for the rest. */
    int room = event.sound == RM_SOUND_BOT_SEES ? RM_EVENTS_MAX / 8 : RM_EVENTS_MAX;
    if (game->event_count < room)
        game->events[game->event_count++] = event;
}

void rm_game_tick(RmGame *game, RmInput input)
{
    game->event_count = 0;
    if (game->finished)
        return;
    game->ticks++;
    rm_player_tick(game, input);
    if (game->finished)
        return;
    rm_bots_tick(game);
    rm_rockets_tick(game);
    rm_scenery_tick(game);
}
