/* The whole level in small, with a frame round what the canvas shows. Dragging moves that. */
#pragma once

#include "editor/ui/map/canvas.h"

GtkWidget *rm_minimap_new(RmCanvas *canvas);
