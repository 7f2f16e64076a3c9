#include "shared/game/figures.h"

#define FIXED(key, title, member, least, most, help)                                               \
    {                                                                                              \
        key, title, offsetof(ROW, member), RM_FIGURE_FIXED, RM_FIXED(least), RM_FIXED(most), help  \
    }
#define WHOLE(key, title, member, least, most, help)                                               \
    {                                                                                              \
        key, title, offsetof(ROW, member), RM_FIGURE_WHOLE, least, most, help                      \
    }
#define FRAMES(key, title, member, help)                                                           \
    {                                                                                              \
        key, title, offsetof(ROW, member), RM_FIGURE_FRAMES, 0, RM_BOT_FRAMES - 1, help            \
    }

/* No limit reaches 1000, so "1,000" can only be read one way. */

#define ROW RmPlayerRules
static const RmFigure player[] = {
    FIXED("width", N_("Width"), width, 0.05, 0.95, N_("Cells")),
    FIXED("hit_radius", N_("Hit radius"), hit_radius, 0, 1,
          N_("Cells within which a rocket hits the player")),
    FIXED("walk_speed", N_("Walk speed"), walk_speed, 0.1, 20, N_("Cells a second")),
    FIXED("run_factor", N_("Run factor"), run_factor, 0.1, 6,
          N_("How many times as fast running is")),
    FIXED("turn_speed", N_("Turn speed"), turn_speed, 10, 720,
          N_("Degrees a second, by key or stick")),
    WHOLE("health", N_("Health"), health, 1, 999, N_("The damage that kills")),
    FIXED("respawn_time", N_("Respawn time"), respawn_time, 0, 30,
          N_("Seconds from dying to coming back")),
    {0},
};
#undef ROW

#define ROW RmWeaponKind
static const RmFigure weapon[] = {
    FIXED("speed", N_("Speed"), speed, 0.5, 120, N_("Cells a second")),
    FIXED("interval", N_("Interval"), interval, 0.02, 60,
          N_("Seconds between rockets; all bots share one wait")),
    FIXED("range", N_("Range"), range, 1, 999, N_("Cells after which a rocket bursts in the air")),
    WHOLE("in_flight", N_("Rockets in flight"), in_flight, 0, RM_IN_FLIGHT_MAX,
          N_("The most rockets at once")),
    WHOLE("damage", N_("Damage"), damage, 0, 999, N_("The health that a hit takes")),
    FIXED("hit_radius", N_("Hit radius"), hit_radius, 0, 1,
          N_("Cells within which it hits another rocket")),
    WHOLE("explosion_frames", N_("Explosion frames"), explosion_frames, 1, RM_EXPLOSION_FRAMES,
          N_("Frames shown")),
    FIXED("explosion_time", N_("Explosion time"), explosion_time, 0, 10,
          N_("Seconds for all of them")),
    FIXED("light_reach", N_("Light reach"), light_reach, 0, 6,
          N_("Cells that a rocket or explosion lights")),
    {0},
};
#undef ROW

#define ROW RmBotKind
static const RmFigure bot[] = {
    WHOLE("health", N_("Health"), health, 1, 999, N_("The damage that kills")),
    FIXED("speed", N_("Speed"), speed, 0, 20, N_("Cells a second")),
    FIXED("hit_radius", N_("Hit radius"), hit_radius, 0.05, 1,
          N_("Cells within which a rocket hits it")),
    FIXED("range", N_("Range"), range, 0, RM_VIEW_DISTANCE,
          N_("Cells on both axes within which it attacks; 0 for as far as it sees")),
    FIXED("reaction_least", N_("Shortest reaction"), reaction_least, 0, 60,
          N_("Seconds before it fires, at least")),
    FIXED("reaction_most", N_("Longest reaction"), reaction_most, 0, 60,
          N_("Seconds before it fires, at most")),
    FIXED("pause", N_("Pause"), pause, 0, 60, N_("Seconds that it stands after firing")),
    FIXED("bot_distance", N_("Distance from bots"), bot_distance, 0, 8,
          N_("Cells that it keeps from other bots")),
    FIXED("player_distance", N_("Distance from the player"), player_distance, 0, 50,
          N_("Cells that it keeps from the player")),
    FRAMES("idle_frames", N_("Idle frames"), idle, N_("The frames while it stands")),
    FRAMES("walk_frames", N_("Walk frames"), walk, N_("The frames while it walks")),
    WHOLE("hurt_offset", N_("Frame offset when hurt"), hurt_offset, 0, RM_BOT_FRAMES - 1,
          N_("Added to both once it is hit")),
    FIXED("idle_frame_time", N_("Idle frame time"), idle_frame_time, 0.02, 10,
          N_("Seconds a frame")),
    FIXED("walk_frame_time", N_("Walk frame time"), walk_frame_time, 0.02, 10,
          N_("Seconds a frame")),
    {"glow", N_("Glow"), offsetof(ROW, glow), RM_FIGURE_SWITCH, 0, 1,
     N_("Whether its green pixels glow")},
    {0},
};
#undef ROW

#define ROW RmWorldRules
static const RmFigure world[] = {
    FIXED("decoration_radius", N_("Decoration radius"), decoration_radius, 0.05, 1,
          N_("Cells within which a rocket hits a decoration")),
    FIXED("near_miss", N_("Near miss"), near_miss, 0, 8,
          N_("Cells within which a passing rocket is heard")),
    FIXED("message_time", N_("Message time"), message_time, 0.5, 60,
          N_("Seconds that a message shows")),
    {0},
};
#undef ROW

#define ROW RmLightRules
static const RmFigure light[] = {
    WHOLE("normal", N_("Normal light"), levels.ambient[RM_LIGHT_NORMAL], 0, 255, N_("Brightness")),
    WHOLE("half_dark", N_("Half dark"), levels.ambient[RM_LIGHT_DIM], 0, 255, N_("Brightness")),
    WHOLE("lights_off", N_("Lights off"), levels.ambient[RM_LIGHT_DARK], 0, 255, N_("Brightness")),
    WHOLE("lamp_reach", N_("Lamp reach"), levels.lamp_reach, 1, RM_LAMP_MAX_REACH, N_("Cells")),
    WHOLE("lamp_strength", N_("Lamp strength"), levels.lamp_strength, 0, 999,
          N_("Brightness added at the lamp")),
    FIXED("lamp_fade_time", N_("Lamp fade time"), lamp_fade_time, 0, 30,
          N_("Seconds for a shot lamp to go out")),
    FIXED("area_fade_time", N_("Area fade time"), area_fade_time, 0, 30,
          N_("Seconds for a cleared area’s lights to come up")),
    {0},
};
#undef ROW

const RmFigureGroup rm_figure_groups[] = {
    {"player", N_("Player"), offsetof(RmRules, player), player},
    {"weapon launcher", N_("The Player’s Launcher"), offsetof(RmRules, weapons[RM_WEAPON_LAUNCHER]),
     weapon},
    {"weapon bot launcher", N_("The Bots’ Launcher"),
     offsetof(RmRules, weapons[RM_WEAPON_BOT_LAUNCHER]), weapon},
    {"bot far", N_("Far Bots"), offsetof(RmRules, bots[RM_BOT_FAR]), bot},
    {"bot near", N_("Near Bots"), offsetof(RmRules, bots[RM_BOT_NEAR]), bot},
    {"world", N_("World"), offsetof(RmRules, world), world},
    {"light", N_("Light"), offsetof(RmRules, light), light},
    {0},
};
