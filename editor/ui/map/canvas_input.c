#include "editor/ui/map/canvas_private.h"

#include <math.h>

enum {
    POINTS_PER_PAN_STEP = 64,
    POINTS_PER_ZOOM_STEP = 24,
};
#define PINCH_PER_ZOOM_STEP 1.25

void rm_canvas_update_cursor(RmCanvas *self)
{
    const char *name =
        rm_toolbox_tool(self->desk.toolbox) == RM_TOOL_PICKER ? "pointer" : "crosshair";
    if (self->panning)
        name = "grabbing";
    else if (self->space_held)
        name = "grab";
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static RmPoint cell_at(RmCanvas *self, double x, double y)
{
    return rm_viewport_cell_at(&self->view, x * self->style.scale, y * self->style.scale);
}

static void move_pointer(RmCanvas *self, double x, double y)
{
    RmPoint from = rm_viewport_cell_at(&self->view, self->pointer_x, self->pointer_y);
    RmPoint to = cell_at(self, x, y);
    double dx = x * self->style.scale - self->pointer_x;
    double dy = y * self->style.scale - self->pointer_y;
    self->pointer_x += dx;
    self->pointer_y += dy;
    /* GTK also tells of a pointer that has not moved, whenever the layout changes. */
    gboolean takes_over = self->by_keys && !self->gesture && (dx != 0 || dy != 0);
    self->by_keys &= !takes_over;
    if (self->panning)
        rm_canvas_pan(self, dx, dy);
    else if (takes_over || !rm_points_equal(from, to))
        rm_canvas_pointer_moved(self);
}

static void on_enter(RmCanvas *self, double x, double y)
{
    self->hovering = TRUE;
    move_pointer(self, x, y);
    rm_canvas_pointer_moved(self);
}

static void on_leave(RmCanvas *self)
{
    self->hovering = FALSE;
    if (self->desk.document)
        rm_canvas_pointer_moved(self);
}

static void on_drag_begin(RmCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    rm_canvas_finish_gesture(self);
    self->by_keys = FALSE;
    on_enter(self, x, y);
    if (button == GDK_BUTTON_MIDDLE || self->space_held) {
        self->panning = TRUE;
        rm_canvas_update_cursor(self);
    } else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
        RmTool tool = rm_toolbox_tool(self->desk.toolbox);
        gboolean selects = (rm_tools[tool].traits & RM_TOOL_SELECTS) != 0;
        if (button == GDK_BUTTON_SECONDARY && (selects || tool == RM_TOOL_PASTE)) {
            rm_canvas_escape(self);
            return;
        }
        if (button == GDK_BUTTON_SECONDARY)
            tool = RM_TOOL_ERASER;
        else if (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK) && !selects)
            tool = RM_TOOL_PICKER;
        rm_canvas_begin_gesture(self, tool, cell_at(self, x, y),
                                keys & GDK_SHIFT_MASK     ? RM_COMBINE_ADD
                                : keys & GDK_CONTROL_MASK ? RM_COMBINE_SUBTRACT
                                                          : RM_COMBINE_REPLACE);
    }
}

/* GTK merges a frame's motion into one event; without the rest, a fast curve would be cut short. */
static void follow_history(RmCanvas *self, GdkEvent *event, double x, double y)
{
    double surface_x = 0, surface_y = 0;
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &surface_x, &surface_y))
        return;
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++)
        rm_gesture_move(self->gesture, cell_at(self, history[i].axes[GDK_AXIS_X] + x - surface_x,
                                               history[i].axes[GDK_AXIS_Y] + y - surface_y));
}

static void on_drag_update(RmCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    move_pointer(self, x + dx, y + dy);
    if (!self->gesture)
        return;
    follow_history(self, gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture)),
                   x + dx, y + dy);
    rm_gesture_move(self->gesture, cell_at(self, x + dx, y + dy));
}

static void on_drag_end(RmCanvas *self)
{
    if (!self->desk.document)
        return;
    rm_canvas_end_gesture(self);
    self->panning = FALSE;
    rm_canvas_update_cursor(self);
    rm_canvas_pointer_moved(self);
}

static void zoom_smoothly(RmCanvas *self, double steps)
{
    self->zoom_owed += steps;
    int whole = (int)self->zoom_owed;
    self->zoom_owed -= whole;
    if (whole)
        rm_canvas_zoom(self, whole);
}

/* A wheel zooms and a touchpad pans; Shift and Ctrl make each do the other. */
static gboolean on_scroll(RmCanvas *self, double dx, double dy,
                          GtkEventControllerScroll *controller)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    gboolean wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    double pixels = -self->style.scale * (wheel ? POINTS_PER_PAN_STEP : 1.0);
    if (wheel ? dx == 0 && !(keys & GDK_SHIFT_MASK) : keys & GDK_CONTROL_MASK)
        zoom_smoothly(self, wheel ? -dy : -dy / POINTS_PER_ZOOM_STEP);
    else
        rm_canvas_pan(self, dx * pixels, dy * pixels);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(RmCanvas *self)
{
    rm_canvas_cancel_gesture(self);
    self->pinch_scale = 1;
}

static void on_pinch(RmCanvas *self, double scale)
{
    zoom_smoothly(self, log(scale / self->pinch_scale) / log(PINCH_PER_ZOOM_STEP));
    self->pinch_scale = scale;
}

static void *add(RmCanvas *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void rm_canvas_add_pointer_controllers(RmCanvas *self)
{
    GtkEventController *motion = add(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(move_pointer), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkGestureSingle *drag = add(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);

    GtkEventController *scroll =
        add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);

    GtkGesture *pinch = add(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
}
