/* A tile's height of rows, above and below the horizon, across the whole frame. */
#pragma once

#include "shared/render/kernel/vector.h"
#include "shared/render/scene.h"

typedef struct {
    const RmScene *scene;
    int first_row;
    uint32_t *upper[RM_TILE], *lower[RM_TILE];
    const uint32_t *sky[RM_TILE];
    float floor_depth[RM_TILE];
    int floor_bits[RM_TILE]; /* the mipmap for that depth */
    const RmTexelPair *floor_texels[RM_TILE];
} Band;

/* The rows of one strip of a band, from the horizon outwards. */
typedef struct {
    Pixels upper[RM_TILE], lower[RM_TILE];
} Tile;
