#include "editor/ui/map/canvas_private.h"

#include "editor/tools/areas.h"

G_DEFINE_FINAL_TYPE(RmCanvas, rm_canvas, GTK_TYPE_WIDGET)

enum {
    FLASH_MILLISECONDS = 900,
    READABLE_ZOOM = 12,
};

static const struct {
    const char *name;
    glong offset;
} switches[] = {
    {"grid", G_STRUCT_OFFSET(RmCanvas, style.grid)},
    {"raw-colours", G_STRUCT_OFFSET(RmCanvas, style.raw_colours)},
    {"labels", G_STRUCT_OFFSET(RmCanvas, style.labels)},
    {"roofs", G_STRUCT_OFFSET(RmCanvas, roofs)},
};

static guint view_changed_signal, painted_signal;

void rm_canvas_repaint(RmCanvas *self)
{
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, view_changed_signal, 0);
}

void rm_canvas_emit_painted(RmCanvas *self)
{
    g_signal_emit(self, painted_signal, 0);
}

void rm_canvas_pointer_moved(RmCanvas *self)
{
    RmPoint cell;
    RmTool tool = rm_toolbox_tool(self->desk.toolbox);
    gboolean shows_click = tool == RM_TOOL_FILL || tool == RM_TOOL_REPLACE || tool == RM_TOOL_PASTE;
    gboolean previews = rm_canvas_get_hovered_cell(self, &cell) && shows_click && !self->gesture &&
                        !self->panning && !rm_worker_is_busy(self->worker);
    if (previews || self->hover || self->gesture)
        rm_canvas_repaint(self);
    if (!previews)
        g_clear_pointer(&self->hover, rm_gesture_free);
    else if (self->hover)
        rm_gesture_move(self->hover, cell);
    else
        self->hover = rm_gesture_begin(self->desk, tool, cell, RM_COMBINE_REPLACE);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, view_changed_signal, 0);
}

/* After any change that the preview of a click depends on. */
static void start_afresh(RmCanvas *self)
{
    g_clear_pointer(&self->hover, rm_gesture_free);
    rm_canvas_repaint(self);
    rm_canvas_pointer_moved(self);
}

static void view_moved(RmCanvas *self)
{
    self->fitted = FALSE;
    start_afresh(self);
}

void rm_canvas_pan(RmCanvas *self, double dx, double dy)
{
    rm_viewport_pan(&self->view, dx, dy);
    view_moved(self);
}

void rm_canvas_zoom(RmCanvas *self, int steps)
{
    double x = self->hovering ? self->pointer_x : self->view.width / 2.0;
    double y = self->hovering ? self->pointer_y : self->view.height / 2.0;
    rm_viewport_zoom(&self->view, steps,
                     self->by_keys ? rm_viewport_x_of(&self->view, self->cursor.x) : x,
                     self->by_keys ? rm_viewport_y_of(&self->view, self->cursor.y) : y);
    view_moved(self);
}

void rm_canvas_fit(RmCanvas *self)
{
    self->fitted = TRUE;
    rm_viewport_fit(&self->view, rm_content_bounds(rm_document_grid(self->desk.document)));
    start_afresh(self);
}

void rm_canvas_centre_on(RmCanvas *self, double x, double y)
{
    rm_viewport_centre_on(&self->view, CLAMP(x, 0, self->view.map_width),
                          CLAMP(y, 0, self->view.map_height));
    view_moved(self);
}

static gboolean end_flash(void *data)
{
    RmCanvas *self = data;
    self->flash_end = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

void rm_canvas_reveal(RmCanvas *self, RmRect cells, gboolean closely)
{
    cells = rm_rect_intersection(cells, rm_grid_bounds(rm_document_grid(self->desk.document)));
    if (cells.width == 0)
        return;
    gboolean zooms = closely && rm_canvas_get_zoom(self) < READABLE_ZOOM;
    if (zooms)
        rm_viewport_fit(&self->view,
                        rm_rect_grown(cells, MAX(cells.width, cells.height) < 8 ? 12 : 2));
    if (rm_viewport_reveal(&self->view, cells) || zooms)
        view_moved(self);
    if (closely)
        self->cursor = (RmPoint){cells.x + cells.width / 2, cells.y + cells.height / 2};
    self->flashed = cells;
    g_clear_handle_id(&self->flash_end, g_source_remove);
    self->flash_end = g_timeout_add(FLASH_MILLISECONDS, end_flash, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

double rm_canvas_get_zoom(RmCanvas *self)
{
    return self->view.zoom / self->style.scale;
}

const RmViewport *rm_canvas_get_view(RmCanvas *self)
{
    return &self->view;
}

const RmOverview *rm_canvas_get_overview(RmCanvas *self)
{
    return self->overview->levels[0] ? self->overview : NULL;
}

gboolean rm_canvas_get_hovered_cell(RmCanvas *self, RmPoint *cell)
{
    *cell = self->by_keys ? self->cursor
                          : rm_viewport_cell_at(&self->view, self->pointer_x, self->pointer_y);
    return (self->hovering || self->by_keys) &&
           rm_grid_contains(rm_document_grid(self->desk.document), cell->x, cell->y);
}

RmRect rm_canvas_get_extent(RmCanvas *self)
{
    return self->gesture ? self->extent : (RmRect){0};
}

void rm_canvas_begin_gesture(RmCanvas *self, RmTool tool, RmPoint at, RmCombine combine)
{
    rm_canvas_finish_gesture(self);
    rm_toolbox_tell(self->desk.toolbox, NULL, NULL);
    self->gesture = rm_gesture_begin(self->desk, tool, at, combine);
    self->extent = (RmRect){0};
    start_afresh(self);
}

static void apply_gesture(RmDesk desk, RmJob *job)
{
    rm_gesture_apply(job->data, desk);
}

void rm_canvas_end_gesture(RmCanvas *self)
{
    if (!self->gesture)
        return;
    rm_worker_run(self->worker, self->desk,
                  (RmJob){apply_gesture, .data = g_steal_pointer(&self->gesture),
                          (GDestroyNotify)rm_gesture_free});
}

void rm_canvas_finish_gesture(RmCanvas *self)
{
    rm_canvas_end_gesture(self);
    rm_worker_finish(self->worker);
}

void rm_canvas_cancel_gesture(RmCanvas *self)
{
    g_clear_pointer(&self->gesture, rm_gesture_free);
    start_afresh(self);
}

void rm_canvas_escape(RmCanvas *self)
{
    RmToolbox *toolbox = self->desk.toolbox;
    rm_toolbox_tell(toolbox, NULL, NULL);
    if (self->gesture)
        rm_canvas_cancel_gesture(self);
    else if (rm_toolbox_clip(toolbox))
        rm_toolbox_drop_clip(toolbox);
    else
        rm_toolbox_select(toolbox, NULL);
}

static void on_document_changed(RmCanvas *self)
{
    const RmGrid *grid = rm_document_grid(self->desk.document);
    const char *name = rm_document_sheet(self->desk.document)->name;
    gboolean is_another = g_strcmp0(self->map_shown, name) != 0 ||
                          grid->width != self->view.map_width ||
                          grid->height != self->view.map_height;
    if (is_another) {
        g_clear_pointer(&self->gesture, rm_gesture_free);
        gboolean is_another_level = g_strcmp0(self->map_shown, name) != 0;
        g_free(self->map_shown);
        self->map_shown = g_strdup(name);
        self->view.map_width = grid->width;
        self->view.map_height = grid->height;
        self->cursor = RM_NO_CELL;
        self->by_keys = FALSE;
        rm_toolbox_select(self->desk.toolbox, NULL);
        if (is_another_level)
            rm_area_choose_first(self->desk);
        rm_canvas_fit(self);
    }
    start_afresh(self);
}

static void on_travelled(RmCanvas *self)
{
    rm_toolbox_select(self->desk.toolbox, NULL);
    rm_toolbox_tell(self->desk.toolbox, NULL, NULL);
    rm_canvas_reveal(self, rm_document_travelled_place(self->desk.document), FALSE);
}

static void on_toolbox_changed(RmCanvas *self)
{
    rm_canvas_update_cursor(self);
    start_afresh(self);
}

/* The preview stays on screen for as long as its edit takes. */
static void on_worker_changed(RmCanvas *self)
{
    if (!rm_worker_is_busy(self->worker))
        start_afresh(self);
}

static void release_document(RmCanvas *self)
{
    g_clear_pointer(&self->gesture, rm_gesture_free);
    g_clear_pointer(&self->hover, rm_gesture_free);
    g_clear_pointer(&self->map_shown, g_free);
    if (self->desk.document) {
        g_signal_handlers_disconnect_by_data(self->desk.document, self);
        g_signal_handlers_disconnect_by_data(self->desk.toolbox, self);
        g_signal_handlers_disconnect_by_data(self->checker, self);
        g_signal_handlers_disconnect_by_data(self->worker, self);
    }
    g_clear_object(&self->desk.document);
    g_clear_object(&self->desk.toolbox);
    g_clear_object(&self->checker);
    g_clear_object(&self->worker);
}

void rm_canvas_show(RmCanvas *self, RmDesk desk, RmChecker *checker, RmWorker *worker)
{
    release_document(self);
    self->desk = (RmDesk){g_object_ref(desk.document), g_object_ref(desk.toolbox)};
    self->checker = g_object_ref(checker);
    self->worker = g_object_ref(worker);
    g_signal_connect_swapped(worker, "changed", G_CALLBACK(on_worker_changed), self);
    g_signal_connect_swapped(desk.document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(desk.document, "travelled", G_CALLBACK(on_travelled), self);
    g_signal_connect_swapped(desk.toolbox, "changed", G_CALLBACK(on_toolbox_changed), self);
    g_signal_connect_swapped(desk.toolbox, "notice", G_CALLBACK(rm_canvas_repaint), self);
    g_signal_connect_swapped(checker, "changed", G_CALLBACK(rm_canvas_repaint), self);
    rm_canvas_update_cursor(self);
    on_document_changed(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RmCanvas *self = RM_CANVAS(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    if (width * scale == self->view.width && height * scale == self->view.height)
        return;
    self->style.scale = scale;
    rm_viewport_resize(&self->view, width * scale, height * scale);
    if (self->fitted)
        rm_canvas_fit(self);
    else
        rm_canvas_repaint(self);
}

static void get_property(GObject *object, guint property, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, G_STRUCT_MEMBER(gboolean, object, switches[property - 1].offset));
}

static void set_property(GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
    G_STRUCT_MEMBER(gboolean, object, switches[property - 1].offset) = g_value_get_boolean(value);
    rm_canvas_repaint(RM_CANVAS(object));
}

static void dispose(GObject *object)
{
    RmCanvas *self = RM_CANVAS(object);
    release_document(self);
    g_clear_handle_id(&self->catching_up, g_source_remove);
    g_clear_handle_id(&self->flash_end, g_source_remove);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_pointer(&self->painter, rm_painter_free);
    g_clear_pointer(&self->overview, rm_overview_free);
    G_OBJECT_CLASS(rm_canvas_parent_class)->dispose(object);
}

static void rm_canvas_class_init(RmCanvasClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->dispose = dispose;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    GTK_WIDGET_CLASS(klass)->snapshot = rm_canvas_snapshot;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        g_object_class_install_property(
            object_class, i + 1,
            g_param_spec_boolean(switches[i].name, NULL, NULL, FALSE, G_PARAM_READWRITE));
    view_changed_signal = rm_signal_new(klass, "view-changed");
    painted_signal = rm_signal_new(klass, "painted");
}

static void rm_canvas_init(RmCanvas *self)
{
    self->painter = rm_painter_new();
    self->overview = rm_overview_new();
    self->view.zoom = 1;
    self->style = (RmMapStyle){.grid = TRUE, .labels = TRUE, .scale = 1};
    self->roofs = TRUE;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    rm_canvas_add_pointer_controllers(self);
    rm_canvas_add_key_controllers(self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(rm_canvas_repaint), self, G_CONNECT_SWAPPED);
}
