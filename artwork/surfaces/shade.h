/* Turns a design into a lit picture. */
#pragma once

#include "common/canvas.h"
#include "spot.h"

typedef enum {
    WALL,        /* lit from above */
    STRUCK_WALL, /* the same, after a rocket */
    FLAT,        /* a floor or ceiling: seen from all sides, so lit almost squarely */
} Mounting;

Canvas *shade(Design *design, Mounting mounting);
