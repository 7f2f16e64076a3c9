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
    g_autoptr(RmGrid) grid = model ? rm_project_read_map(model, error) : NULL;
    g_autoptr(RmProject) project =
        grid ? rm_project_save_as_folder(model, grid, operands[0], error) : NULL;
    return project != NULL;
}
