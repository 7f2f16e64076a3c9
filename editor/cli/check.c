#include "editor/cli/command.h"

#include "editor/model/analysis.h"

#include <stdio.h>

static const char *const severities[RM_SEVERITY_COUNT] = {N_("error"), N_("warning"), N_("note")};

static void set_coordinate(JsonObject *object, const char *key, int value)
{
    if (value < 0)
        json_object_set_null_member(object, key);
    else
        json_object_set_int_member(object, key, value);
}

static void print_json(const RmFindings *findings, const RmLevelSettings *level)
{
    JsonArray *list = json_array_new();
    for (const RmFinding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        g_autofree char *message = rm_finding_message(finding, level);
        JsonObject *object = json_object_new();
        json_object_set_string_member(object, "severity",
                                      severities[rm_checks[finding->check].severity]);
        json_object_set_string_member(object, "code", rm_checks[finding->check].code);
        set_coordinate(object, "x", finding->cell.x);
        set_coordinate(object, "y", finding->cell.y);
        json_object_set_string_member(object, "message", message);
        json_array_add_object_element(list, object);
    }
    JsonObject *root = json_object_new();
    json_object_set_array_member(root, "findings", list);
    json_object_set_int_member(root, "errors",
                               rm_findings_of_severity(findings, RM_SEVERITY_ERROR));
    json_object_set_int_member(root, "warnings",
                               rm_findings_of_severity(findings, RM_SEVERITY_WARNING));
    json_object_set_int_member(root, "notes", rm_findings_of_severity(findings, RM_SEVERITY_NOTE));
    rm_print_json(root);
}

static void print_text(const RmFindings *findings, const RmLevelSettings *level)
{
    for (const RmFinding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        g_autofree char *message = rm_finding_message(finding, level);
        if (finding->cell.x >= 0)
            printf("%d,%d: ", finding->cell.x, finding->cell.y);
        printf("%s: %s [%s]\n", _(severities[rm_checks[finding->check].severity]), message,
               rm_checks[finding->check].code);
    }
    printf(_("Errors: %d. Warnings: %d. Notes: %d.\n"),
           rm_findings_of_severity(findings, RM_SEVERITY_ERROR),
           rm_findings_of_severity(findings, RM_SEVERITY_WARNING),
           rm_findings_of_severity(findings, RM_SEVERITY_NOTE));
}

gboolean rm_command_check(RmInvocation *call, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {RM_OPTION_JSON(&json), {0}};
    g_auto(RmSubject) subject = {0};
    if (!rm_subject_open(&subject, call, options, error))
        return FALSE;
    const RmSettings *settings = subject.draft->settings;
    rm_print_warnings(settings->warnings);
    g_autoptr(RmAnalysis) analysis = rm_analyse(subject.grid);
    (json ? print_json : print_text)(&analysis->findings,
                                     settings->levels->pdata[subject.project->level]);
    call->answer_is_no = rm_findings_of_severity(&analysis->findings, RM_SEVERITY_ERROR) > 0;
    return TRUE;
}
