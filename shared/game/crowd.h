/* A level's bots, with an index that finds those near a place whatever their number. */
#pragma once

#include "shared/base/vector.h"

typedef struct {
    RmVector at, before;
    RmVector quarry; /* where it last saw the player */
    RmPoint home;
    int health;   /* 0 once dead */
    int fires_at; /* ticks */
    int walks_at;
    int ticks_walked; /* 0 while it stands */
    uint8_t kind, home_kind, area;
    bool attacking, hunting, hurt, has_seen;
    int next_in_block; /* counted from 1 */
} RmBot;

typedef struct {
    RmBot *bots;
    int count;
    int blocks_across, blocks_down;
    int *first_in_block; /* counted from 1 */
} RmCrowd;

/* With room for the bots, none of which is in the index yet. */
void rm_crowd_init(RmCrowd *crowd, int width, int height, int count);
void rm_crowd_clear(RmCrowd *crowd);

void rm_crowd_add(RmCrowd *crowd, RmBot *bot);
void rm_crowd_remove(RmCrowd *crowd, RmBot *bot);
void rm_crowd_move(RmCrowd *crowd, RmBot *bot, RmVector to);

/* Gives every bot in the index that is within the reach on both axes, and some more. */
typedef struct {
    const RmCrowd *crowd;
    RmPoint block, first, last;
    int next;
} RmNearby;

RmNearby rm_crowd_near(const RmCrowd *crowd, RmVector place, RmFixed reach);

static inline RmBot *rm_nearby_next(RmNearby *nearby)
{
    const RmCrowd *crowd = nearby->crowd;
    while (!nearby->next) {
        if (++nearby->block.x > nearby->last.x)
            nearby->block = (RmPoint){nearby->first.x, nearby->block.y + 1};
        if (nearby->block.y > nearby->last.y)
            return NULL;
        nearby->next =
            crowd->first_in_block[nearby->block.y * crowd->blocks_across + nearby->block.x];
    }
    RmBot *bot = &crowd->bots[nearby->next - 1];
    nearby->next = bot->next_in_block;
    return bot;
}
