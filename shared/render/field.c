#include "shared/render/field.h"

#include <string.h>

enum {
    BLOCKS_AROUND = RM_FIELD_BLOCKS / 2 - 1,
    /* The light map is laid over the ceiling at a texel a cell. */
    LIGHTMAP_BITS = 5,
    DARKEST_MOTTLE = 110,
};

_Static_assert(RM_VIEW_DISTANCE < BLOCKS_AROUND * RM_BLOCK, "the field must cover the view");

static int mottle_at(const RmTexture *lightmap, int x, int y)
{
    if (!lightmap)
        return 256;
    int wrap = (1 << LIGHTMAP_BITS) - 1;
    int green = (int)(rm_texture_texel(lightmap, LIGHTMAP_BITS, x & wrap, y & wrap) >> 8 & 0xFF);
    return DARKEST_MOTTLE + green * (256 - DARKEST_MOTTLE) / 255;
}

static uint8_t only_surface(unsigned surfaces)
{
    if (surfaces & (surfaces - 1))
        return RM_SURFACES_MIXED;
    return surfaces ? (uint8_t)__builtin_ctz(surfaces) : 0;
}

static void fill_block(RmField *field, const RmLevel *level, const RmArt *art, int left, int top)
{
    RmCorners light[RM_BLOCK][RM_BLOCK];
    rm_light_block(level, left, top, light);

    /* Both with a margin of one cell. A wall has no surface. */
    unsigned surface_bits[RM_BLOCK + 2][RM_BLOCK + 2];
    int mottle[RM_BLOCK + 2][RM_BLOCK + 2];
    for (int y = 0; y < RM_BLOCK + 2; y++)
        for (int x = 0; x < RM_BLOCK + 2; x++) {
            RmCell cell = rm_level_cell(level, left + x - 1, top + y - 1);
            surface_bits[y][x] = cell.flags & RM_CELL_WALL ? 0 : 1U << rm_surface_of(cell);
            mottle[y][x] = mottle_at(art->textures[RM_SLOT_LIGHTMAP], left + x - 1, top + y - 1);
        }

    for (int y = 0; y < RM_BLOCK; y++)
        for (int x = 0; x < RM_BLOCK; x++) {
            int index = rm_field_index(left + x, top + y);
            unsigned around = 0;
            for (int row = y; row < y + 3; row++)
                around |=
                    surface_bits[row][x] | surface_bits[row][x + 1] | surface_bits[row][x + 2];
            field->flags[index] = rm_level_cell(level, left + x, top + y).flags;
            field->surface[index] = only_surface(surface_bits[y + 1][x + 1]);
            field->surface_around[index] = only_surface(around);
            field->light[index].floor = light[y][x];
            for (int i = 0; i < 4; i++)
                field->light[index].ceiling.at[i] =
                    (uint8_t)(light[y][x].at[i] * mottle[y + 1 + i / 2][x + 1 + i % 2] >> 8);
        }
}

void rm_field_forget(RmField *field)
{
    memset(field->blocks, 0, sizeof field->blocks);
}

static void forget_changes(RmField *field, const RmLevel *level)
{
    if (level->change_count - field->changes_seen > RM_CHANGES_KEPT) {
        rm_field_forget(field);
        field->changes_seen = level->change_count;
    }
    for (; field->changes_seen != level->change_count; field->changes_seen++)
        for (int i = 0; i < RM_FIELD_BLOCKS * RM_FIELD_BLOCKS; i++) {
            RmFieldBlock *block = &field->blocks[i / RM_FIELD_BLOCKS][i % RM_FIELD_BLOCKS];
            block->filled &=
                !rm_rects_overlap(level->changes[field->changes_seen % RM_CHANGES_KEPT],
                                  (RmRect){block->left, block->top, RM_BLOCK, RM_BLOCK});
        }
}

typedef struct {
    RmField *field;
    const RmLevel *level;
    const RmArt *art;
    RmPoint corners[RM_FIELD_BLOCKS * RM_FIELD_BLOCKS];
} Refill;

static void refill_block(void *data, int index)
{
    const Refill *refill = data;
    fill_block(refill->field, refill->level, refill->art, refill->corners[index].x,
               refill->corners[index].y);
}

void rm_field_centre_on(RmField *field, const RmLevel *level, const RmArt *art, RmPoint cell,
                        RmWorkers *workers)
{
    forget_changes(field, level);
    Refill refill = {field, level, art};
    int count = 0;
    RmPoint centre = {cell.x / RM_BLOCK, cell.y / RM_BLOCK};
    for (int row = centre.y - BLOCKS_AROUND; row <= centre.y + BLOCKS_AROUND; row++)
        for (int column = centre.x - BLOCKS_AROUND; column <= centre.x + BLOCKS_AROUND; column++) {
            RmPoint corner = {column * RM_BLOCK, row * RM_BLOCK};
            RmFieldBlock *block =
                &field->blocks[row & (RM_FIELD_BLOCKS - 1)][column & (RM_FIELD_BLOCKS - 1)];
            if (!block->filled || block->left != corner.x || block->top != corner.y)
                refill.corners[count++] = corner;
            *block = (RmFieldBlock){true, corner.x, corner.y};
        }
    rm_workers_run(count > 2 ? workers : NULL, refill_block, &refill, count);
}
