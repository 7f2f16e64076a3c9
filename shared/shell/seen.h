/* The cells that the player has had in sight, and the map that shows them. */
#pragma once

#include "shared/game/game.h"
#include "shared/shell/pen.h"

/* All zero is empty. */
typedef struct {
    uint8_t *bits;
    RmRect bounds;
} RmSeen;

void rm_seen_start(RmSeen *seen, const RmLevel *level);
void rm_seen_clear(RmSeen *seen);
/* Call after each tick. */
void rm_seen_look(RmSeen *seen, const RmGame *game, int field_of_view);
bool rm_seen_has(const RmSeen *seen, const RmLevel *level, int x, int y);
void rm_seen_draw(const RmSeen *seen, RmPen *pen, const RmLevel *level, RmPose player);
