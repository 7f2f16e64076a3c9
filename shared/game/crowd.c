#include "shared/game/crowd.h"

#include <stdlib.h>

enum {
    BLOCK_BITS = 2 /* a block is 4x4 cells */
};

void rm_crowd_init(RmCrowd *crowd, int width, int height, int count)
{
    int across = (width >> BLOCK_BITS) + 1;
    int down = (height >> BLOCK_BITS) + 1;
    *crowd = (RmCrowd){rm_alloc((size_t)count, sizeof(RmBot)), count, across, down,
                       rm_alloc((size_t)across * down, sizeof(int))};
}

void rm_crowd_clear(RmCrowd *crowd)
{
    free(crowd->bots);
    free(crowd->first_in_block);
    *crowd = (RmCrowd){0};
}

static RmPoint block_at(const RmCrowd *crowd, RmFixed x, RmFixed y)
{
    return (RmPoint){rm_clamp(rm_fixed_floor(x) >> BLOCK_BITS, 0, crowd->blocks_across - 1),
                     rm_clamp(rm_fixed_floor(y) >> BLOCK_BITS, 0, crowd->blocks_down - 1)};
}

static int *list_at(RmCrowd *crowd, RmVector place)
{
    RmPoint block = block_at(crowd, place.x, place.y);
    return &crowd->first_in_block[block.y * crowd->blocks_across + block.x];
}

void rm_crowd_add(RmCrowd *crowd, RmBot *bot)
{
    int *first = list_at(crowd, bot->at);
    bot->next_in_block = *first;
    *first = (int)(bot - crowd->bots) + 1;
}

void rm_crowd_remove(RmCrowd *crowd, RmBot *bot)
{
    int *link = list_at(crowd, bot->at);
    while (&crowd->bots[*link - 1] != bot)
        link = &crowd->bots[*link - 1].next_in_block;
    *link = bot->next_in_block;
}

void rm_crowd_move(RmCrowd *crowd, RmBot *bot, RmVector to)
{
    bool same_block = list_at(crowd, to) == list_at(crowd, bot->at);
    if (!same_block)
        rm_crowd_remove(crowd, bot);
    bot->at = to;
    if (!same_block)
        rm_crowd_add(crowd, bot);
}

RmNearby rm_crowd_near(const RmCrowd *crowd, RmVector place, RmFixed reach)
{
    RmPoint first = block_at(crowd, place.x - reach, place.y - reach);
    return (RmNearby){
        crowd, {first.x - 1, first.y}, first, block_at(crowd, place.x + reach, place.y + reach), 0};
}
