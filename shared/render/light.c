#include "shared/render/light.h"

#include <math.h>
#include <stdlib.h>

enum {
    BURIED_LIGHT = 150,
    VERTICES = RM_BLOCK + 1,
};

/* Lamplight that reaches a vertex, by which of the four cells around it it came through. Those
 * are numbered like corners: 0 is the cell up and to the left. */
typedef struct {
    int through[4];
} Arrivals;

static bool is_wall(const RmLevel *level, int x, int y)
{
    return rm_level_cell(level, x, y).flags & RM_CELL_WALL;
}

/* Walks from the middle of the lamp's cell to a vertex, `across` and `down` half cells away. */
static bool lamp_sees(const RmLevel *level, RmPoint lamp, int across, int down)
{
    int step_x = across > 0 ? 1 : -1;
    int step_y = down > 0 ? 1 : -1;
    int next_x = 1, next_y = 1; /* half cells to the next grid lines */
    while (next_x < abs(across) || next_y < abs(down)) {
        int order = next_x * abs(down) - next_y * abs(across);
        if (order == 0 && is_wall(level, lamp.x + step_x, lamp.y) &&
            is_wall(level, lamp.x, lamp.y + step_y))
            return false;
        if (order <= 0) {
            lamp.x += step_x;
            next_x += 2;
        }
        if (order >= 0) {
            lamp.y += step_y;
            next_y += 2;
        }
        if (is_wall(level, lamp.x, lamp.y))
            return false;
    }
    return true;
}

static void shine(const RmLevel *level, RmPoint lamp, RmPoint origin,
                  Arrivals arrivals[VERTICES][VERTICES])
{
    int reach = level->lighting.lamp_reach;
    int life = RM_FADED - rm_level_cell(level, lamp.x, lamp.y).number;
    int strength = level->lighting.lamp_strength * life / RM_FADED;
    RmPoint local = {lamp.x - origin.x, lamp.y - origin.y};
    for (int y = rm_max(local.y - reach + 1, 0); y <= rm_min(local.y + reach, RM_BLOCK); y++)
        for (int x = rm_max(local.x - reach + 1, 0); x <= rm_min(local.x + reach, RM_BLOCK); x++) {
            int across = 2 * (x - local.x) - 1;
            int down = 2 * (y - local.y) - 1;
            int *sum = &arrivals[y][x].through[(across < 0) + 2 * (down < 0)];
            float left = 1 - sqrtf((float)(across * across + down * down)) / (float)(2 * reach);
            if (*sum < 255 && left > 0 && lamp_sees(level, lamp, across, down))
                *sum += (int)((float)strength * left * sqrtf(left));
        }
}

static int ambient_light(const RmLevel *level, uint8_t id)
{
    const int32_t *ambient = level->lighting.ambient;
    if (id == RM_NO_AREA)
        return ambient[RM_LIGHT_NORMAL];
    const RmArea *area = &level->areas[id];
    return ambient[area->light] +
           (ambient[RM_LIGHT_NORMAL] - ambient[area->light]) * area->darkness_faded / RM_FADED;
}

/* The light that each of the four cells around a vertex has there; -1 inside solid wall. */
static void light_vertex(const RmLevel *level, int x, int y, const Arrivals *lamps, int light[4])
{
    int ambient[4];
    int open = 0, open_count = 0, ambient_sum = 0, lamp_sum = 0;
    for (int i = 0; i < 4; i++) {
        RmCell cell = rm_level_cell(level, x - 1 + i % 2, y - 1 + i / 2);
        ambient[i] = ambient_light(level, cell.area);
        if (cell.flags & RM_CELL_WALL)
            continue;
        open |= 1 << i;
        open_count++;
        ambient_sum += ambient[i];
        lamp_sum += lamps->through[i];
    }
    int shared = open_count ? rm_min(ambient_sum / open_count + lamp_sum, 255) : -1;
    /* Two floors that meet only at this point are on opposite sides of a wall. */
    bool pinched = open == 0x9 || open == 0x6;
    for (int i = 0; i < 4; i++)
        light[i] = pinched && open >> i & 1 ? rm_min(ambient[i] + lamps->through[i], 255) : shared;
}

/* Floor light is sampled a little way into walls, so their buried corners copy the lit ones. */
static RmCorners fill_buried(const int corners[4])
{
    int sum = 0, count = 0;
    for (int i = 0; i < 4; i++)
        if (corners[i] >= 0) {
            sum += corners[i];
            count++;
        }
    RmCorners filled;
    for (int i = 0; i < 4; i++)
        filled.at[i] = (uint8_t)(corners[i] >= 0 ? corners[i] : count ? sum / count : BURIED_LIGHT);
    return filled;
}

void rm_light_block(const RmLevel *level, int left, int top, RmCorners light[RM_BLOCK][RM_BLOCK])
{
    int reach = level->lighting.lamp_reach;
    Arrivals arrivals[VERTICES][VERTICES] = {0};
    for (int y = top - reach; y < top + RM_BLOCK + reach; y++)
        for (int x = left - reach; x < left + RM_BLOCK + reach; x++)
            if (rm_level_cell(level, x, y).flags & RM_CELL_LIGHT)
                shine(level, (RmPoint){x, y}, (RmPoint){left, top}, arrivals);

    int vertices[VERTICES][VERTICES][4];
    for (int y = 0; y < VERTICES; y++)
        for (int x = 0; x < VERTICES; x++)
            light_vertex(level, left + x, top + y, &arrivals[y][x], vertices[y][x]);

    for (int y = 0; y < RM_BLOCK; y++)
        for (int x = 0; x < RM_BLOCK; x++)
            light[y][x] = fill_buried((int[4]){vertices[y][x][3], vertices[y][x + 1][2],
                                               vertices[y + 1][x][1], vertices[y + 1][x + 1][0]});
}
