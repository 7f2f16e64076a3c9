/* The simulation: integers only, advanced by one input record a tick. */
#pragma once

#include "shared/base/random.h"
#include "shared/game/crowd.h"
#include "shared/game/rulebook.h"

#define RM_AXIS_MAX 127
#define RM_ROCKETS_MAX (RM_WEAPON_KINDS * RM_IN_FLIGHT_MAX)
#define RM_EXPLOSIONS_MAX 64
#define RM_FADING_LAMPS_MAX 16
#define RM_EVENTS_MAX 64
#define RM_LONG_AGO (-(1 << 24)) /* a tick */

typedef enum {
    RM_BUTTON_RUN = 1 << 0,
    RM_BUTTON_FIRE = 1 << 1,
} RmButton;

/* All that the player does in one tick. */
typedef struct {
    int8_t forward, strafe, turn; /* up to RM_AXIS_MAX either way; right is positive */
    uint8_t buttons;
    int16_t look; /* mouse turning, in RmAngle units */
} RmInput;

typedef struct {
    RmVector at;
    RmAngle angle;
} RmPose;

/* Whatever moves also knows where it was a tick before, for frames that fall between ticks. */
typedef struct {
    RmPose pose, before;
    int health; /* 0 while dead */
    int hit_at; /* a tick */
    uint8_t area;
} RmPlayer;

typedef struct {
    RmVector at, before, step, origin;
    int weapon;
    bool from_player, heard_passing;
} RmRocket;

typedef struct {
    RmVector at;
    int weapon;
    int began_at;
} RmExplosion;

typedef struct {
    RmPoint cell;
    int shot_at;
} RmFadingLamp;

typedef struct {
    int first_bot, bot_count, bots_left;
    RmRect bounds;
    int cleared_at;
    bool stirring; /* some bot in it may act even if the player is elsewhere */
} RmAreaState;

typedef enum {
    RM_MESSAGE_ANNOUNCEMENT,
    RM_MESSAGE_AREA_CLEARED,
} RmMessageKind;

typedef struct {
    RmMessageKind kind;
    uint8_t area;
    int since;
} RmMessage;

/* Something to be heard. */
typedef struct {
    RmSound sound;
    int choices; /* any of this many sounds, from that one on */
    bool placed;
    RmVector at;
} RmEvent;

typedef struct {
    RmLevel *level;
    RmRules rules;
    RmRandom random;
    int ticks;
    bool finished;

    RmPlayer player;
    RmSpawn respawn;
    RmCrowd crowd;
    RmAreaState areas[RM_AREAS];
    RmRocket rockets[RM_ROCKETS_MAX];
    int rocket_count;
    int fired_at[RM_WEAPON_KINDS];
    RmExplosion explosions[RM_EXPLOSIONS_MAX]; /* the oldest first */
    int explosion_count;
    RmFadingLamp lamps[RM_FADING_LAMPS_MAX];
    int lamp_count;
    RmMessage message;

    int kills, deaths, bots_left, areas_cleared, areas_to_clear;

    /* What happened in the last tick. The rules never read these. */
    RmEvent events[RM_EVENTS_MAX];
    int event_count;
    int bots_walking;
    RmVector nearest_walker;
    int attacked_at; /* the last tick in which any bot was attacking */
} RmGame;

/* In the middle of the spawn's cell. */
RmPose rm_pose_at(RmSpawn spawn);

/* Takes the level, and changes it as the game goes on. */
RmGame *rm_game_new(RmLevel *level, const RmRules *rules, RmSpawn start);
void rm_game_free(RmGame *game);
void rm_game_tick(RmGame *game, RmInput input);

/* The same for two games exactly if they stand alike, on any platform. */
uint64_t rm_game_hash(const RmGame *game);
/* The frame that a living bot shows. */
RmSlot rm_bot_frame(const RmGame *game, const RmBot *bot);

/* From 0 to just under 1, at `share` of a tick after the last. */
RmFixed rm_explosion_age(const RmGame *game, const RmExplosion *explosion, RmFixed share);

/* The time played, in tenths of a second. */
static inline int rm_game_tenths(const RmGame *game)
{
    return game->ticks / (RM_TICKS_PER_SECOND / 10);
}

static inline bool rm_game_shows_message(const RmGame *game)
{
    return game->ticks - game->message.since < rm_ticks_in(game->rules.world.message_time);
}
