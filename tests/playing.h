/* Games on small maps, played by script. */
#pragma once

#include "tests/support.h"

#include "shared/game/game.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmGame, rm_game_free)

#define CELLS(fixed) ((fixed) / 65536.0)
#define FORWARD ((RmInput){.forward = 127})
#define FIRE ((RmInput){.buttons = RM_BUTTON_FIRE})
#define REST ((RmInput){0})

enum {
    FACE_UP = 0,
    FACE_RIGHT = 0x4000,
    FACE_DOWN = 0x8000,
    FACE_LEFT = 0xC000,
};

/* At the map's start. Takes the map. `rules` is NULL for the usual ones. */
RmGame *play_on(RmGrid *grid, const RmRules *rules, RmAngle facing);
/* The usual rules, but that bots cannot walk, or fire. */
RmRules rules_with_bots(gboolean walking, gboolean firing);

/* How often each sound was asked for. */
typedef struct {
    int of[RM_SOUND_END];
} Heard;

Heard hold(RmGame *game, RmInput input, int ticks);
/* Fires once the launcher is ready, and waits until the player's rockets are gone. */
Heard shoot(RmGame *game);
void teleport(RmGame *game, double x, double y, RmAngle facing);
double distance_between(RmVector a, RmVector b);
int rockets_of_bots(const RmGame *game);

/* Mostly forward, with turns and shots: a new choice every few ticks. */
RmInput random_input(GRand *random, RmInput before);
