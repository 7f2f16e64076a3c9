/* The column beside the map: the tools, the stamps and the layers. */
#pragma once

#include "editor/ui/window.h"

void rm_tool_strip_fill(GtkBox *box, RmWindow *window);
