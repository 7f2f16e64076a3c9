/* The kinds of cell that can be hidden or locked together. */
#pragma once

#include "editor/formats/support.h"

typedef enum {
    RM_LAYER_WALLS,
    RM_LAYER_AREAS,
    RM_LAYER_BOTS,
    RM_LAYER_DECORATIONS,
    RM_LAYER_COUNT,
} RmLayer;

extern const char *const rm_layer_names[RM_LAYER_COUNT];

/* A set has bit 1 << layer for each. This gives a code's layer as a set, which may be empty. */
unsigned rm_layer_of(RmCodeId code);
/* Whether locks forbid one colour to replace another. Things come and go on locked area floor. */
gboolean rm_layers_forbid(unsigned locked, RmColour before, RmColour after);
