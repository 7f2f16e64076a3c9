/* A compiled level: a map with every neighbour and order rule worked out. */
#pragma once

#include "shared/base/fixed.h"
#include "shared/level/grid.h"

typedef enum {
    RM_CELL_WALL = 1 << 0,
    RM_CELL_BLOCKS = 1 << 1,
    RM_CELL_SKY = 1 << 2,
    RM_CELL_SPRITE = 1 << 3,
    RM_CELL_LIGHT = 1 << 4,
} RmCellFlag;

typedef struct {
    uint8_t code;   /* RmCodeId */
    uint8_t number; /* of its picture, or of the area that it announces */
    uint8_t area;
    uint8_t flags;
} RmCell;

typedef struct {
    bool exists;
    int x, y;
    RmAngle facing;
} RmSpawn;

/* From brightest to darkest. */
typedef enum {
    RM_LIGHT_NORMAL,
    RM_LIGHT_DIM,
    RM_LIGHT_DARK,
    RM_LIGHT_COUNT,
} RmAreaLight;

typedef struct {
    RmAreaLight light;
    int wall_style;
    RmSpawn respawn;
} RmArea;

typedef struct {
    int width, height;
    RmCell *cells;
    RmSpawn start;
    RmArea areas[RM_AREAS];
} RmLevel;

/* Every cell and area is zero. */
RmLevel *rm_level_new(int width, int height);
RmLevel *rm_level_compile(const RmGrid *grid);
void rm_level_free(RmLevel *level);

/* The start; in a level that lacks one, the best floor to stand on. Does not exist if there is
 * nowhere to stand. */
RmSpawn rm_level_entry(const RmLevel *level);

static inline bool rm_level_contains(const RmLevel *level, int x, int y)
{
    return (unsigned)x < (unsigned)level->width && (unsigned)y < (unsigned)level->height;
}

/* Everything beyond the edge is wall. */
static inline RmCell rm_level_cell(const RmLevel *level, int x, int y)
{
    if (!rm_level_contains(level, x, y))
        return (RmCell){RM_CODE_WALL, 0, RM_NO_AREA, RM_CELL_WALL | RM_CELL_BLOCKS};
    return level->cells[y * level->width + x];
}
