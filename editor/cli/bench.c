#include "editor/cli/command.h"

#include "shared/host/thread_pool.h"
#include "shared/level/route.h"
#include "shared/render/renderer.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum {
    FRAMES_PER_CELL = 8, /* about a run, at 60 frames a second */
    FEWEST_FRAMES = 240,
    MOST_FRAMES = 4000,
    CELLS_LOOKED_AHEAD = 2,
};

typedef struct {
    int frames;
    double mean, worst, first; /* milliseconds */
} Timing;

static void point_along(const RmRoute *route, double distance, double *x, double *y)
{
    distance = CLAMP(distance, 0, route->length - 1);
    RmPoint from = route->cells[(int)distance];
    RmPoint to = route->cells[MIN((int)distance + 1, route->length - 1)];
    double part = distance - floor(distance);
    *x = from.x + 0.5 + (to.x - from.x) * part;
    *y = from.y + 0.5 + (to.y - from.y) * part;
}

/* Looks along the route, and so turns smoothly at its corners. */
static RmPose pose_along(const RmRoute *route, double distance)
{
    double x, y, behind_x, behind_y, ahead_x, ahead_y;
    point_along(route, distance, &x, &y);
    point_along(route, distance - 0.5, &behind_x, &behind_y);
    point_along(route, distance + CELLS_LOOKED_AHEAD, &ahead_x, &ahead_y);
    return (RmPose){
        (RmFixed)(x * RM_FIXED_ONE), (RmFixed)(y * RM_FIXED_ONE),
        rm_angle_from_degrees(atan2(ahead_x - behind_x, behind_y - ahead_y) * 180 / G_PI)};
}

/* The route leads through decorations, so the player is carried along it after each tick. */
static double time_frame(RmGame *game, RmPose pose, RmRenderer *renderer, const RmFrame *frame,
                         RmWorkers *workers)
{
    gint64 began = g_get_monotonic_time();
    rm_game_tick(game, (RmInput){.forward = RM_AXIS_MAX, .buttons = RM_BUTTON_RUN});
    game->player = pose;
    rm_renderer_draw(renderer, pose, frame, workers);
    return (double)(g_get_monotonic_time() - began) / 1000;
}

static Timing walk(RmGame *game, const RmRoute *route, RmRenderer *renderer, const RmFrame *frame,
                   RmWorkers *workers)
{
    Timing timing = {.frames =
                         CLAMP((route->length - 1) * FRAMES_PER_CELL, FEWEST_FRAMES, MOST_FRAMES)};
    /* The first frame also prepares textures, sky and light: that is loading, and is told apart. */
    timing.first = time_frame(game, pose_along(route, 0), renderer, frame, workers);
    gboolean show_progress = isatty(STDERR_FILENO);
    for (int i = 1; i <= timing.frames; i++) {
        RmPose pose = pose_along(route, (double)(route->length - 1) * i / timing.frames);
        double time = time_frame(game, pose, renderer, frame, workers);
        timing.mean += time / timing.frames;
        timing.worst = MAX(timing.worst, time);
        if (show_progress && i % 100 == 0)
            fprintf(stderr, "%3d%%\r", 100 * i / timing.frames);
    }
    if (show_progress)
        fputs("    \r", stderr);
    return timing;
}

gboolean rm_command_bench(RmInvocation *call, GError **error)
{
    g_autofree char *size = NULL;
    int threads = 0;
    gboolean json = FALSE;
    gboolean baseline = FALSE;
    const GOptionEntry options[] = {
        RM_OPTION_TEXT("size", &size, N_("The size of the frames (1920x1080)"), "WxH"),
        RM_OPTION_THREADS(&threads),
        {"baseline", 0, 0, G_OPTION_ARG_NONE, &baseline,
         N_("Use only the instructions that every processor of this kind has"), NULL},
        RM_OPTION_JSON(&json),
        {0},
    };
    g_auto(RmSubject) subject = {0};
    g_auto(RmContent) content = {0};
    int width = 0, height = 0;
    RmSpawn start;
    if (!rm_subject_open(&subject, call, options, error) ||
        !rm_check_frame_options(size ? size : "1920x1080", &width, &height, &threads, error) ||
        !rm_subject_load(&subject, &content, error) ||
        !rm_subject_place(&subject, content.level, NULL, NULL, &start, error))
        return FALSE;

    RmRoute route = rm_route_to_goal(content.level, (RmPoint){start.x, start.y});
    if (!route.reaches_goal)
        rm_print_problem(
            _("warning: no goal can be reached, so the walk leads to the farthest cell"));
    RmGame game;
    rm_game_start(&game, content.level, start);
    RmFrame frame = {0};
    rm_frame_resize(&frame, width, height);
    RmWorkers *workers = rm_thread_pool_new(threads);
    RmRenderer *renderer = rm_renderer_new(content.level, content.art);
    if (baseline)
        rm_renderer_use_baseline(renderer);
    Timing timing = walk(&game, &route, renderer, &frame, workers);

    if (json) {
        JsonObject *root = json_object_new();
        json_object_set_double_member(root, "frame_ms_mean", timing.mean);
        json_object_set_double_member(root, "frame_ms_worst", timing.worst);
        json_object_set_double_member(root, "first_frame_ms", timing.first);
        json_object_set_int_member(root, "frames", timing.frames);
        json_object_set_int_member(root, "walk_cells", route.length - 1);
        json_object_set_int_member(root, "threads", threads);
        json_object_set_string_member(root, "instructions", rm_renderer_instruction_set(renderer));
        rm_print_json(root);
    } else {
        printf(_("Frames: %d at %dx%d. Threads: %d. Instructions: %s.\n"), timing.frames, width,
               height, threads, rm_renderer_instruction_set(renderer));
        printf(_("Mean %.3f ms, worst %.3f ms. The first frame took %.1f ms.\n"), timing.mean,
               timing.worst, timing.first);
    }
    rm_renderer_free(renderer);
    rm_thread_pool_free(workers);
    rm_frame_clear(&frame);
    free(route.cells);
    return TRUE;
}
