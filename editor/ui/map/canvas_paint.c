#include "editor/ui/map/canvas_private.h"

#include "editor/tools/shapes.h"
#include "editor/view/marks.h"

enum {
    LIGHT_BACKDROP = 0xDEDDDA,
    DARK_BACKDROP = 0x18191C,
    SMALLEST_OUTLINE = 5,
};

RmColour rm_canvas_backdrop(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? DARK_BACKDROP
                                                                       : LIGHT_BACKDROP;
}

static gboolean catch_up(void *data)
{
    RmCanvas *self = data;
    self->catching_up = 0;
    rm_canvas_repaint(self);
    return G_SOURCE_REMOVE;
}

static void paint_map(RmCanvas *self, cairo_surface_t *image)
{
    RmDesk desk = self->desk;
    const RmViewport *view = &self->view;
    RmGesture *gesture = self->gesture ? self->gesture : self->hover;
    const RmPreview *preview =
        gesture ? rm_gesture_preview(gesture, rm_viewport_visible(view)) : &(RmPreview){0};
    self->extent = preview->extent;
    if (!rm_overview_follow(self->overview,
                            preview->grid ? preview->grid : rm_document_grid(desk.document)) &&
        !self->catching_up)
        self->catching_up = g_idle_add(catch_up, self);

    const RmAnalysis *latest = self->roofs ? rm_checker_latest(self->checker) : NULL;
    RmMapStyle style = self->style;
    style.backdrop = rm_canvas_backdrop();
    style.level = rm_document_level_settings(desk.document);
    style.hidden = rm_toolbox_options(desk.toolbox).hidden;
    style.roofs = latest ? latest->level : NULL;
    rm_painter_draw(self->painter, image, self->overview, view, style);

    if (!preview->is_selection)
        rm_draw_region(image, view, rm_toolbox_selection(desk.toolbox), RM_SELECTION_TINT,
                       style.scale);
    rm_draw_region(image, view, preview->outline,
                   preview->is_selection ? RM_SELECTION_TINT : 0xFFFFFF, style.scale);
    rm_draw_region(image, view, rm_toolbox_marked(desk.toolbox), RM_TROUBLE_TINT, style.scale);
    const RmAnalysis *current = rm_checker_current(self->checker);
    if (current && !style.raw_colours)
        rm_draw_findings(image, view, &current->findings, style.scale);
}

static GskRenderNode *paint(RmCanvas *self)
{
    const RmViewport *view = &self->view;
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, view->width);
    gsize size = (gsize)stride * view->height;
    unsigned char *pixels = g_malloc(size);
    cairo_surface_t *image = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32,
                                                                 view->width, view->height, stride);
    paint_map(self, image);
    cairo_surface_destroy(image);
    rm_canvas_emit_painted(self);

    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, size);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(view->width, view->height, GDK_MEMORY_DEFAULT, bytes, (gsize)stride);
    GtkWidget *widget = GTK_WIDGET(self);
    return gsk_texture_node_new(texture,
                                &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                    (float)gtk_widget_get_height(widget)));
}

/* A line of the colour inside a black one, `margin` points outside the cells. */
static void outline(RmCanvas *self, GtkSnapshot *snapshot, RmRect cells, float margin, float width,
                    GdkRGBA colour)
{
    float scale = (float)self->style.scale, size = (float)rm_canvas_get_zoom(self);
    graphene_rect_t rect =
        GRAPHENE_RECT_INIT((float)rm_viewport_x_of(&self->view, cells.x) / scale,
                           (float)rm_viewport_y_of(&self->view, cells.y) / scale,
                           size * (float)cells.width, size * (float)cells.height);
    graphene_rect_inset(&rect, -margin, -margin);
    for (int line = 0; line < 2; line++) {
        GskRoundedRect border;
        gsk_rounded_rect_init_from_rect(&border, &rect, 0);
        gtk_snapshot_append_border(snapshot, &border, (float[]){width, width, width, width},
                                   (GdkRGBA[]){colour, colour, colour, colour});
        graphene_rect_inset(&rect, -1, -1);
        colour = (GdkRGBA){0, 0, 0, 0.9F};
        width = 1;
    }
}

void rm_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RmCanvas *self = RM_CANVAS(widget);
    if (self->view.width == 0 || self->view.height == 0)
        return;
    if (!self->picture)
        self->picture = paint(self);
    gtk_snapshot_append_node(snapshot, self->picture);
    if (self->flash_end)
        outline(self, snapshot, self->flashed, 5, 3, (GdkRGBA){1, 0.83F, 0.18F, 1});

    RmPoint cell;
    RmToolbox *toolbox = self->desk.toolbox;
    int size = rm_tools[rm_toolbox_tool(toolbox)].traits & RM_TOOL_HAS_SIZE
                   ? rm_toolbox_options(toolbox).size
                   : 1;
    if (self->panning || !rm_canvas_get_hovered_cell(self, &cell))
        return;
    if (self->by_keys)
        outline(self, snapshot, rm_brush_footprint(cell, size), 2, 2, (GdkRGBA){1, 1, 1, 1});
    else if (rm_canvas_get_zoom(self) * size >= SMALLEST_OUTLINE)
        outline(self, snapshot, rm_brush_footprint(cell, size), 0, 1, (GdkRGBA){1, 1, 1, 0.9F});
}
