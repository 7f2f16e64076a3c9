/* What a built game says of itself: its rules, and its levels in order. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/game/rulebook.h"

#define RM_LEVELS_MAX 99
/* A level's music is one of these, or a piece counted from 1. */
#define RM_MUSIC_NONE 0
#define RM_MUSIC_IN_TURN (RM_MUSIC_PIECES + 1) /* the next piece whenever an area is cleared */

/* A text of the game's lettering; 0 for none. */
typedef int RmTextId;

typedef struct {
    RmTextId name;
    int wall_style;
} RmAreaPlan;

typedef struct {
    RmTextId name;
    int music;
    int number; /* in the project, from 1; a build may leave levels out */
    RmAreaPlan areas[RM_AREAS];
} RmLevelPlan;

/* Owns what it points to. All zero is empty. */
typedef struct {
    char *window_title;
    char *id; /* names the folder of its players' progress */
    RmTextId title, closing;
    RmRules rules;
    int level_count;
    RmLevelPlan *levels;
} RmCampaign;

RmBytes rm_campaign_encode(const RmCampaign *campaign);
/* Clear the campaign in any case. */
bool rm_campaign_decode(RmCampaign *campaign, RmReader *reader);
void rm_campaign_clear(RmCampaign *campaign);

/* Gives a level's areas their wall styles. */
void rm_level_plan_apply(const RmLevelPlan *plan, RmLevel *level);
