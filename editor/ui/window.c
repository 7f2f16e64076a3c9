#include "editor/ui/window.h"

#include "editor/ui/actions.h"
#include "editor/ui/file_flow.h"
#include "editor/ui/layout.h"
#include "editor/ui/level_menu.h"
#include "editor/ui/map/minimap.h"
#include "editor/ui/notice.h"
#include "editor/ui/palette.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/recent.h"
#include "editor/ui/status_bar.h"
#include "editor/ui/thumbnails.h"
#include "editor/ui/tool_bar.h"
#include "editor/ui/tool_strip.h"
#include "editor/ui/waiting.h"
#include "editor/ui/widgets.h"

struct _RmWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkWidget *undo, *redo, *workspace;
    GtkSpinner *spinner;
    GtkBox *palette, *tool_strip, *tool_bar, *side;
    GtkStack *pages;
    GtkOverlay *over_map;
    RmCanvas *canvas;
    RmStatusBar *status_bar;
    GMenu *recent_menu;
    GtkMenuButton *levels;

    RmDesk desk;
    RmChecker *checker;
    RmWorker *worker;
    RmThumbnails *thumbnails;
    RmNotice *notice; /* NULL once the window is closed */
    guint status_update, refresh;
    int busy;
};

G_DEFINE_FINAL_TYPE(RmWindow, rm_window, ADW_TYPE_APPLICATION_WINDOW)

static guint refresh_signal;

RmCanvas *rm_window_canvas(RmWindow *self)
{
    return self->canvas;
}

RmChecker *rm_window_checker(RmWindow *self)
{
    return self->checker;
}

RmDesk rm_window_view(RmWindow *self)
{
    return self->desk;
}

RmDesk rm_window_desk(RmWindow *self)
{
    if (self->desk.document)
        rm_canvas_finish_gesture(self->canvas);
    return self->desk;
}

void rm_window_work(RmWindow *self, RmJob job)
{
    rm_worker_run(self->worker, rm_window_desk(self), job);
}

GdkPaintable *rm_window_thumbnail(RmWindow *self, RmSlot slot)
{
    return rm_thumbnails_get(self->thumbnails, slot);
}

void rm_window_show_page(RmWindow *self, const char *name)
{
    gtk_widget_set_visible(GTK_WIDGET(self->side), TRUE);
    gtk_stack_set_visible_child_name(self->pages, name);
    /* The keyboard goes to a row, so the rows must be up to date. */
    g_signal_emit(self, refresh_signal, 0);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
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
    if (self->notice)
        rm_notice_show(self->notice, text);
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
    rm_status_bar_update(self->status_bar, self->canvas, self->desk.document, self->checker);
    return G_SOURCE_REMOVE;
}

/* Once for many changes, and never in the middle of GTK's layout. */
static void queue_status(RmWindow *self)
{
    if (!self->status_update && self->desk.document)
        self->status_update = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_status, self, NULL);
}

static void update_step(RmWindow *self, const RmStep *step, GtkWidget *button)
{
    gboolean undoes = button == self->undo;
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), undoes ? "undo" : "redo")),
        step != NULL);
    g_autofree char *tip =
        step ? g_strdup_printf(undoes ? _("Undo %s (Ctrl+Z)") : _("Redo %s (Ctrl+Shift+Z)"),
                               step->name)
             : g_strdup(undoes ? _("Nothing to Undo") : _("Nothing to Redo"));
    if (g_strcmp0(tip, gtk_widget_get_tooltip_text(button)) != 0)
        rm_named(button, tip, tip);
}

static gboolean refresh(void *data)
{
    RmWindow *self = data;
    self->refresh = 0;
    g_signal_emit(self, refresh_signal, 0);
    return G_SOURCE_REMOVE;
}

static void queue_refresh(RmWindow *self)
{
    if (!self->refresh && self->desk.document)
        self->refresh = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, self, NULL);
}

static void on_document_changed(RmWindow *self)
{
    RmDocument *document = self->desk.document;
    const RmProject *project = rm_document_project(document);
    g_autofree char *title =
        g_strconcat(rm_document_is_modified(document) ? "• " : "", project->title, NULL);
    g_autofree char *window_title = g_strdup_printf(_("%s – Raymason"), title);
    g_autofree char *place =
        project->saved ? rm_recent_short_path(rm_project_address(project)) : NULL;
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, place ? place : _("Not saved yet"));
    if (g_strcmp0(window_title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), window_title);
    const RmHistory *history = rm_document_history(document);
    update_step(self, rm_history_step(history, rm_history_position(history) - 1), self->undo);
    update_step(self, rm_history_step(history, rm_history_position(history)), self->redo);
    queue_refresh(self);
}

static void on_notice(RmWindow *self)
{
    const RmRegion *marked = rm_toolbox_marked(self->desk.toolbox);
    rm_window_notify(self, rm_toolbox_notice(self->desk.toolbox));
    if (marked &&
        !rm_rects_overlap(marked->bounds, rm_viewport_visible(rm_canvas_get_view(self->canvas))))
        rm_canvas_reveal(self->canvas, marked->bounds, FALSE);
}

static void release_document(RmWindow *self)
{
    if (self->desk.document) {
        rm_worker_cancel(self->worker);
        g_signal_handlers_disconnect_by_data(self->desk.document, self);
        g_signal_handlers_disconnect_by_data(self->checker, self);
    }
    g_clear_object(&self->desk.document);
    g_clear_object(&self->checker);
}

void rm_window_set_document(RmWindow *self, RmDocument *document)
{
    release_document(self);
    self->desk.document = g_object_ref(document);
    self->checker = rm_checker_new(document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(self->checker, "changed", G_CALLBACK(queue_refresh), self);
    rm_canvas_show(self->canvas, self->desk, self->checker, self->worker);
    rm_toolbox_tell(self->desk.toolbox, NULL, NULL);
    rm_thumbnails_load(self->thumbnails, rm_document_project(document)->folder);
    on_document_changed(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* The designer may have been in a text editor or a paint program. */
static void on_activated(RmWindow *self)
{
    if (!self->desk.document || !gtk_window_is_active(GTK_WINDOW(self)))
        return;
    g_autoptr(GError) error = NULL;
    if (!rm_document_refresh_settings(self->desk.document, &error))
        rm_window_notify(self, error->message);
    rm_thumbnails_load(self->thumbnails, rm_document_project(self->desk.document)->folder);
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
    RmWindow *self = RM_WINDOW(window);
    rm_layout_save(window, self->pages);
    rm_flow_close(self);
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    RmWindow *self = RM_WINDOW(object);
    release_document(self);
    g_clear_handle_id(&self->status_update, g_source_remove);
    g_clear_handle_id(&self->refresh, g_source_remove);
    self->notice = NULL;
    G_OBJECT_CLASS(rm_window_parent_class)->dispose(object);
    g_clear_object(&self->desk.toolbox);
    g_clear_object(&self->thumbnails);
    g_clear_object(&self->worker);
}

static void rm_window_class_init(RmWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    refresh_signal = rm_signal_new(klass, "refresh");
    g_type_ensure(RM_TYPE_CANVAS);
    g_type_ensure(RM_TYPE_STATUS_BAR);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/raymason/Editor/window.ui");
#define BIND(child) gtk_widget_class_bind_template_child(widget_class, RmWindow, child)
    BIND(title);
    BIND(undo);
    BIND(redo);
    BIND(workspace);
    BIND(spinner);
    BIND(palette);
    BIND(tool_strip);
    BIND(tool_bar);
    BIND(side);
    BIND(pages);
    BIND(over_map);
    BIND(canvas);
    BIND(status_bar);
    BIND(recent_menu);
    BIND(levels);
    gtk_widget_class_bind_template_callback(widget_class, queue_status);
}

static void rm_window_init(RmWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rm_name_by_tooltips(GTK_WIDGET(self));
    self->notice = rm_notice_add_to(self->over_map);
    self->desk.toolbox = rm_toolbox_new();
    self->thumbnails = rm_thumbnails_new();
    self->worker = rm_worker_new();
    rm_waiting_attach(self, self->worker);
    rm_actions_add_to(self, GTK_WIDGET(self->side));
    rm_palette_fill(self->palette);
    rm_tool_strip_fill(self->tool_strip, self);
    rm_tool_bar_fill(self->tool_bar, self);
    rm_level_menu_attach(self->levels, self);
    gtk_box_prepend(self->side, rm_minimap_new(self->canvas));
    rm_areas_panel_add(self->pages, self);
    rm_checks_panel_add(self->pages, self);
    rm_history_panel_add(self->pages, self);
    rm_recent_keep_menu(self->recent_menu);
    rm_layout_restore(GTK_WINDOW(self), self->pages);

    g_signal_connect_object(self->desk.toolbox, "changed", G_CALLBACK(queue_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->desk.toolbox, "notice", G_CALLBACK(on_notice), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->thumbnails, "changed", G_CALLBACK(queue_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(queue_refresh), self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activated), NULL);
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
