#include "editor/ui/map/canvas_private.h"

#include "editor/model/cells.h"

G_DEFINE_FINAL_TYPE(RmCanvas, rm_canvas, GTK_TYPE_WIDGET)

enum {
    PROPERTY_GRID = 1,
    PROPERTY_RAW_COLOURS,
};

enum {
    LIGHT_BACKDROP = 0xDEDDDA,
    DARK_BACKDROP = 0x18191C,
    SMALLEST_OUTLINE = 5,
};

static guint view_changed_signal, notice_signal;

void rm_canvas_pointer_moved(RmCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, view_changed_signal, 0);
}

static void repaint(RmCanvas *self)
{
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    rm_canvas_pointer_moved(self);
}

void rm_canvas_pan(RmCanvas *self, double dx, double dy)
{
    self->fitted = FALSE;
    rm_viewport_pan(&self->view, dx, dy);
    repaint(self);
}

void rm_canvas_zoom(RmCanvas *self, int steps)
{
    self->fitted = FALSE;
    rm_viewport_zoom(&self->view, steps, self->hovering ? self->pointer_x : self->view.width / 2.0,
                     self->hovering ? self->pointer_y : self->view.height / 2.0);
    repaint(self);
}

void rm_canvas_fit(RmCanvas *self)
{
    self->fitted = TRUE;
    rm_viewport_fit(&self->view, rm_content_bounds(rm_document_grid(self->document)));
    repaint(self);
}

double rm_canvas_get_zoom(RmCanvas *self)
{
    return self->view.zoom / self->style.scale;
}

gboolean rm_canvas_get_hovered_cell(RmCanvas *self, RmPoint *cell)
{
    *cell = rm_viewport_cell_at(&self->view, self->pointer_x, self->pointer_y);
    return self->hovering && rm_grid_contains(rm_document_grid(self->document), cell->x, cell->y);
}

void rm_canvas_finish_stroke(RmCanvas *self)
{
    g_autofree char *notice = self->stroke ? rm_stroke_end(g_steal_pointer(&self->stroke)) : NULL;
    if (notice)
        g_signal_emit(self, notice_signal, 0, notice);
}

static void release_document(RmCanvas *self)
{
    g_clear_pointer(&self->stroke, rm_stroke_cancel);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(self->toolbox, self);
    }
    g_clear_object(&self->document);
    g_clear_object(&self->toolbox);
    g_clear_pointer(&self->overview, rm_overview_free);
}

void rm_canvas_show(RmCanvas *self, RmDocument *document, RmOverview *overview, RmToolbox *toolbox)
{
    release_document(self);
    self->document = g_object_ref(document);
    self->toolbox = g_object_ref(toolbox);
    self->overview = overview;
    g_signal_connect_swapped(document, "changed", G_CALLBACK(repaint), self);
    g_signal_connect_swapped(toolbox, "changed", G_CALLBACK(rm_canvas_update_cursor), self);
    self->view.map_width = rm_document_grid(document)->width;
    self->view.map_height = rm_document_grid(document)->height;
    rm_canvas_update_cursor(self);
    rm_canvas_fit(self);
}

static GskRenderNode *paint(RmCanvas *self)
{
    const RmViewport *view = &self->view;
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, view->width);
    gsize size = (gsize)stride * view->height;
    unsigned char *pixels = g_malloc(size);
    cairo_surface_t *image = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32,
                                                                 view->width, view->height, stride);
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    self->style.backdrop = dark ? DARK_BACKDROP : LIGHT_BACKDROP;
    rm_overview_follow(self->overview, rm_document_grid(self->document));
    self->style.level = rm_project_level(rm_document_project(self->document));
    rm_painter_draw(self->painter, image, self->overview, view, self->style);
    cairo_surface_destroy(image);

    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, size);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(view->width, view->height, GDK_MEMORY_DEFAULT, bytes, (gsize)stride);
    GtkWidget *widget = GTK_WIDGET(self);
    return gsk_texture_node_new(texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                    (float)gtk_widget_get_height(widget)));
}

static void outline(GtkSnapshot *snapshot, const graphene_rect_t *rect, float shade)
{
    GskRoundedRect border;
    gsk_rounded_rect_init_from_rect(&border, rect, 0);
    GdkRGBA colour = {shade, shade, shade, 0.9F};
    gtk_snapshot_append_border(snapshot, &border, (float[]){1, 1, 1, 1},
                               (GdkRGBA[]){colour, colour, colour, colour});
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RmCanvas *self = RM_CANVAS(widget);
    if (self->view.width == 0 || self->view.height == 0)
        return;
    if (!self->picture)
        self->picture = paint(self);
    gtk_snapshot_append_node(snapshot, self->picture);

    RmPoint cell;
    if (self->panning || !rm_canvas_get_hovered_cell(self, &cell) ||
        rm_canvas_get_zoom(self) < SMALLEST_OUTLINE)
        return;
    float scale = (float)self->style.scale;
    float size = (float)rm_canvas_get_zoom(self);
    graphene_rect_t rect =
        GRAPHENE_RECT_INIT((float)rm_viewport_x_of(&self->view, cell.x) / scale,
                           (float)rm_viewport_y_of(&self->view, cell.y) / scale, size, size);
    outline(snapshot, &rect, 1);
    outline(snapshot, graphene_rect_inset(&rect, -1, -1), 0);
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
        repaint(self);
}

static gboolean *flag_of(GObject *object, guint property)
{
    RmMapStyle *style = &RM_CANVAS(object)->style;
    return property == PROPERTY_GRID ? &style->grid : &style->raw_colours;
}

static void get_property(GObject *object, guint property, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, *flag_of(object, property));
}

static void set_property(GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
    *flag_of(object, property) = g_value_get_boolean(value);
    repaint(RM_CANVAS(object));
}

static void dispose(GObject *object)
{
    RmCanvas *self = RM_CANVAS(object);
    release_document(self);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_pointer(&self->painter, rm_painter_free);
    G_OBJECT_CLASS(rm_canvas_parent_class)->dispose(object);
}

static void rm_canvas_class_init(RmCanvasClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->dispose = dispose;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;

    g_object_class_install_property(
        object_class, PROPERTY_GRID,
        g_param_spec_boolean("grid", NULL, NULL, TRUE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROPERTY_RAW_COLOURS,
        g_param_spec_boolean("raw-colours", NULL, NULL, FALSE, G_PARAM_READWRITE));
    view_changed_signal = g_signal_new("view-changed", RM_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", RM_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void rm_canvas_init(RmCanvas *self)
{
    self->painter = rm_painter_new();
    self->view.zoom = 1;
    self->style = (RmMapStyle){.grid = TRUE, .scale = 1};
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    rm_canvas_add_controllers(self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(repaint),
                            self, G_CONNECT_SWAPPED);
}
