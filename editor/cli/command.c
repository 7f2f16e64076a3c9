#include "editor/cli/command.h"

#include "editor/formats/map_file.h"
#include "shared/host/placement.h"
#include "shared/host/thread_pool.h"

#include <stdio.h>

static GStrv parse(RmInvocation *call, const GOptionEntry *options, const GOptionEntry *more,
                   guint count, GError **error)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL},
        {0},
    };
    g_autofree char *usage = g_strconcat("raymason ", call->name, NULL);
    g_set_prgname(usage);
    g_autoptr(GOptionContext) context = g_option_context_new(call->operands);
    g_option_context_set_summary(context, call->summary);
    g_option_context_add_main_entries(context, remaining, GETTEXT_PACKAGE);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (more)
        g_option_context_add_main_entries(context, more, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &call->argc, &call->argv, error))
        return NULL;
    if (!operands)
        operands = g_new0(char *, 1);
    if (g_strv_length(operands) != count) {
        rm_fail(error, _("usage: %s %s (see --help)"), usage, call->operands);
        return NULL;
    }
    return g_steal_pointer(&operands);
}

GStrv rm_parse_arguments(RmInvocation *call, const GOptionEntry *options, guint count,
                         GError **error)
{
    return parse(call, options, NULL, count, error);
}

gboolean rm_subject_open(RmSubject *subject, RmInvocation *call, const GOptionEntry *options,
                         GError **error)
{
    int level = 1;
    const GOptionEntry common[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &level, N_("The level, counting from 1"), "N"},
        {0},
    };
    g_auto(GStrv) operands = parse(call, options, common, 1, error);
    subject->project = operands ? rm_project_locate(operands[0], level, error) : NULL;
    subject->grid = subject->project ? rm_map_read(subject->project->map_path, error) : NULL;
    return subject->grid != NULL;
}

void rm_subject_clear(RmSubject *subject)
{
    g_clear_pointer(&subject->project, rm_project_unref);
    g_clear_pointer(&subject->grid, rm_grid_free);
}

gboolean rm_subject_load(const RmSubject *subject, RmContent *content, GError **error)
{
    g_autoptr(RmBuild) build = rm_build_game(subject->project, subject->grid, error);
    if (!build)
        return FALSE;
    rm_print_warnings(build, NULL);
    RmError problem;
    RmWorkers *workers = rm_thread_pool_new((int)g_get_num_processors());
    gboolean ok = rm_content_load(content, build->folder, 1, workers, &problem);
    rm_thread_pool_free(workers);
    return ok || rm_fail_from_engine(error, &problem);
}

gboolean rm_subject_place(const RmSubject *subject, const RmLevel *level, const char *at,
                          const char *angle, RmSpawn *spawn, GError **error)
{
    RmError problem;
    if (rm_parse_placement(level, at, angle, spawn, &problem))
        return TRUE;
    rm_fail_from_engine(error, &problem);
    return rm_blame(error, subject->project->map_path);
}

gboolean rm_check_frame_options(const char *size, int *width, int *height, int *threads,
                                GError **error)
{
    if (*threads < 0 || *threads > RM_THREADS_MAX)
        return rm_fail(error, _("--threads %d: give a number up to %d, or 0 for the default"),
                       *threads, RM_THREADS_MAX);
    if (*threads == 0)
        *threads = rm_threads_for_drawing((int)g_get_num_processors());
    RmError problem;
    return rm_parse_frame_size(size, width, height, &problem) ||
           rm_fail_from_engine(error, &problem);
}

void rm_print_problem(const char *message)
{
    g_autofree char *line = g_strdup(message);
    for (char *c = line; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = '?';
    fprintf(stderr, "raymason: %s\n", line);
}

void rm_print_warnings(const RmBuild *build, void *unused)
{
    for (guint i = 0; i < build->warnings->len; i++) {
        g_autofree char *line =
            g_strdup_printf(_("warning: %s"), (char *)build->warnings->pdata[i]);
        rm_print_problem(line);
    }
}

void rm_print_json(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
}
