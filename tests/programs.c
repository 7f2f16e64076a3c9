#include "tests/programs.h"

#include <signal.h>
#include <sys/prctl.h>

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
}

static void die_with_parent(void *unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

GSubprocess *program_start(GSubprocessFlags flags, const char *const *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(flags);
    g_autofree char *temporary = g_build_filename(g_get_home_dir(), "tmp", NULL);
    g_mkdir_with_parents(temporary, 0700);
    const char *const settings[][2] = {
        {"HOME", g_get_home_dir()},
        {"TMPDIR", temporary},
        {"XDG_CACHE_HOME", g_get_user_cache_dir()},
        {"XDG_CONFIG_HOME", g_get_user_config_dir()},
        {"XDG_DATA_HOME", g_get_user_data_dir()},
        {"XDG_RUNTIME_DIR", g_get_home_dir()},
        {"XDG_DATA_DIRS", "/usr/local/share:/usr/share"},
    };
    for (int i = 0; i < RM_LENGTH(settings); i++)
        g_subprocess_launcher_setenv(launcher, settings[i][0], settings[i][1], TRUE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, arguments, &error);
    g_assert_no_error(error);
    return process;
}

Outcome program_run(const char *const *arguments)
{
    g_autoptr(GSubprocess) process =
        program_start(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, arguments);
    Outcome outcome = {0};
    g_assert_true(
        g_subprocess_communicate_utf8(process, NULL, NULL, &outcome.out, &outcome.err, NULL));
    outcome.status =
        g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
    return outcome;
}

char *program_output(const char *const *arguments)
{
    g_auto(Outcome) outcome = program_run(arguments);
    if (outcome.status != 0)
        g_error("%s %s failed with %d: %s", arguments[0], arguments[1], outcome.status,
                outcome.err);
    return g_steal_pointer(&outcome.out);
}
