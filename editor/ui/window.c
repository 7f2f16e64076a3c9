#include "editor/ui/window.h"

#include "editor/ui/actions.h"
#include "editor/ui/file_flow.h"
#include "editor/ui/level_menu.h"
#include "editor/ui/palette.h"
#include "editor/ui/recent.h"
#include "editor/ui/status_bar.h"
#include "editor/ui/tool_bar.h"

struct _RmWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkWidget *undo, *redo, *workspace;
    GtkSpinner *spinner;
    GtkBox *palette;
    RmToolBar *tool_bar;
    AdwToastOverlay *toasts;
    RmCanvas *canvas;
    RmStatusBar *status_bar;
    GMenu *recent_menu;
    GtkMenuButton *levels;

    RmDocument *document;
    RmProject *project_shown;
    RmToolbox *toolbox;
    AdwToast *toast; /* weak */
    guint status_update;
    int busy;
};

G_DEFINE_FINAL_TYPE(RmWindow, rm_window, ADW_TYPE_APPLICATION_WINDOW)

RmCanvas *rm_window_canvas(RmWindow *self)
{
    return self->canvas;
}

RmToolbox *rm_window_toolbox(RmWindow *self)
{
    return self->toolbox;
}

RmDocument *rm_window_document(RmWindow *self)
{
    if (self->document)
        rm_canvas_finish_stroke(self->canvas);
    return self->document;
}

void rm_window_set_busy(RmWindow *self, gboolean busy)
{
    self->busy += busy ? 1 : -1;
    gtk_spinner_set_spinning(self->spinner, self->busy > 0);
}

void rm_window_set_loading(RmWindow *self, gboolean loading)
{
    rm_window_set_busy(self, loading);
    gtk_widget_set_can_target(self->workspace, !loading);
    gtk_widget_set_opacity(GTK_WIDGET(self->canvas), loading ? 0 : 1);
}

void rm_window_notify(RmWindow *self, const char *text)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "margin-start", 6, NULL);
    AdwToast *toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", 4, NULL);
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

AdwMessageDialog *rm_window_alert(RmWindow *self, const char *heading, const char *body)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

static gboolean update_status(void *data)
{
    RmWindow *self = data;
    self->status_update = 0;
    rm_status_bar_update(self->status_bar, self->canvas, self->document);
    return G_SOURCE_REMOVE;
}

/* Once for many changes, and never in the middle of GTK's layout. */
static void queue_status(RmWindow *self)
{
    if (!self->status_update && self->document)
        self->status_update = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_status, self, NULL);
}

static void update_step(RmWindow *self, RmDirection direction, const char *action,
                        GtkWidget *button)
{
    const char *step = rm_document_next_step(self->document, direction);
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), step != NULL);
    g_autofree char *tip =
        step ? g_strdup_printf(
                   direction == RM_UNDO ? _("Undo %s (Ctrl+Z)") : _("Redo %s (Ctrl+Shift+Z)"), step)
             : g_strdup(direction == RM_UNDO ? _("Nothing to Undo") : _("Nothing to Redo"));
    if (g_strcmp0(tip, gtk_widget_get_tooltip_text(button)) != 0)
        gtk_widget_set_tooltip_text(button, tip);
}

static void set_state(RmWindow *self, const char *action, int value)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)),
        g_variant_new_int32(value));
}

static void on_document_changed(RmWindow *self)
{
    RmProject *project = rm_document_project(self->document);
    if (project != self->project_shown) {
        g_clear_pointer(&self->project_shown, rm_project_unref);
        self->project_shown = rm_project_ref(project);
        rm_level_menu_fill(self->levels, project);
        set_state(self, "level", project->level);
    }
    g_autofree char *title =
        g_strconcat(rm_document_is_modified(self->document) ? "• " : "", project->title, NULL);
    g_autofree char *window_title = g_strdup_printf(_("%s – Raymason"), title);
    g_autofree char *place = project->map_path ? rm_recent_short_path(project->map_path) : NULL;
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, place ? place : _("Not saved yet"));
    if (g_strcmp0(window_title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), window_title);
    update_step(self, RM_UNDO, "undo", self->undo);
    update_step(self, RM_REDO, "redo", self->redo);
}

static void on_toolbox_changed(RmWindow *self)
{
    RmTool tool = rm_toolbox_tool(self->toolbox);
    set_state(self, "tool", tool);
    set_state(self, "brush",
              tool == RM_TOOL_PENCIL ? rm_meaning_of(rm_toolbox_brush(self->toolbox).colour).code
                                     : -1);
    rm_tool_bar_update(self->tool_bar, self->toolbox, rm_document_project(self->document));
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void release_document(RmWindow *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
}

void rm_window_set_document(RmWindow *self, RmDocument *document, RmOverview *overview)
{
    release_document(self);
    self->document = g_object_ref(document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    rm_canvas_show(self->canvas, document, overview, self->toolbox);
    on_document_changed(self);
    on_toolbox_changed(self);
}

static gboolean on_drop(RmWindow *self, const GValue *value)
{
    const char *path = g_file_peek_path(g_value_get_object(value));
    if (path)
        rm_flow_open_path(self, path);
    return path != NULL;
}

static gboolean close_request(GtkWindow *window)
{
    rm_flow_close(RM_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    RmWindow *self = RM_WINDOW(object);
    release_document(self);
    g_clear_handle_id(&self->status_update, g_source_remove);
    g_clear_weak_pointer(&self->toast);
    g_clear_pointer(&self->project_shown, rm_project_unref);
    G_OBJECT_CLASS(rm_window_parent_class)->dispose(object);
    g_clear_object(&self->toolbox);
}

static void rm_window_class_init(RmWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_type_ensure(RM_TYPE_CANVAS);
    g_type_ensure(RM_TYPE_STATUS_BAR);
    g_type_ensure(RM_TYPE_TOOL_BAR);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/raymason/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, RmWindow, title);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, spinner);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, palette);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, status_bar);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, RmWindow, levels);
    gtk_widget_class_bind_template_callback(widget_class, queue_status);
    gtk_widget_class_bind_template_callback(widget_class, rm_window_notify);
}

static void rm_window_init(RmWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->toolbox = rm_toolbox_new();
    rm_actions_add_to(self);
    rm_palette_fill(self->palette);
    rm_recent_keep_menu(self->recent_menu);
    g_signal_connect_object(self->toolbox, "changed", G_CALLBACK(on_toolbox_changed), self,
                            G_CONNECT_SWAPPED);

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}

RmWindow *rm_window_new(GtkApplication *application)
{
    RmWindow *self = g_object_new(RM_TYPE_WINDOW, "application", application, NULL);
    rm_flow_new_empty(self);
    return self;
}
