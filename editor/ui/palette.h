#pragma once

#include "editor/formats/support.h"

#include <gtk/gtk.h>

/* Fills a box with a button for each code that can be painted, under its group's heading. The
 * buttons use the action "win.brush". */
void rm_palette_fill(GtkBox *box);
