/* The row above the map: the tools, the brush's options, and what the tool in hand does. */
#pragma once

#include "editor/project/project.h"
#include "editor/tools/toolbox.h"

#include <gtk/gtk.h>

#define RM_TYPE_TOOL_BAR rm_tool_bar_get_type()
G_DECLARE_FINAL_TYPE(RmToolBar, rm_tool_bar, RM, TOOL_BAR, GtkBox)

/* Call whenever the toolbox or the project has changed. The toolbox must outlive the bar. */
void rm_tool_bar_update(RmToolBar *self, RmToolbox *toolbox, RmProject *project);
