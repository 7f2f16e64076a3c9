/* Every figure of the game. Bots and weapons are rows of tables. */
#pragma once

#include "shared/level/level.h"

#define RM_TICKS_PER_SECOND 60
#define RM_FRAME_LIST_MAX 32
#define RM_IN_FLIGHT_MAX 64

/* RmFixed figures are in cells, seconds or degrees; figures.c has each one's meaning. */

typedef struct {
    RmFixed width, hit_radius;
    RmFixed walk_speed, run_factor, turn_speed;
    int32_t health;
    RmFixed respawn_time;
    int weapon;
} RmPlayerRules;

typedef enum {
    RM_WEAPON_LAUNCHER,
    RM_WEAPON_BOT_LAUNCHER,
    RM_WEAPON_KINDS,
} RmWeaponRow;

typedef struct {
    RmFixed speed, interval, range;
    int32_t in_flight, damage;
    RmFixed hit_radius;
    int32_t explosion_frames;
    RmFixed explosion_time, light_reach;
    RmSlot held_art, shot_art, explosion_art;
    RmSound sound;
} RmWeaponKind;

typedef struct {
    int32_t count;
    int32_t frames[RM_FRAME_LIST_MAX];
} RmFrameList;

typedef enum {
    RM_BOT_FAR,
    RM_BOT_NEAR,
    RM_BOT_KINDS,
} RmBotRow;

typedef struct {
    int32_t health;
    RmFixed speed, hit_radius;
    RmFixed range; /* 0 for as far as it sees */
    RmFixed reaction_least, reaction_most, pause;
    RmFixed bot_distance, player_distance;
    RmFrameList idle, walk;
    int32_t hurt_offset;
    RmFixed idle_frame_time, walk_frame_time;
    int32_t glow;
    RmCodeId code;
    int weapon;
    int successor; /* the row that it becomes when its area's last bot of that row dies */
    RmSlot art;
    RmSound sees, dies;
} RmBotKind;

typedef struct {
    RmFixed decoration_radius, near_miss, message_time;
} RmWorldRules;

typedef struct {
    RmLighting levels;
    RmFixed lamp_fade_time, area_fade_time;
} RmLightRules;

typedef struct {
    RmPlayerRules player;
    RmWeaponKind weapons[RM_WEAPON_KINDS];
    RmBotKind bots[RM_BOT_KINDS];
    RmWorldRules world;
    RmLightRules light;
} RmRules;

extern const RmRules rm_default_rules;

static inline int rm_ticks_in(RmFixed seconds)
{
    return (int)(((int64_t)seconds * RM_TICKS_PER_SECOND + RM_FIXED_ONE / 2) >> RM_FIXED_BITS);
}
