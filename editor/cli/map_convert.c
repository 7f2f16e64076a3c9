#include "editor/cli/command.h"

#include "editor/formats/map_file.h"

gboolean rm_command_map_convert(RmInvocation *call, GError **error)
{
    g_auto(GStrv) paths = rm_parse_arguments(call, NULL, 2, error);
    g_autoptr(RmProject) project = paths ? rm_project_locate(paths[0], 0, error) : NULL;
    g_autoptr(RmDraft) draft = project ? rm_draft_read(project, RM_LEVEL_IN_HAND, error) : NULL;
    return draft && rm_map_write(draft->sheets[project->level]->grid, paths[1], error);
}
