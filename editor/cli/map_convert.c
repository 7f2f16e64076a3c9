#include "editor/cli/command.h"

#include "editor/formats/map_file.h"

gboolean rm_command_map_convert(RmInvocation *call, GError **error)
{
    g_auto(GStrv) paths = rm_parse_arguments(call, NULL, 2, error);
    g_autoptr(RmProject) project = paths ? rm_project_locate(paths[0], 0, error) : NULL;
    g_autoptr(RmGrid) grid = project ? rm_map_read(project->map_path, error) : NULL;
    return grid && rm_map_write(grid, paths[1], error);
}
