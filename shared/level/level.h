/* A compiled level: a map with every neighbour and order rule worked out. A game changes it as it
 * is played. */
#pragma once

#include "shared/base/vector.h"
#include "shared/level/grid.h"

/* Nothing is seen, by the player or by bots, beyond this many cells. */
#define RM_VIEW_DISTANCE 110
#define RM_FADED 255
#define RM_LAMP_MAX_REACH 12
#define RM_CHANGES_KEPT 64

typedef enum {
    RM_CELL_WALL = 1 << 0,
    RM_CELL_BLOCKS = 1 << 1,
    RM_CELL_SKY = 1 << 2,
    RM_CELL_SPRITE = 1 << 3,
    RM_CELL_LIGHT = 1 << 4,
} RmCellFlag;

typedef struct {
    uint8_t code; /* RmCodeId */
    /* Its picture, or the area that it announces. In play, also a plain wall's scorched faces, as
     * rm_face_bit(), and how far a shot lamp has faded, up to RM_FADED. */
    uint8_t number;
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
    bool cleared;
    int darkness_faded; /* up to RM_FADED */
} RmArea;

typedef struct {
    int32_t ambient[RM_LIGHT_COUNT]; /* up to 255 */
    int32_t lamp_reach;              /* in whole cells */
    int32_t lamp_strength;
} RmLighting;

#define RM_DEFAULT_LIGHTING                                                                        \
    {                                                                                              \
        {255, 150, 40}, 5, 260                                                                     \
    }

typedef struct {
    int width, height;
    RmCell *cells;
    RmSpawn start;
    RmArea areas[RM_AREAS];
    RmLighting lighting;
    /* Where flags or light have changed, for views that remember them. Change n is kept at
     * n % RM_CHANGES_KEPT. */
    RmRect changes[RM_CHANGES_KEPT];
    unsigned change_count;
} RmLevel;

static inline int rm_usual_wall_style(int area)
{
    return 1 + area % (RM_WALL_STYLES - 1);
}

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

static inline RmCell rm_level_cell_under(const RmLevel *level, RmVector place)
{
    return rm_level_cell(level, rm_fixed_floor(place.x), rm_fixed_floor(place.y));
}

/* The cell must be inside the level. */
static inline RmCell *rm_level_edit(RmLevel *level, RmPoint cell)
{
    return &level->cells[cell.y * level->width + cell.x];
}

void rm_level_mark_changed(RmLevel *level, RmRect cells);

static inline bool rm_cell_is_standing_decoration(RmCell cell)
{
    return cell.flags & RM_CELL_BLOCKS && rm_code_has(cell.code, RM_TRAIT_DECORATION);
}

/* The face of a wall that a step into it meets. */
static inline uint8_t rm_face_bit(RmPoint step)
{
    return step.x > 0 ? 1 : step.x < 0 ? 2 : step.y > 0 ? 4 : 8;
}
