/* The window's commands, and their keys. */
#pragma once

#include "editor/ui/window.h"

void rm_actions_add_to(RmWindow *window);
void rm_actions_bind_keys(GtkApplication *application);
