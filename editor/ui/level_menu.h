/* The button that names the level in hand, lists the others, and offers to change the list. */
#pragma once

#include "editor/ui/window.h"

/* The button's menu must begin with a section for the levels. */
void rm_level_menu_attach(GtkMenuButton *button, RmWindow *window);
