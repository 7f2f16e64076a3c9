/* Turns a map's colours into a level. */
#include "shared/level/level.h"

#include "shared/level/rules.h"

#include <stdlib.h>
#include <string.h>

/* Twice the steps to the nearest floor, plus one if that floor is under the sky: the smallest
 * value is then the nearest floor, and a tie is roofed. */
typedef int16_t RoofDistance;
enum {
    ROOF_STEP = 2,
    ROOF_FAR = 4 * RM_MAP_MAX_SIZE * ROOF_STEP - 2 * ROOF_STEP,
};

typedef struct {
    const RmGrid *grid;
    RmLevel *level;
    int roof_walls, ordered_pictures;
    RmMeaningCache meanings;
    /* rm_floor_area() of three rows in turn, each with a cell of margin on both sides. */
    uint8_t floor_areas[3][RM_MAP_MAX_SIZE + 2];
    bool roofs_missing;
} Compiler;

static RmCell *row_of(const RmLevel *level, int y)
{
    return level->cells + (size_t)y * level->width;
}

static uint8_t *floor_areas_of(Compiler *compiler, int y)
{
    return compiler->floor_areas[(y + 3) % 3];
}

static void read_codes(Compiler *compiler, int y)
{
    uint8_t *floor_areas = floor_areas_of(compiler, y);
    memset(floor_areas, RM_NO_AREA, sizeof compiler->floor_areas[0]);
    int width = compiler->grid->width;
    if (y < 0 || y >= compiler->grid->height)
        return;
    RmColour colours[RM_MAP_MAX_SIZE];
    rm_grid_read_row(compiler->grid, 0, y, width, colours);
    RmCell *cells = row_of(compiler->level, y);
    for (int x = 0; x < width; x++) {
        RmMeaning meaning = rm_meaning_cached(&compiler->meanings, colours[x]);
        cells[x] = (RmCell){meaning.code, meaning.number, RM_NO_AREA, 0};
        floor_areas[x + 1] = rm_floor_area(meaning);
    }
}

/* Whether the cell's code or the roof state settles its roof. */
static bool has_own_roof(RmCell cell)
{
    return cell.area != RM_NO_AREA || rm_code_has(cell.code, RM_TRAIT_ROOFED | RM_TRAIT_UNDER_SKY);
}

static uint8_t flags_of(RmCell cell, bool roof_state_is_sky)
{
    const RmCode *code = &rm_codes[cell.code];
    bool has_area = cell.area != RM_NO_AREA;
    bool present = has_area || !(code->traits & RM_TRAIT_NEEDS_AREA);
    bool sky = has_area ? roof_state_is_sky : code->traits & RM_TRAIT_UNDER_SKY;
    return (uint8_t)((code->traits & RM_TRAIT_WALL ? RM_CELL_WALL : 0) |
                     (code->traits & RM_TRAIT_BLOCKS ? RM_CELL_BLOCKS : 0) |
                     (sky ? RM_CELL_SKY : 0) |
                     (present && rm_slot_is_sprite(code->art) ? RM_CELL_SPRITE : 0) |
                     (present && code->traits & RM_TRAIT_LIGHT ? RM_CELL_LIGHT : 0));
}

static void darken(RmLevel *level, uint8_t area, RmAreaLight light)
{
    if (area != RM_NO_AREA && level->areas[area].light < light)
        level->areas[area].light = light;
}

static void apply_marker(Compiler *compiler, RmCell *cell, int x, int y)
{
    RmLevel *level = compiler->level;
    switch (cell->code) {
    case RM_CODE_ROOF_WALL:
        compiler->roof_walls++;
        break;
    case RM_CODE_ORDERED_PICTURE:
        cell->number = (uint8_t)rm_ordered_picture_number(compiler->ordered_pictures++);
        break;
    case RM_CODE_START:
        level->start = (RmSpawn){true, x, y, 0};
        break;
    case RM_CODE_RESPAWN:
        if (cell->area != RM_NO_AREA && !level->areas[cell->area].respawn.exists)
            level->areas[cell->area].respawn = (RmSpawn){
                true, x, y, rm_respawn_faces_down(compiler->grid, x, y) ? RM_HALF_TURN : 0};
        break;
    case RM_CODE_HALF_DARK:
        darken(level, cell->area, RM_LIGHT_DIM);
        break;
    case RM_CODE_LIGHTS_OFF:
        darken(level, rm_target_area_at(compiler->grid, x, y), RM_LIGHT_DARK);
        break;
    default:
        break;
    }
}

static void resolve_row(Compiler *compiler, int y)
{
    const uint8_t *above = floor_areas_of(compiler, y - 1);
    const uint8_t *row = floor_areas_of(compiler, y);
    const uint8_t *below = floor_areas_of(compiler, y + 1);
    RmCell *cells = row_of(compiler->level, y);
    int width = compiler->level->width;
    for (int x = 0; x < width; x++) {
        RmCell cell = cells[x];
        /* Most of a map is runs of floor, whose cells are all alike. */
        if (x > 0 && cell.code == cells[x - 1].code && cell.number == cells[x - 1].number &&
            rm_code_has(cell.code, RM_TRAIT_FLOOR)) {
            cells[x] = cells[x - 1];
            continue;
        }
        cell.area = rm_area_among(cell.code, above + x, row + x, below + x);
        apply_marker(compiler, &cell, x, y);
        cell.flags = flags_of(cell, rm_roof_state_is_sky(compiler->roof_walls));
        compiler->roofs_missing |= !has_own_roof(cell) && !(cell.flags & RM_CELL_WALL);
        cells[x] = cell;
    }
}

static void spread_down(RoofDistance *restrict row, const RoofDistance *restrict from, int width)
{
    for (int x = 0; x < width; x++) {
        RoofDistance further = (RoofDistance)(from[x] + ROOF_STEP);
        row[x] = (RoofDistance)(further < row[x] ? further : row[x]);
    }
}

static void spread_sideways(RoofDistance *row, int width)
{
    int nearest = ROOF_FAR;
    for (int x = 0; x < width; x++)
        row[x] = (RoofDistance)(nearest = rm_min(row[x], nearest + ROOF_STEP));
    for (int x = width - 1; x >= 0; x--)
        row[x] = (RoofDistance)(nearest = rm_min(row[x], nearest + ROOF_STEP));
}

/* Gives every open cell that has no roof of its own the nearest floor's. */
static void borrow_roofs(RmLevel *level)
{
    int width = level->width;
    RoofDistance *distances = rm_alloc((size_t)width * level->height, sizeof *distances);
    for (int y = 0; y < level->height; y++) {
        RoofDistance *row = distances + (size_t)y * width;
        const RmCell *cells = row_of(level, y);
        for (int x = 0; x < width; x++) {
            bool source = rm_code_has(cells[x].code, RM_TRAIT_FLOOR) && has_own_roof(cells[x]);
            row[x] = (RoofDistance)(source ? (cells[x].flags & RM_CELL_SKY) != 0 : ROOF_FAR);
        }
        spread_sideways(row, width);
        if (y > 0)
            spread_down(row, row - width, width);
    }
    for (int y = level->height - 1; y >= 0; y--) {
        RoofDistance *row = distances + (size_t)y * width;
        if (y < level->height - 1)
            spread_down(row, row + width, width);
        RmCell *cells = row_of(level, y);
        for (int x = 0; x < width; x++)
            if (row[x] > 1 && row[x] % 2 && !(cells[x].flags & RM_CELL_WALL) &&
                !has_own_roof(cells[x]))
                cells[x].flags |= RM_CELL_SKY;
    }
    free(distances);
}

RmLevel *rm_level_compile(const RmGrid *grid)
{
    RmLevel *level = rm_level_new(grid->width, grid->height);
    for (int area = 0; area < RM_AREAS; area++)
        level->areas[area].wall_style = rm_usual_wall_style(area);

    Compiler compiler = {.grid = grid, .level = level};
    read_codes(&compiler, -1);
    read_codes(&compiler, 0);
    for (int y = 0; y < grid->height; y++) {
        read_codes(&compiler, y + 1);
        resolve_row(&compiler, y);
    }
    if (compiler.roofs_missing)
        borrow_roofs(level);
    return level;
}
