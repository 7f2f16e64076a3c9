#include "shared/shell/seen.h"

#include "shared/level/line.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* The fan of rays shifts from tick to tick, and so fills its own gaps. */
    RAYS = 48,
    SHIFTS = 8,
    REACH = 48,
    SMALLEST_CELL = 5, /* pen units */
    LARGEST_CELL = 22,
};

void rm_seen_start(RmSeen *seen, const RmLevel *level)
{
    rm_seen_clear(seen);
    seen->bits = rm_alloc((size_t)level->width * level->height / 8 + 1, 1);
}

void rm_seen_clear(RmSeen *seen)
{
    free(seen->bits);
    *seen = (RmSeen){0};
}

bool rm_seen_has(const RmSeen *seen, const RmLevel *level, int x, int y)
{
    int index = y * level->width + x;
    return rm_level_contains(level, x, y) && seen->bits[index / 8] >> index % 8 & 1;
}

/* Returns whether sight goes on beyond the cell. */
static bool see(RmSeen *seen, const RmLevel *level, RmPoint cell)
{
    if (!rm_level_contains(level, cell.x, cell.y))
        return false;
    int index = cell.y * level->width + cell.x;
    if (!rm_seen_has(seen, level, cell.x, cell.y)) {
        seen->bits[index / 8] |= (uint8_t)(1 << index % 8);
        seen->bounds = rm_rect_union(seen->bounds, (RmRect){cell.x, cell.y, 1, 1});
    }
    return !(level->cells[index].flags & RM_CELL_WALL);
}

void rm_seen_look(RmSeen *seen, const RmGame *game, int field_of_view)
{
    RmPose eye = game->player.pose;
    int span = field_of_view * RM_FULL_TURN / 360;
    for (int ray = game->ticks * 3 % SHIFTS; ray < RAYS * SHIFTS; ray += SHIFTS) {
        RmAngle angle = (RmAngle)(eye.angle - span / 2 + span * ray / (RAYS * SHIFTS));
        RmLine line =
            rm_line_start(eye.at, rm_vector_add(eye.at, rm_vector_towards(angle, RM_FIXED(REACH))));
        while (see(seen, game->level, line.cell) && rm_line_next(&line)) {
        }
    }
}

static uint32_t floor_ink(const RmLevel *level, RmCell cell)
{
    if (cell.flags & RM_CELL_WALL)
        return rm_codes[cell.code].art == RM_SLOT_NONE ? 0xFFD9CFB8 : RM_INK_ACCENT;
    if (cell.code == RM_CODE_GOAL)
        return 0xFFE070D8;
    if (cell.area == RM_NO_AREA)
        return 0xD0394055;
    return level->areas[cell.area].cleared ? 0xD02C6A55 : 0xD04A4668;
}

typedef struct {
    RmSpot origin; /* of cell 0,0 */
    float cell;
    RmRect shown;
} Sheet;

/* All that has been seen where it fits, and otherwise what is round the player. */
static float origin_along(float room, float cell, int first, int count, RmFixed player)
{
    float half = (room / 2 - 70) / cell;
    float middle = (float)first + (float)count / 2;
    if ((float)count > 2 * half)
        middle = fminf(fmaxf((float)player / RM_FIXED_ONE, (float)first + half),
                       (float)(first + count) - half);
    return room / 2 - middle * cell;
}

static Sheet lay_out(const RmSeen *seen, const RmPen *pen, RmPose player)
{
    RmRect bounds = seen->bounds;
    float fit = fminf((pen->width - 140) / (float)rm_max(bounds.width, 1),
                      (pen->height - 140) / (float)rm_max(bounds.height, 1));
    /* Whole pixels, so that the cells are all alike. */
    float cell =
        fmaxf(floorf(fminf(fmaxf(fit, SMALLEST_CELL), LARGEST_CELL) * pen->scale), 1) / pen->scale;
    RmSpot origin = {origin_along(pen->width, cell, bounds.x, bounds.width, player.at.x),
                     origin_along(pen->height, cell, bounds.y, bounds.height, player.at.y)};
    return (Sheet){origin,
                   cell,
                   {(int)(-origin.x / cell) - 1, (int)(-origin.y / cell) - 1,
                    (int)(pen->width / cell) + 3, (int)(pen->height / cell) + 3}};
}

static RmBox box_of(const Sheet *sheet, int x, int y, int count, float inset)
{
    return (RmBox){sheet->origin.x + ((float)x + inset) * sheet->cell,
                   sheet->origin.y + ((float)y + inset) * sheet->cell,
                   ((float)count - 2 * inset) * sheet->cell, (1 - 2 * inset) * sheet->cell};
}

static void draw_row(const RmSeen *seen, RmPen *pen, const RmLevel *level, const Sheet *sheet,
                     int y)
{
    int end = sheet->shown.x + sheet->shown.width;
    uint32_t ink = 0;
    for (int x = sheet->shown.x, first = x; x <= end; x++) {
        bool shown = x < end && rm_seen_has(seen, level, x, y);
        uint32_t next = shown ? floor_ink(level, rm_level_cell(level, x, y)) : 0;
        if (next == ink)
            continue;
        rm_pen_box(pen, box_of(sheet, first, y, x - first, 0), ink);
        ink = next;
        first = x;
    }
    for (int x = sheet->shown.x; x < end; x++) {
        RmCell cell = rm_level_cell(level, x, y);
        if (cell.flags & RM_CELL_SPRITE && rm_seen_has(seen, level, x, y))
            rm_pen_box(pen, box_of(sheet, x, y, 1, cell.code == RM_CODE_BUSH ? 0.12F : 0.3F),
                       cell.code == RM_CODE_BUSH ? 0xFF5FA05A : RM_INK_QUIET);
    }
}

static void draw_player(RmPen *pen, const Sheet *sheet, RmPose player)
{
    static const RmSpot arrow[] = {{0, -12}, {8, 9}, {0, 4}, {-8, 9}};
    float sine = (float)rm_sin(player.angle) / RM_FIXED_ONE;
    float cosine = (float)rm_cos(player.angle) / RM_FIXED_ONE;
    RmSpot middle = {sheet->origin.x + (float)player.at.x / RM_FIXED_ONE * sheet->cell,
                     sheet->origin.y + (float)player.at.y / RM_FIXED_ONE * sheet->cell};
    RmSpot corners[RM_LENGTH(arrow)];
    for (int i = 0; i < RM_LENGTH(arrow); i++)
        corners[i] = (RmSpot){middle.x + arrow[i].x * cosine - arrow[i].y * sine,
                              middle.y + arrow[i].x * sine + arrow[i].y * cosine};
    rm_pen_polygon(pen, corners, RM_LENGTH(corners), RM_INK_DANGER);
}

void rm_seen_draw(const RmSeen *seen, RmPen *pen, const RmLevel *level, RmPose player)
{
    Sheet sheet = lay_out(seen, pen, player);
    rm_pen_wash(pen, rm_ink_faded(RM_INK_NIGHT, 0.75F));
    for (int y = sheet.shown.y; y < sheet.shown.y + sheet.shown.height; y++)
        draw_row(seen, pen, level, &sheet, y);
    draw_player(pen, &sheet, player);
}
