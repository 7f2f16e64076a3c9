#include "editor/cli/command.h"

#include "editor/project/save.h"

gboolean rm_command_new(RmInvocation *call, GError **error)
{
    gboolean empty = FALSE;
    const GOptionEntry options[] = {
        {"empty", 0, 0, G_OPTION_ARG_NONE, &empty,
         N_("Take only its art and sound, with one bare room"), NULL},
        {0},
    };
    g_auto(GStrv) operands = rm_parse_arguments(call, options, 1, error);
    if (!operands)
        return FALSE;
    g_autoptr(RmProject) model = empty ? rm_project_new_empty() : rm_project_new_starter(error);
    g_autoptr(RmDraft) draft = model ? rm_draft_read(model, RM_ALL_LEVELS, error) : NULL;
    g_autoptr(RmSave) save = draft ? rm_save_new(model, draft, draft, 0, operands[0]) : NULL;
    return save && rm_save_as_folder(save, error);
}
