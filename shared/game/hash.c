#include "shared/game/game.h"

/* FNV-1a over whole numbers, so that byte order and padding play no part. */
static void mix(uint64_t *hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        *hash = (*hash ^ (uint64_t)values[i]) * 0x100000001B3U;
        *hash ^= *hash >> 32;
    }
}

#define MIX(hash, ...) mix(hash, (int64_t[]){__VA_ARGS__}, RM_LENGTH(((int64_t[]){__VA_ARGS__})))

uint64_t rm_game_hash(const RmGame *game)
{
    uint64_t hash = 0xCBF29CE484222325U;
    const RmPlayer *player = &game->player;
    MIX(&hash, game->ticks, game->finished, (int64_t)game->random, game->kills, game->deaths,
        game->respawn.x, game->respawn.y, player->pose.at.x, player->pose.at.y, player->pose.angle,
        player->health, player->hit_at, game->message.since);
    for (int i = 0; i < RM_WEAPON_KINDS; i++)
        MIX(&hash, game->fired_at[i]);
    for (int i = 0; i < game->crowd.count; i++) {
        const RmBot *bot = &game->crowd.bots[i];
        MIX(&hash, bot->at.x, bot->at.y, bot->quarry.x, bot->quarry.y, bot->health, bot->fires_at,
            bot->walks_at, bot->kind, bot->attacking, bot->hunting, bot->hurt);
    }
    for (int i = 0; i < game->rocket_count; i++) {
        const RmRocket *rocket = &game->rockets[i];
        MIX(&hash, rocket->at.x, rocket->at.y, rocket->step.x, rocket->step.y, rocket->weapon);
    }
    const RmLevel *level = game->level;
    for (int i = 0; i < RM_AREAS; i++)
        MIX(&hash, level->areas[i].cleared, level->areas[i].darkness_faded);
    for (int i = 0; i < level->width * level->height; i++)
        MIX(&hash, level->cells[i].number << 8 | level->cells[i].flags);
    return hash;
}
