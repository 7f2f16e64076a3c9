/* How the parts of the simulation call each other. Private to this folder. */
#pragma once

#include "shared/game/game.h"

/* game.c */
void rm_emit(RmGame *game, RmEvent event);

static inline void rm_sound_at(RmGame *game, RmSound sound, RmVector at)
{
    rm_emit(game, (RmEvent){sound, 1, true, at});
}

static inline void rm_sound_everywhere(RmGame *game, RmSound sound)
{
    rm_emit(game, (RmEvent){sound, 1});
}

/* player.c */
void rm_player_spawn(RmGame *game);
void rm_player_tick(RmGame *game, RmInput input);
void rm_player_hit(RmGame *game, int damage);

/* bots.c */
/* Turns the level's bot cells into bots. */
void rm_bots_muster(RmGame *game);
/* Those of the areas that are not cleared come back as they began. */
void rm_bots_return(RmGame *game);
void rm_bot_hit(RmGame *game, RmBot *bot, int damage);

/* bot_mind.c */
void rm_bots_tick(RmGame *game);

/* rockets.c */
bool rm_weapon_is_ready(const RmGame *game, int weapon);
void rm_weapon_fire(RmGame *game, int weapon, RmVector from, RmVector direction, bool from_player);
void rm_rockets_tick(RmGame *game);

/* scenery.c */
void rm_scorch(RmGame *game, RmPoint wall, RmPoint step);
void rm_destroy_decoration(RmGame *game, RmPoint cell);
void rm_clear_area(RmGame *game, uint8_t area);
void rm_explode(RmGame *game, int weapon, RmVector at);
void rm_scenery_tick(RmGame *game);
