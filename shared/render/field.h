/* What the renderer knows of the cells around the camera. It is a window on the level that wraps
 * round and is refilled block by block as the camera moves, so a frame costs the same on any size
 * of map, and the drawing loops need no bounds checks. */
#pragma once

#include "shared/base/workers.h"
#include "shared/render/art.h"
#include "shared/render/light.h"

#define RM_FIELD_SIZE 256
#define RM_FIELD_BLOCKS (RM_FIELD_SIZE / RM_BLOCK)
#define RM_SURFACES_MIXED 0xFF

typedef struct {
    RmCorners floor, ceiling;
} RmCellLight;

/* Which cells of the level a part of the field holds. */
typedef struct {
    bool filled;
    int left, top;
} RmFieldBlock;

typedef struct {
    RmCellLight light[RM_FIELD_SIZE * RM_FIELD_SIZE];
    uint8_t flags[RM_FIELD_SIZE * RM_FIELD_SIZE]; /* RmCellFlag */
    uint8_t surface[RM_FIELD_SIZE * RM_FIELD_SIZE];
    /* The one surface of all open cells in the 3x3 around a cell, or RM_SURFACES_MIXED. */
    uint8_t surface_around[RM_FIELD_SIZE * RM_FIELD_SIZE];
    RmFieldBlock blocks[RM_FIELD_BLOCKS][RM_FIELD_BLOCKS];
    unsigned changes_seen; /* of the level's */
} RmField;

static inline int rm_field_index(int x, int y)
{
    return (y & (RM_FIELD_SIZE - 1)) * RM_FIELD_SIZE + (x & (RM_FIELD_SIZE - 1));
}

void rm_field_forget(RmField *field);
/* Also catches up with the level's changes. */
void rm_field_centre_on(RmField *field, const RmLevel *level, const RmArt *art, RmPoint cell,
                        RmWorkers *workers);
