#include "editor/project/playtest.h"

#include "editor/project/installation.h"

#define RUNTIME "raymason-play"

typedef struct {
    RmBuildOrder order;
    RmPlayMode mode;
    GStrv options;
    RmPlaytestStarted started;
    void *data;
    RmBuild *build;
} Playtest;

static void playtest_free(void *data)
{
    Playtest *playtest = data;
    rm_project_unref(playtest->order.project);
    rm_draft_unref(playtest->order.draft);
    g_strfreev(playtest->options);
    g_free(playtest);
}

/* The runtime's own message comes last, after whatever the graphics drivers had to say. */
static char *last_line(GBytes *output)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(output, &size);
    g_autofree char *text = g_strchomp(g_utf8_make_valid(size ? data : "", (gssize)size));
    const char *line = strrchr(text, '\n');
    line = line ? line + 1 : text;
    return g_strdup(g_str_has_prefix(line, RUNTIME ": ") ? line + strlen(RUNTIME ": ") : line);
}

static void on_ended(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GTask) task = data;
    GSubprocess *game = G_SUBPROCESS(source);
    Playtest *playtest = g_task_get_task_data(task);
    g_autoptr(GBytes) said = NULL;
    g_autoptr(GBytes) complained = NULL;
    GError *error = NULL;
    if (!g_subprocess_communicate_finish(game, result, &said, &complained, &error)) {
        g_subprocess_force_exit(game);
    } else if (g_subprocess_get_if_signaled(game)) {
        rm_fail(&error, _("the game stopped unexpectedly (%s)"),
                g_strsignal(g_subprocess_get_term_sig(game)));
    } else if (!g_subprocess_get_successful(game)) {
        g_autofree char *reason = last_line(complained);
        rm_fail(&error, "%s", *reason ? reason : _("the game failed without saying why"));
    }
    g_clear_pointer(&playtest->build, rm_build_free);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, last_line(said), g_free);
}

static GSubprocess *launch(const Playtest *playtest, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *level = g_strdup_printf("--level=%d", playtest->build->level + 1);
    g_strv_builder_add(builder, rm_installed_runtime());
    if (playtest->mode != RM_PLAY_AS_SHIPPED)
        g_strv_builder_add(builder, playtest->mode == RM_PLAY_LEVEL ? level : "--playtest");
    if (playtest->options)
        g_strv_builder_addv(builder, (const char **)playtest->options);
    g_strv_builder_add_many(builder, "--", playtest->build->folder, NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return g_subprocess_newv((const char *const *)arguments,
                             G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                             error);
}

static void on_built(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(GTask) task = data;
    Playtest *playtest = g_task_get_task_data(task);
    GCancellable *cancellable = g_task_get_cancellable(task);
    GError *error = NULL;
    g_autoptr(GSubprocess) game = NULL;
    playtest->build = g_task_propagate_pointer(G_TASK(result), &error);
    if (playtest->build && !g_cancellable_set_error_if_cancelled(cancellable, &error))
        game = launch(playtest, &error);
    if (!game) {
        g_clear_pointer(&playtest->build, rm_build_free);
        g_task_return_error(task, error);
        return;
    }
    playtest->started(playtest->build, playtest->data);
    g_subprocess_communicate_async(game, NULL, cancellable, on_ended, g_steal_pointer(&task));
}

static void build_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Playtest *playtest = data;
    GError *error = NULL;
    RmBuild *build = rm_build_game(playtest->order, &error);
    if (build)
        g_task_return_pointer(task, build, NULL);
    else
        g_task_return_error(task, error);
}

void rm_playtest_run(RmBuildOrder order, RmPlayMode mode, const char *const *options,
                     GCancellable *cancellable, RmPlaytestStarted started,
                     GAsyncReadyCallback ended, void *data)
{
    rm_project_ref(order.project);
    rm_draft_ref(order.draft);
    Playtest *playtest = g_new(Playtest, 1);
    *playtest = (Playtest){order, mode, g_strdupv((GStrv)options), started, data, NULL};
    GTask *task = g_task_new(NULL, cancellable, ended, data);
    g_task_set_task_data(task, playtest, playtest_free);

    g_autoptr(GTask) building = g_task_new(NULL, NULL, on_built, task);
    g_task_set_task_data(building, playtest, NULL);
    g_task_run_in_thread(building, build_in_thread);
}

char *rm_playtest_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
