/* The window's size, panel, style and view switches, kept between runs in the user's own folder. */
#pragma once

#include <gtk/gtk.h>

void rm_layout_restore(GtkWindow *window, GtkStack *pages);
void rm_layout_save(GtkWindow *window, GtkStack *pages);
