#include "editor/cli/command.h"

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
    int level = G_MININT;
    const GOptionEntry common[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &level, N_("The level, counting from 1"), "N"},
        {0},
    };
    g_auto(GStrv) operands = parse(call, options, common, 1, error);
    if (operands && level != G_MININT && level < 1)
        return rm_fail(error, _("--level %d: levels count from 1"), level);
    subject->project = operands ? rm_project_locate(operands[0], MAX(level, 0), error) : NULL;
    subject->draft =
        subject->project ? rm_draft_read(subject->project, subject->scope, error) : NULL;
    if (!subject->draft)
        return FALSE;
    const RmSheet *sheet = subject->draft->sheets[subject->project->level];
    subject->grid = sheet->grid;
    subject->map_path = rm_project_file(subject->project, sheet->name);
    return TRUE;
}

void rm_subject_clear(RmSubject *subject)
{
    g_clear_pointer(&subject->project, rm_project_unref);
    g_clear_pointer(&subject->draft, rm_draft_unref);
    g_free(subject->map_path);
}

void rm_print_problem(const char *message)
{
    g_autofree char *line = g_strdup(message);
    for (char *c = line; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = '?';
    fprintf(stderr, "raymason: %s\n", line);
}

void rm_print_warnings(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *line = g_strdup_printf(_("warning: %s"), (char *)warnings->pdata[i]);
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
