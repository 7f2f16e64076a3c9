/* The named places that a game's sounds go in. */
#pragma once

/* Every sound in a built game is mono, at this rate. */
#define RM_SOUND_RATE 32000
#define RM_SOUND_MAX_SECONDS 600
#define RM_BOT_DEATH_SOUNDS 3
#define RM_BOT_WALK_SOUNDS 3
#define RM_MUSIC_PIECES 3

typedef enum {
    RM_SOUND_NONE,
    RM_SOUND_MENU,
    RM_SOUND_LAUNCH,
    RM_SOUND_HIT_WALL,
    RM_SOUND_HIT_BODY,
    RM_SOUND_HIT_LIGHT_THING,
    RM_SOUND_HIT_HEAVY_THING,
    RM_SOUND_NEAR_MISS,
    RM_SOUND_BOT_SEES,
    RM_SOUND_BOT_DIES,
    RM_SOUND_WALK = RM_SOUND_BOT_DIES + RM_BOT_DEATH_SOUNDS,
    RM_SOUND_BOTS_WALK,
    RM_SOUND_ANNOUNCEMENT = RM_SOUND_BOTS_WALK + RM_BOT_WALK_SOUNDS,
    RM_SOUND_APPLAUSE,
    RM_SOUND_PLAYER_DIES,
    RM_SOUND_GOAL,
    RM_SOUND_FIGHT,
    RM_SOUND_MUSIC,
    RM_SOUND_END = RM_SOUND_MUSIC + RM_MUSIC_PIECES,
} RmSound;

#define RM_SOUND_FIRST RM_SOUND_MENU

/* File names without folder or extension. */
extern const char *const rm_sound_names[RM_SOUND_END];
