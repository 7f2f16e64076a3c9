#include "editor/ui/map/minimap.h"

#include "editor/model/cells.h"
#include "editor/ui/widgets.h"
#include "editor/view/drawing.h"

#include <math.h>

enum {
    HEIGHT = 132
};

typedef struct {
    GtkWidget *area;
    RmCanvas *canvas;
    RmPainter *painter;
    RmViewport view;
    RmGrid *shown;
    gboolean was_complete;
    RmColour backdrop;
    cairo_surface_t *picture;
    guint redraw;
} Minimap;

static void minimap_free(void *data)
{
    Minimap *self = data;
    g_clear_handle_id(&self->redraw, g_source_remove);
    rm_painter_free(self->painter);
    rm_grid_free(self->shown);
    cairo_surface_destroy(self->picture);
    g_free(self);
}

static gboolean is_up_to_date(const Minimap *self, const RmGrid *grid, int width, int height)
{
    gboolean same = self->shown && self->was_complete && self->backdrop == rm_canvas_backdrop() &&
                    self->view.width == width && self->view.height == height &&
                    rm_grid_same_size(self->shown, grid);
    for (int chunk = 0; same && chunk < rm_grid_chunk_count(grid); chunk++)
        same = rm_grid_chunk_is_shared(self->shown, grid, chunk);
    return same;
}

static void paint(Minimap *self, const RmOverview *overview, int width, int height, int scale)
{
    const RmGrid *grid = overview->levels[0];
    if (is_up_to_date(self, grid, width, height))
        return;
    RmRect content = rm_content_bounds(grid);
    double zoom = fmin((width - 8.0) / content.width, (height - 8.0) / content.height);
    self->view = (RmViewport){width, height, grid->width, grid->height, zoom};
    rm_viewport_centre_on(&self->view, content.x + content.width / 2.0,
                          content.y + content.height / 2.0);
    cairo_surface_destroy(self->picture);
    self->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    rm_painter_draw(self->painter, self->picture, overview, &self->view,
                    (RmMapStyle){.backdrop = rm_canvas_backdrop(), .scale = 4 * scale});
    rm_grid_free(self->shown);
    self->shown = rm_grid_copy(grid);
    self->backdrop = rm_canvas_backdrop();
    self->was_complete = !memchr(overview->stale, true, (size_t)rm_grid_chunk_count(grid));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    Minimap *self = data;
    const RmOverview *overview = rm_canvas_get_overview(self->canvas);
    int scale = gtk_widget_get_scale_factor(self->area);
    if (!overview)
        return;
    paint(self, overview, width * scale, height * scale, scale);
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    cairo_set_source_surface(cr, self->picture, 0, 0);
    cairo_paint(cr);

    const RmViewport *large = rm_canvas_get_view(self->canvas);
    double ratio = self->view.zoom / large->zoom;
    cairo_rectangle(cr, round(self->view.left - large->left * ratio),
                    round(self->view.top - large->top * ratio),
                    fmax(round(large->width * ratio), 2), fmax(round(large->height * ratio), 2));
    for (int line = 0; line < 2; line++) {
        rm_set_colour(cr, line ? 0x3584E4 : 0xFFFFFF, 1);
        cairo_set_line_width(cr, (line ? 2 : 4) * scale);
        cairo_stroke_preserve(cr);
    }
}

static gboolean redraw(void *data)
{
    Minimap *self = data;
    self->redraw = 0;
    gtk_widget_queue_draw(self->area);
    return G_SOURCE_REMOVE;
}

/* The canvas is in the middle of a frame, and this need not keep up with every one. */
static void on_painted(GtkWidget *area)
{
    Minimap *self = g_object_get_data(G_OBJECT(area), "minimap");
    if (!self->redraw)
        self->redraw = g_timeout_add(40, redraw, self);
}

static void on_drag(Minimap *self, double unused_x, double unused_y, GtkGesture *gesture)
{
    double x = 0, y = 0;
    int scale = gtk_widget_get_scale_factor(self->area);
    if (self->shown && gtk_gesture_get_point(gesture, NULL, &x, &y))
        rm_canvas_centre_on(self->canvas, (x * scale - self->view.left) / self->view.zoom,
                            (y * scale - self->view.top) / self->view.zoom);
}

GtkWidget *rm_minimap_new(RmCanvas *canvas)
{
    Minimap *self = g_new(Minimap, 1);
    *self = (Minimap){g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, NULL), canvas,
                      rm_painter_new()};
    g_object_set_data_full(G_OBJECT(self->area), "minimap", self, minimap_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_object(canvas, "painted", G_CALLBACK(on_painted), self->area,
                            G_CONNECT_SWAPPED);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
    return rm_named(self->area, _("Overview"), _("The whole level. Drag to move the view"));
}
