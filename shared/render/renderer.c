#include "shared/render/renderer.h"

#include "shared/render/flares.h"
#include "shared/render/kernel/choice.h"
#include "shared/render/rays.h"
#include "shared/render/things.h"

#include <stdlib.h>

struct RmRenderer {
    const RmLevel *level;
    const RmArt *art;
    unsigned art_revision;
    RmBandKernel kernel;
    float *sky_columns; /* of each pixel column, when facing up the map */
    int field_of_view;
    int light_at_camera;
    RmFlares flares;
    RmScene scene;
};

RmRenderer *rm_renderer_new(const RmLevel *level, const RmArt *art)
{
    RmRenderer *renderer = rm_alloc(1, sizeof *renderer);
    renderer->level = level;
    renderer->art = art;
    renderer->scene.sprites = rm_alloc((size_t)RM_SPRITES_MAX, sizeof(RmSprite));
    renderer->kernel = RM_CHOOSE_KERNEL(rm_draw_band, false);
    return renderer;
}

void rm_renderer_free(RmRenderer *renderer)
{
    if (!renderer)
        return;
    rm_flares_clear(&renderer->flares);
    rm_flats_clear(&renderer->scene.flats);
    rm_sky_clear(&renderer->scene.sky);
    free(renderer->scene.strips);
    free(renderer->scene.sprites);
    free(renderer->scene.spare_row);
    free(renderer->sky_columns);
    free(renderer);
}

void rm_renderer_use_baseline(RmRenderer *renderer)
{
    renderer->kernel = rm_draw_band_baseline;
}

const char *rm_renderer_instruction_set(const RmRenderer *renderer)
{
    return renderer->kernel == rm_draw_band_baseline ? "baseline" : "avx2";
}

static void fit_to_frame(RmRenderer *renderer, const RmFrame *frame)
{
    RmScene *scene = &renderer->scene;
    scene->rows = (frame->height + 1) / 2;
    /* Shapes other than 16:9 show as much from top to bottom, unless they are so wide that the
     * edges would smear. */
    scene->focal_length = fmaxf((float)frame->height * 8 / 9, (float)frame->width / 4) /
                          (float)tan(renderer->field_of_view * RM_PI / 360);
    scene->strip_count = (frame->width + RM_TILE - 1) / RM_TILE;
    size_t columns = (size_t)scene->strip_count * RM_TILE;
    scene->strips = rm_resize(scene->strips, (size_t)scene->strip_count, sizeof *scene->strips);
    free(scene->spare_row);
    scene->spare_row = rm_alloc(columns + RM_PREFETCH, sizeof *scene->spare_row);

    /* At most one sky column for each pixel, so that a tile's row of sky is one vector load. */
    const double repeat_angle = 2 * RM_PI / RM_SKY_REPEATS;
    int period = rm_max((int)(scene->focal_length * repeat_angle), 1);
    rm_sky_build(&scene->sky, rm_art_get(renderer->art, RM_SLOT_SKY), period,
                 (scene->rows + RM_SKY_ROW_HEIGHT - 1) / RM_SKY_ROW_HEIGHT);
    renderer->sky_columns = rm_resize(renderer->sky_columns, columns, sizeof(float));
    for (size_t x = 0; x < columns; x++) {
        double angle = atan(((double)x + 0.5 - frame->width / 2.0) / scene->focal_length);
        renderer->sky_columns[x] = (float)((angle / repeat_angle + RM_SKY_REPEATS) * period);
    }
}

static void place_camera(RmRenderer *renderer, RmPose camera)
{
    RmScene *scene = &renderer->scene;
    scene->cell = (RmPoint){rm_fixed_floor(camera.at.x), rm_fixed_floor(camera.at.y)};
    scene->x = (float)(camera.at.x % RM_FIXED_ONE) / RM_FIXED_ONE;
    scene->y = (float)(camera.at.y % RM_FIXED_ONE) / RM_FIXED_ONE;
    scene->u = (uint32_t)camera.at.x << (RM_FIELD_FRACTION_BITS - RM_FIXED_BITS);
    scene->v = (uint32_t)camera.at.y << (RM_FIELD_FRACTION_BITS - RM_FIXED_BITS);
    scene->sine = (float)rm_sin(camera.angle) / RM_FIXED_ONE;
    scene->cosine = (float)rm_cos(camera.angle) / RM_FIXED_ONE;

    float turned = (float)camera.angle * RM_SKY_REPEATS / RM_FULL_TURN * (float)scene->sky.period;
    const float *columns = renderer->sky_columns;
    for (int i = 0; i < scene->strip_count; i++, columns += RM_TILE) {
        int first = (int)(turned + columns[0]);
        scene->strips[i].sky_first = first % scene->sky.period;
        for (int lane = 0; lane < RM_TILE; lane++)
            scene->strips[i].sky_offset[lane] =
                rm_min((int)(turned + columns[lane]) - first, RM_TILE - 1);
    }
}

static void draw_band(void *data, int band)
{
    const RmRenderer *renderer = data;
    renderer->kernel(&renderer->scene, band);
}

void rm_renderer_draw(RmRenderer *renderer, const RmView *view, const RmFrame *frame,
                      RmWorkers *workers)
{
    RmScene *scene = &renderer->scene;
    bool new_art = renderer->art_revision != renderer->art->revision;
    if (new_art) {
        renderer->art_revision = renderer->art->revision;
        rm_flats_build(&scene->flats, renderer->art);
        rm_field_forget(&scene->field);
    }
    if (new_art || scene->frame.width != frame->width || scene->frame.height != frame->height ||
        renderer->field_of_view != view->field_of_view) {
        renderer->field_of_view = view->field_of_view;
        fit_to_frame(renderer, frame);
    }
    scene->frame = *frame;

    place_camera(renderer, view->camera);
    rm_field_centre_on(&scene->field, renderer->level, renderer->art, scene->cell, workers);
    if (view->game)
        rm_flares_light(&renderer->flares, &scene->field, view->game, view->share, view->camera.at);
    renderer->light_at_camera = (int)rm_light_at(scene, 0, 0);
    rm_cast_rays(scene, renderer->level, renderer->art);
    if (view->game)
        rm_show_movers(scene, renderer->art, view->game, view->share);
    rm_sort_sprites(scene);
    rm_workers_run(workers, draw_band, renderer, rm_scene_band_count(scene));
    rm_flares_put_out(&renderer->flares, &scene->field);
}

int rm_renderer_light_at_camera(const RmRenderer *renderer)
{
    return renderer->light_at_camera;
}
