#include "editor/cli/command.h"

#include "editor/project/values.h"

#include <stdio.h>

static void print_group(RmRules *rules, const RmFigureGroup *group)
{
    printf("[%s]\n", group->name);
    for (const RmFigure *figure = group->figures; figure->key; figure++) {
        g_autofree char *value = rm_format_figure(figure, rm_figure_in(rules, group, figure));
        g_autofree char *line = g_strdup_printf("%s = %s", figure->key, value);
        g_autofree char *limits = rm_format_figure_limits(figure);
        printf("%-24s ; %s (%s)\n", line, _(figure->help), limits);
    }
}

gboolean rm_command_rules(RmInvocation *call, GError **error)
{
    g_auto(RmSubject) subject = {0};
    if (!rm_subject_open(&subject, call, NULL, error))
        return FALSE;
    rm_print_warnings(subject.project->settings->warnings);
    RmRules rules = subject.project->settings->rules;
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++) {
        if (group != rm_figure_groups)
            putchar('\n');
        print_group(&rules, group);
    }
    return TRUE;
}
