/* The row above the map: the options of the tool and the brush in hand, and what they do. */
#pragma once

#include "editor/ui/window.h"

void rm_tool_bar_fill(GtkBox *box, RmWindow *window);
