/* The light of rockets and explosions. It is laid over the field for one frame, and then taken
 * off again. */
#pragma once

#include "shared/game/game.h"
#include "shared/render/field.h"

typedef struct {
    int index;
    RmCellLight light;
} RmUnlitCell;

/* All zero is empty. */
typedef struct {
    RmUnlitCell *unlit;
    int count, capacity;
} RmFlares;

void rm_flares_light(RmFlares *flares, RmField *field, const RmGame *game, RmFixed share,
                     RmVector camera);
void rm_flares_put_out(RmFlares *flares, RmField *field);
void rm_flares_clear(RmFlares *flares);
