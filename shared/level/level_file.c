/* Little-endian words: magic, version, width, height, the start, each area's light, wall style
 * and respawn, then the cells in reading order as pairs of run length and cell. */
#include "shared/level/level_file.h"

#include <string.h>

enum {
    MAGIC = 0x564C4D52, /* "RMLV" */
    VERSION = 1,        /* raise it whenever the layout or RmCodeId changes */
};

static void write_spawn(RmBytes *bytes, RmSpawn spawn)
{
    rm_bytes_add_u32(bytes, (uint32_t)spawn.exists << 16 | spawn.facing);
    rm_bytes_add_u32(bytes, (uint32_t)spawn.y << 16 | (uint32_t)spawn.x);
}

static bool read_spawn(RmReader *reader, const RmLevel *level, RmSpawn *spawn)
{
    uint32_t head = rm_read_u32(reader);
    uint32_t place = rm_read_u32(reader);
    *spawn = (RmSpawn){head >> 16 != 0, (int)(place & 0xFFFF), (int)(place >> 16), (RmAngle)head};
    return rm_level_contains(level, spawn->x, spawn->y);
}

RmBytes rm_level_encode(const RmLevel *level)
{
    RmBytes bytes = {0};
    rm_bytes_add_u32(&bytes, MAGIC);
    rm_bytes_add_u32(&bytes, VERSION);
    rm_bytes_add_u32(&bytes, (uint32_t)level->width);
    rm_bytes_add_u32(&bytes, (uint32_t)level->height);
    write_spawn(&bytes, level->start);
    for (const RmArea *area = level->areas; area < level->areas + RM_AREAS; area++) {
        rm_bytes_add_u32(&bytes, area->light);
        rm_bytes_add_u32(&bytes, (uint32_t)area->wall_style);
        write_spawn(&bytes, area->respawn);
    }
    const RmCell *end = level->cells + (size_t)level->width * level->height;
    for (const RmCell *cell = level->cells; cell < end;) {
        const RmCell *first = cell;
        while (cell < end && memcmp(cell, first, sizeof *cell) == 0)
            cell++;
        rm_bytes_add_u32(&bytes, (uint32_t)(cell - first));
        rm_bytes_add_u32(&bytes, first->code | (uint32_t)first->number << 8 |
                                     (uint32_t)first->area << 16 | (uint32_t)first->flags << 24);
    }
    return bytes;
}

/* The game and the renderer index tables with these fields. */
static bool is_valid(RmCell cell)
{
    if (cell.code >= RM_CODE_COUNT || (cell.area >= RM_AREAS && cell.area != RM_NO_AREA))
        return false;
    const RmCode *code = &rm_codes[cell.code];
    bool wall = code->traits & RM_TRAIT_WALL;
    return wall == ((cell.flags & RM_CELL_WALL) != 0) &&
           cell.number < (wall ? RM_PICTURES : rm_code_number_count(cell.code)) &&
           (!(cell.flags & RM_CELL_SPRITE) || rm_slot_is_sprite(code->art));
}

static bool read_body(RmReader *reader, RmLevel *level)
{
    if (!read_spawn(reader, level, &level->start))
        return false;
    for (RmArea *area = level->areas; area < level->areas + RM_AREAS; area++) {
        uint32_t light = rm_read_u32(reader);
        uint32_t style = rm_read_u32(reader);
        if (light >= RM_LIGHT_COUNT || style >= RM_WALL_STYLES ||
            !read_spawn(reader, level, &area->respawn))
            return false;
        area->light = light;
        area->wall_style = (int)style;
    }
    size_t total = (size_t)level->width * level->height;
    for (size_t done = 0; done < total;) {
        uint32_t run = rm_read_u32(reader);
        uint32_t word = rm_read_u32(reader);
        RmCell cell = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                       (uint8_t)(word >> 24)};
        if (reader->overrun || run > total - done || !is_valid(cell))
            return false;
        while (run-- > 0)
            level->cells[done++] = cell;
    }
    return reader->left == 0;
}

RmLevel *rm_level_decode(const uint8_t *data, size_t size, const char **cause)
{
    RmReader reader = {data, size, false};
    *cause = N_("the level is damaged");
    if (rm_read_u32(&reader) != MAGIC)
        return NULL;
    if (rm_read_u32(&reader) != VERSION) {
        *cause = N_("the level was built by another version of Raymason");
        return NULL;
    }
    uint32_t width = rm_read_u32(&reader);
    uint32_t height = rm_read_u32(&reader);
    if (width < RM_MAP_MIN_SIZE || width > RM_MAP_MAX_SIZE || height < RM_MAP_MIN_SIZE ||
        height > RM_MAP_MAX_SIZE)
        return NULL;
    RmLevel *level = rm_level_new((int)width, (int)height);
    if (read_body(&reader, level))
        return level;
    rm_level_free(level);
    return NULL;
}
