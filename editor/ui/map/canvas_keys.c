/* The arrow keys move a cursor that stands in for the pointer. Enter clicks, and Shift drags. */
#include "editor/ui/map/canvas_private.h"

#include "editor/tools/selection.h"

enum {
    LONG_STEP = 8
};

static void hold_space(RmCanvas *self, gboolean held)
{
    self->space_held = held;
    if (self->desk.document)
        rm_canvas_update_cursor(self);
}

/* It begins where the pointer is, or where it last was, or else in the middle of the view. */
static void take_up_cursor(RmCanvas *self)
{
    RmPoint cell;
    RmRect visible = rm_viewport_visible(&self->view);
    if (rm_canvas_get_hovered_cell(self, &cell))
        self->cursor = cell;
    if (!rm_rects_overlap(visible, rm_rect_of_cell(self->cursor)))
        self->cursor = (RmPoint){visible.x + visible.width / 2, visible.y + visible.height / 2};
    self->by_keys = TRUE;
}

static void press(RmCanvas *self)
{
    rm_canvas_begin_gesture(self, rm_toolbox_tool(self->desk.toolbox), self->cursor,
                            RM_COMBINE_REPLACE);
}

static void move_cursor(RmCanvas *self, RmPoint step, gboolean dragging)
{
    take_up_cursor(self);
    if (dragging && !self->gesture)
        press(self);
    self->cursor = (RmPoint){CLAMP(self->cursor.x + step.x, 0, self->view.map_width - 1),
                             CLAMP(self->cursor.y + step.y, 0, self->view.map_height - 1)};
    if (self->gesture)
        rm_gesture_move(self->gesture, self->cursor);
    if (rm_viewport_reveal(&self->view, rm_rect_of_cell(self->cursor)))
        rm_canvas_pan(self, 0, 0);
    rm_canvas_pointer_moved(self);
}

static void nudge(RmDesk desk, RmJob *job)
{
    rm_selection_move(desk, (RmPoint){job->numbers[0], job->numbers[1]});
}

static gboolean on_key_pressed(RmCanvas *self, guint key, guint code, GdkModifierType keys)
{
    int length = keys & GDK_CONTROL_MASK ? LONG_STEP : 1;
    RmPoint step = {length * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
                    length * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up))};
    if (self->gesture && !self->by_keys && key != GDK_KEY_space)
        return step.x || step.y;
    if ((step.x || step.y) && keys & GDK_ALT_MASK) {
        rm_canvas_end_gesture(self);
        rm_worker_run(self->worker, self->desk, (RmJob){nudge, {step.x, step.y}});
    } else if (step.x || step.y) {
        move_cursor(self, step, keys & GDK_SHIFT_MASK);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        take_up_cursor(self);
        if (!self->gesture)
            press(self);
        rm_canvas_end_gesture(self);
    } else if (key == GDK_KEY_space) {
        hold_space(self, TRUE);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void on_key_released(RmCanvas *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space(self, FALSE);
    else if (self->by_keys && (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R))
        rm_canvas_end_gesture(self);
}

static void on_focus_lost(RmCanvas *self)
{
    hold_space(self, FALSE);
    if (self->desk.document && self->by_keys)
        rm_canvas_end_gesture(self);
}

void rm_canvas_add_key_controllers(RmCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_lost), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
