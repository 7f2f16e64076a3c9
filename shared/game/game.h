/* The simulation: integers only, advanced by one input record a tick. */
#pragma once

#include "shared/level/level.h"

#define RM_TICKS_PER_SECOND 60
#define RM_AXIS_MAX 127

typedef enum {
    RM_BUTTON_RUN = 1 << 0,
} RmButton;

/* All that the player does in one tick. */
typedef struct {
    int8_t forward, strafe, turn; /* up to RM_AXIS_MAX either way; right is positive */
    uint8_t buttons;
    int16_t look; /* mouse turning, in RmAngle units */
} RmInput;

typedef struct {
    RmFixed player_width;
    RmFixed walk_speed; /* cells a second */
    int run_factor;
    int turn_speed; /* RmAngle units a second */
} RmRules;

extern const RmRules rm_default_rules;

typedef struct {
    RmFixed x, y;
    RmAngle angle;
} RmPose;

typedef struct {
    const RmLevel *level;
    RmRules rules;
    RmPose player;
    uint32_t ticks;
    bool finished;
} RmGame;

/* In the middle of the spawn's cell. */
RmPose rm_pose_at(RmSpawn spawn);

void rm_game_start(RmGame *game, const RmLevel *level, RmSpawn spawn);
void rm_game_tick(RmGame *game, RmInput input);
