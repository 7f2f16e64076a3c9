/* Shared by the canvas's parts: canvas.c keeps the view, canvas_paint.c draws, and canvas_input.c
 * and canvas_keys.c listen. */
#pragma once

#include "editor/tools/gesture.h"
#include "editor/ui/map/canvas.h"

struct _RmCanvas {
    GtkWidget parent;
    RmDesk desk;
    RmChecker *checker;
    RmWorker *worker;
    char *map_shown;
    RmOverview *overview;
    RmPainter *painter;
    RmViewport view;
    RmMapStyle style;
    gboolean roofs;
    GskRenderNode *picture; /* NULL when it is out of date */
    gboolean fitted;        /* the view follows the window's size until the designer moves it */
    guint catching_up;
    RmRect flashed;
    guint flash_end;

    gboolean hovering;
    double pointer_x, pointer_y; /* in device pixels */
    gboolean by_keys;            /* the cursor stands in for the pointer */
    RmPoint cursor;
    RmGesture *gesture;
    RmGesture *hover; /* for tools that show what a click would do */
    RmRect extent;
    gboolean panning, space_held;
    double zoom_owed; /* the part of a step that smooth scrolling has added up to */
    double pinch_scale;
};

/* canvas.c */
void rm_canvas_repaint(RmCanvas *self);
void rm_canvas_pan(RmCanvas *self, double dx, double dy);
/* Call when the pointer or the cursor is on another cell, or has left. */
void rm_canvas_pointer_moved(RmCanvas *self);
void rm_canvas_begin_gesture(RmCanvas *self, RmTool tool, RmPoint at, RmCombine combine);
/* Hands it to the worker. */
void rm_canvas_end_gesture(RmCanvas *self);
void rm_canvas_cancel_gesture(RmCanvas *self);
void rm_canvas_emit_painted(RmCanvas *self);

/* canvas_paint.c */
void rm_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* canvas_input.c and canvas_keys.c */
void rm_canvas_add_pointer_controllers(RmCanvas *self);
void rm_canvas_add_key_controllers(RmCanvas *self);
void rm_canvas_update_cursor(RmCanvas *self);
