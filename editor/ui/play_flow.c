#include "editor/ui/play_flow.h"

#include "editor/project/playtest.h"

#define CURRENT_GAME "rm-game"

typedef struct {
    RmWindow *window;
    GApplication *application; /* held, so that the game is cleared away before the editor exits */
    GCancellable *cancellable;
    gboolean building;
    char *warning;
} Run;

static void stop_spinner(Run *run)
{
    if (run->building && gtk_window_get_application(GTK_WINDOW(run->window)))
        rm_window_set_busy(run->window, FALSE);
    run->building = FALSE;
}

static void on_started(const RmBuild *build, void *data)
{
    Run *run = data;
    stop_spinner(run);
    guint count = build->warnings->len;
    if (count == 0)
        return;
    const char *first = build->warnings->pdata[0];
    run->warning = count == 1 ? g_strdup(first)
                              : g_strdup_printf(ngettext("%s (and %u more problem)",
                                                         "%s (and %u more problems)", count - 1),
                                                first, count - 1);
    rm_window_notify(run->window, run->warning);
}

static void on_ended(GObject *source, GAsyncResult *result, void *data)
{
    g_autofree Run *run = data;
    stop_spinner(run);
    g_autoptr(GError) error = NULL;
    g_autofree char *said = rm_playtest_finish(result, &error);
    g_autofree char *failure =
        error ? g_strdup_printf(_("Playtest failed: %s"), error->message) : NULL;
    /* The game's window may have hidden the warning the first time. */
    const char *news = failure ? failure : run->warning ? run->warning : said;
    if (!g_cancellable_is_cancelled(run->cancellable) && *news)
        rm_window_notify(run->window, news);
    g_free(run->warning);
    g_application_release(run->application);
    g_object_unref(run->cancellable);
    g_object_unref(run->window);
}

void rm_flow_stop_playing(RmWindow *window)
{
    g_cancellable_cancel(g_object_get_data(G_OBJECT(window), CURRENT_GAME));
}

static void play(RmWindow *window, RmPlayMode mode)
{
    RmDocument *document = rm_window_desk(window).document;
    g_autoptr(GError) error = NULL;
    if (!rm_document_refresh_settings(document, &error)) {
        g_autofree char *failure = g_strdup_printf(_("Playtest failed: %s"), error->message);
        rm_window_notify(window, failure);
        return;
    }
    rm_flow_stop_playing(window);
    Run *run = g_new(Run, 1);
    *run = (Run){g_object_ref(window), g_application_get_default(), g_cancellable_new(), TRUE};
    g_object_set_data_full(G_OBJECT(window), CURRENT_GAME, g_object_ref(run->cancellable),
                           g_object_unref);
    g_application_hold(run->application);
    rm_window_set_busy(window, TRUE);
    rm_playtest_run((RmBuildOrder){rm_document_project(document), rm_document_draft(document),
                                   rm_document_level(document), RM_BUILD_TO_PLAY},
                    mode, NULL, run->cancellable, on_started, on_ended, run);
}

void rm_flow_play(RmWindow *window)
{
    play(window, RM_PLAY_LEVEL);
}

void rm_flow_play_from_title(RmWindow *window)
{
    play(window, RM_PLAY_FROM_TITLE);
}
