#include "editor/cli/command.h"

#include "editor/project/playtest.h"

#include <glib-unix.h>
#include <stdio.h>

static void on_started(const RmBuild *build, void *unused)
{
    rm_print_warnings(build->warnings);
}

static void on_ended(GObject *source, GAsyncResult *result, void *data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

static gboolean on_signal(void *cancellable)
{
    g_cancellable_cancel(cancellable);
    return G_SOURCE_CONTINUE;
}

static void add_option(GStrvBuilder *builder, const char *name, const char *value)
{
    if (value)
        g_strv_builder_add_many(builder, name, value, NULL);
}

gboolean rm_command_play(RmInvocation *call, GError **error)
{
    g_autofree char *at = NULL;
    g_autofree char *angle = NULL;
    g_autofree char *size = NULL;
    gboolean full_screen = FALSE;
    gboolean campaign = FALSE;
    const GOptionEntry options[] = {
        RM_OPTIONS_PLACEMENT(&at, &angle),
        RM_OPTION_TEXT("size", &size, N_("The size of the window (1280x720)"), "WxH"),
        {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &full_screen, N_("Fill the screen"), NULL},
        {"campaign", 0, 0, G_OPTION_ARG_NONE, &campaign,
         N_("Play as a player would: from the title screen, with saved progress"), NULL},
        {0},
    };
    g_auto(RmSubject) subject = {RM_ALL_LEVELS};
    if (!rm_subject_open(&subject, call, options, error))
        return FALSE;
    if (campaign && (at || angle || subject.project->level > 0))
        return rm_fail(
            error,
            _("--campaign begins at the title screen, so it takes no --level, --at or --angle"));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    add_option(builder, "--at", at);
    add_option(builder, "--angle", angle);
    add_option(builder, "--size", size);
    if (full_screen)
        g_strv_builder_add(builder, "--fullscreen");
    g_auto(GStrv) runtime_options = g_strv_builder_end(builder);

    /* Being interrupted ends the game and removes its build. */
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_unix_signal_add(SIGINT, on_signal, cancellable);
    g_unix_signal_add(SIGTERM, on_signal, cancellable);
    g_autoptr(GAsyncResult) result = NULL;
    rm_playtest_run(
        (RmBuildOrder){subject.project, subject.draft, subject.project->level, RM_BUILD_TO_PLAY},
        campaign ? RM_PLAY_AS_SHIPPED : RM_PLAY_LEVEL, (const char *const *)runtime_options,
        cancellable, on_started, on_ended, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);

    if (g_cancellable_is_cancelled(cancellable))
        return TRUE;
    g_autofree char *said = rm_playtest_finish(result, error);
    if (!said)
        return rm_blame(error, subject.map_path);
    if (*said)
        puts(said);
    return TRUE;
}
