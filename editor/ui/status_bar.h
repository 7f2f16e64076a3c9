/* The row below the map: the cell under the pointer, the map's size and the zoom. */
#pragma once

#include "editor/ui/map/canvas.h"

#define RM_TYPE_STATUS_BAR rm_status_bar_get_type()
G_DECLARE_FINAL_TYPE(RmStatusBar, rm_status_bar, RM, STATUS_BAR, GtkBox)

void rm_status_bar_update(RmStatusBar *self, RmCanvas *canvas, RmDocument *document,
                          RmChecker *checker);
