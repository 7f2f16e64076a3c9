/* The pages of the side panel. Each adds itself to the stack, and follows the window. */
#pragma once

#include "editor/ui/window.h"

void rm_areas_panel_add(GtkStack *pages, RmWindow *window);
void rm_checks_panel_add(GtkStack *pages, RmWindow *window);
void rm_history_panel_add(GtkStack *pages, RmWindow *window);

/* The key under which the window has the inspector's name field. */
#define RM_AREA_NAME_ENTRY "area-name"

/* The lower part of the areas' page, for the toolbox's area. */
GtkWidget *rm_inspector_new(RmWindow *window);
