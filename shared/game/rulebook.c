#include "shared/game/rulebook.h"

#define LAUNCHER(most_in_flight, cells_of_range)                                                   \
    {                                                                                              \
        .speed = RM_FIXED(7.3), .interval = RM_FIXED(0.5), .in_flight = (most_in_flight),          \
        .range = RM_FIXED(cells_of_range), .damage = 1, .hit_radius = RM_FIXED(0.1),               \
        .explosion_frames = RM_EXPLOSION_FRAMES, .explosion_time = RM_FIXED(0.8),                  \
        .light_reach = RM_FIXED(3), .held_art = RM_SLOT_WEAPON, .shot_art = RM_SLOT_ROCKET,        \
        .explosion_art = RM_SLOT_EXPLOSION, .sound = RM_SOUND_LAUNCH,                              \
    }

#define BOT(map_code, cells_of_range)                                                              \
    {                                                                                              \
        .health = 2, .speed = RM_FIXED(1.7), .hit_radius = RM_FIXED(0.3),                          \
        .range = RM_FIXED(cells_of_range), .reaction_least = RM_FIXED(0.3),                        \
        .reaction_most = RM_FIXED(1), .pause = RM_FIXED(0.5), .bot_distance = RM_FIXED(2),         \
        .player_distance = RM_FIXED(1), .idle = {5, {0, 1, 2, 3, 4}},                              \
        .walk = {12, {0, 5, 6, 7, 6, 5, 0, 8, 9, 10, 9, 8}}, .hurt_offset = 11,                    \
        .idle_frame_time = RM_FIXED(0.2), .walk_frame_time = RM_FIXED(0.07), .glow = true,         \
        .code = (map_code), .weapon = RM_WEAPON_BOT_LAUNCHER, .successor = RM_BOT_FAR,             \
        .art = RM_SLOT_BOT, .sees = RM_SOUND_BOT_SEES, .dies = RM_SOUND_BOT_DIES,                  \
    }

const RmRules rm_default_rules = {
    .player =
        {
            .width = RM_FIXED(0.25),
            .hit_radius = RM_FIXED(0.2),
            .walk_speed = RM_FIXED(2.4),
            .run_factor = RM_FIXED(3),
            .turn_speed = RM_FIXED(180),
            .health = 1,
            .respawn_time = RM_FIXED(1.5),
            .weapon = RM_WEAPON_LAUNCHER,
        },
    .weapons =
        {
            [RM_WEAPON_LAUNCHER] = LAUNCHER(6, 50),
            [RM_WEAPON_BOT_LAUNCHER] = LAUNCHER(RM_IN_FLIGHT_MAX, RM_VIEW_DISTANCE),
        },
    .bots =
        {
            [RM_BOT_FAR] = BOT(RM_CODE_FAR_BOT, 0),
            [RM_BOT_NEAR] = BOT(RM_CODE_NEAR_BOT, 3),
        },
    .world = {.decoration_radius = RM_FIXED(0.3),
              .near_miss = RM_FIXED(1),
              .message_time = RM_FIXED(3)},
    .light = {RM_DEFAULT_LIGHTING, .lamp_fade_time = RM_FIXED(1), .area_fade_time = RM_FIXED(1.5)},
};
