#include "editor/cli/stage.h"

#include "shared/level/route.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum {
    FRAMES_PER_CELL = 8, /* about a run, at 60 frames a second */
    FEWEST_FRAMES = 240,
    MOST_FRAMES = 4000,
    CELLS_LOOKED_AHEAD = 2,
    TICK_MICROSECONDS = 1000000 / RM_TICKS_PER_SECOND + 1,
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
        {(RmFixed)(x * RM_FIXED_ONE), (RmFixed)(y * RM_FIXED_ONE)},
        rm_angle_from_degrees(atan2(ahead_x - behind_x, behind_y - ahead_y) * 180 / G_PI)};
}

/* The route leads through decorations and bots, so the player is carried along it, firing all the
 * way, and is healed before each tick. */
static double time_frame(RmStage *stage, RmPose pose)
{
    RmPlayer *player = &stage->shell->game->player;
    gint64 began = g_get_monotonic_time();
    player->pose = pose;
    player->health = INT32_MAX;
    rm_shell_advance(stage->shell, TICK_MICROSECONDS);
    rm_shell_draw(stage->shell, &stage->frame, stage->workers);
    return (double)(g_get_monotonic_time() - began) / 1000;
}

static Timing walk(RmStage *stage, const RmRoute *route)
{
    Timing timing = {.frames =
                         CLAMP((route->length - 1) * FRAMES_PER_CELL, FEWEST_FRAMES, MOST_FRAMES)};
    /* Stepping onto the goal would bring up the results. */
    double length = route->length - 1 - (route->reaches_goal ? 0.51 : 0);
    rm_shell_press(stage->shell, stage->shell->options.bindings.of[RM_ACTION_FIRE][0], true);
    /* The first frame also prepares textures, sky and light: that is loading, and is told apart. */
    timing.first = time_frame(stage, pose_along(route, 0));
    gboolean show_progress = isatty(STDERR_FILENO);
    for (int i = 1; i <= timing.frames; i++) {
        double time = time_frame(stage, pose_along(route, length * i / timing.frames));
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
    g_auto(RmStage) stage = {0};
    if (!rm_subject_open(&subject, call, options, error) ||
        !rm_stage_open(
            &stage, &subject,
            (RmStageOptions){size ? size : "1920x1080", .threads = threads, .baseline = baseline},
            error))
        return FALSE;

    const RmGame *game = stage.shell->game;
    RmRoute route = rm_route_to_goal(game->level, rm_cell_of(game->player.pose.at));
    if (!route.reaches_goal)
        rm_print_problem(
            _("warning: no goal can be reached, so the walk leads to the farthest cell"));
    Timing timing = walk(&stage, &route);
    const char *instructions = rm_renderer_instruction_set(stage.shell->renderer);

    if (json) {
        JsonObject *root = json_object_new();
        json_object_set_double_member(root, "frame_ms_mean", timing.mean);
        json_object_set_double_member(root, "frame_ms_worst", timing.worst);
        json_object_set_double_member(root, "first_frame_ms", timing.first);
        json_object_set_int_member(root, "frames", timing.frames);
        json_object_set_int_member(root, "walk_cells", route.length - 1);
        json_object_set_int_member(root, "threads", stage.threads);
        json_object_set_int_member(root, "bots", game->crowd.count);
        json_object_set_string_member(root, "instructions", instructions);
        rm_print_json(root);
    } else {
        printf(_("Frames: %d at %dx%d. Threads: %d. Instructions: %s.\n"), timing.frames,
               stage.frame.width, stage.frame.height, stage.threads, instructions);
        printf(_("Mean %.3f ms, worst %.3f ms. The first frame took %.1f ms.\n"), timing.mean,
               timing.worst, timing.first);
    }
    free(route.cells);
    return TRUE;
}
