#include "editor/ui/waiting.h"

enum {
    /* Until then, further input waits its turn instead. */
    PATIENCE_MILLISECONDS = 150
};

typedef struct {
    RmWindow *window;
    RmWorker *worker;
    guint timeout;
    gboolean shown;
} Waiting;

static void waiting_free(void *data)
{
    Waiting *self = data;
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_free(self);
}

static void show(Waiting *self, gboolean shown)
{
    if (shown == self->shown)
        return;
    self->shown = shown;
    rm_window_set_busy(self->window, shown);
    gtk_widget_set_can_target(
        adw_application_window_get_content(ADW_APPLICATION_WINDOW(self->window)), !shown);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->window), shown ? "wait" : NULL);
    rm_window_notify(self->window, shown ? _("Working… Escape cancels")
                                         : rm_toolbox_notice(rm_window_view(self->window).toolbox));
}

static gboolean lose_patience(void *data)
{
    Waiting *self = data;
    self->timeout = 0;
    show(self, TRUE);
    return G_SOURCE_REMOVE;
}

static void on_changed(Waiting *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (rm_worker_is_busy(self->worker))
        self->timeout = g_timeout_add(PATIENCE_MILLISECONDS, lose_patience, self);
    else
        show(self, FALSE);
}

static gboolean on_key(Waiting *self, guint key)
{
    gboolean cancels = key == GDK_KEY_Escape && rm_worker_is_busy(self->worker);
    if (cancels)
        rm_worker_cancel(self->worker);
    return cancels || self->shown;
}

void rm_waiting_attach(RmWindow *window, RmWorker *worker)
{
    Waiting *self = g_new(Waiting, 1);
    *self = (Waiting){window, worker};
    g_object_set_data_full(G_OBJECT(window), "waiting", self, waiting_free);
    g_signal_connect_swapped(worker, "changed", G_CALLBACK(on_changed), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
