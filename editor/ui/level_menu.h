/* The button that names the level in hand, and lists the project's others. */
#pragma once

#include "editor/project/project.h"

#include <gtk/gtk.h>

/* Its items fire "win.level". A project with one level does not show it. */
void rm_level_menu_fill(GtkMenuButton *button, const RmProject *project);
