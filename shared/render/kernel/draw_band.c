#include "shared/render/kernel/choice.h"
#include "shared/render/kernel/floors.h"
#include "shared/render/kernel/sprites.h"
#include "shared/render/kernel/walls.h"

/* Floors are planned this many tiles ahead, so that no tile waits for its own plan. */
enum {
    BATCH = 16
};

KERNEL void start_band(Band *band, const RmScene *scene, int index)
{
    band->scene = scene;
    band->first_row = index * RM_TILE;
    for (int i = 0; i < RM_TILE; i++) {
        int row = band->first_row + i;
        int above = scene->rows - 1 - row;
        int below = scene->rows + row;
        band->upper[i] = above >= 0 ? rm_frame_row(&scene->frame, above) : scene->spare_row;
        band->lower[i] =
            below < scene->frame.height ? rm_frame_row(&scene->frame, below) : scene->spare_row;
        band->sky[i] =
            scene->sky.pixels +
            (size_t)rm_min(row / RM_SKY_ROW_HEIGHT, scene->sky.rows - 1) * scene->sky.stride;

        float depth = scene->focal_length / (float)(2 * row + 1);
        /* Floor is foreshortened: the mipmap suits a size between a cell's width and its depth. */
        float cell_pixels = 2 * scene->focal_length / depth / sqrtf(1 + 2 * depth);
        band->floor_depth[i] = depth;
        band->floor_bits[i] = rm_mipmap_for(cell_pixels, scene->flats.bits);
        band->floor_texels[i] = scene->flats.pairs + rm_mipmap_offset(band->floor_bits[i]);
    }
}

void RM_KERNEL(rm_draw_band)(const RmScene *scene, int index)
{
    Band band;
    start_band(&band, scene, index);
    int end_row = band.first_row + RM_TILE;

    for (int first = 0; first < scene->strip_count; first += BATCH) {
        const RmStrip *strips = scene->strips + first;
        int count = rm_min(BATCH, scene->strip_count - first);
        FloorPlan plans[BATCH];
        for (int i = 0; i < count; i++)
            if (strips[i].fewest_wall_rows < end_row)
                plans[i] = plan_floor(&band, &strips[i]);

        for (int i = 0; i < count; i++) {
            int x = (first + i) * RM_TILE;
            /* Sixteen rows at once are more than the hardware will fetch ahead by itself. */
            uint32_t *const *rows = i % 2 ? band.upper : band.lower;
            UNROLLED
            for (int row = 0; row < RM_TILE; row++)
                __builtin_prefetch(rows[row] + x + RM_PREFETCH, 1);
            if (strips[i].fewest_wall_rows >= end_row) {
                draw_walls(&band, &strips[i], x, false);
                continue;
            }
            draw_floor(&band, &strips[i], x, &plans[i]);
            if (strips[i].most_wall_rows > band.first_row)
                draw_walls(&band, &strips[i], x, true);
        }
    }
    draw_sprites(&band);
}
