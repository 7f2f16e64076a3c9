/* Shared by the canvas's two halves: canvas.c draws, and canvas_input.c listens. */
#pragma once

#include "editor/tools/stroke.h"
#include "editor/ui/map/canvas.h"
#include "editor/view/painter.h"

struct _RmCanvas {
    GtkWidget parent;
    RmDocument *document;
    RmToolbox *toolbox;
    RmOverview *overview;
    RmPainter *painter;
    RmViewport view;
    RmMapStyle style;
    GskRenderNode *picture; /* NULL when it is out of date */
    gboolean fitted;        /* the view follows the window's size until the designer moves it */

    gboolean hovering;
    double pointer_x, pointer_y; /* in device pixels */
    RmStroke *stroke;
    gboolean panning, space_held;
    double zoom_owed; /* the part of a step that smooth scrolling has added up to */
    double pinch_scale;
};

void rm_canvas_add_controllers(RmCanvas *self);
void rm_canvas_update_cursor(RmCanvas *self);
void rm_canvas_pan(RmCanvas *self, double dx, double dy);
void rm_canvas_pointer_moved(RmCanvas *self);
