#include "editor/ui/status_bar.h"

#include "editor/model/cells.h"

/* Inscriptions, unlike labels, take new text without the window being laid out again. */
struct _RmStatusBar {
    GtkBox parent;
    GtkInscription *position, *cell, *zoom;
    GtkLabel *size;
};

G_DEFINE_FINAL_TYPE(RmStatusBar, rm_status_bar, GTK_TYPE_BOX)

static char *trouble_at(const RmFindings *findings, const RmLevelSettings *level, RmPoint cell)
{
    for (const RmFinding *finding = findings->items; finding < findings->items + findings->count;
         finding++)
        if (rm_points_equal(finding->cell, cell) &&
            rm_checks[finding->check].severity != RM_SEVERITY_NOTE)
            return rm_finding_message(finding, level);
    return NULL;
}

void rm_status_bar_update(RmStatusBar *self, RmCanvas *canvas, RmDocument *document,
                          RmChecker *checker)
{
    const RmGrid *grid = rm_document_grid(document);
    const RmLevelSettings *level = rm_document_level_settings(document);
    RmPoint at;
    gboolean on_map = rm_canvas_get_hovered_cell(canvas, &at);
    g_autofree char *position = on_map ? g_strdup_printf("%d, %d", at.x, at.y) : NULL;
    g_autofree char *cell = on_map ? rm_describe_cell(grid, level, at.x, at.y) : NULL;
    const RmAnalysis *analysis = on_map ? rm_checker_current(checker) : NULL;
    g_autofree char *trouble = analysis ? trouble_at(&analysis->findings, level, at) : NULL;
    RmRect extent = rm_canvas_get_extent(canvas);
    g_autofree char *dragged =
        extent.width ? g_strdup_printf(_("%d × %d cells"), extent.width, extent.height) : NULL;
    const char *text = dragged ? dragged : trouble ? trouble : cell;
    g_autofree char *size = g_strdup_printf("%d × %d", grid->width, grid->height);
    g_autofree char *zoom = g_strdup_printf("%.3g×", rm_canvas_get_zoom(canvas));
    gtk_inscription_set_text(self->position, position);
    gtk_inscription_set_text(self->cell, text ? text : _("The wheel zooms, and Space pans"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->cell), on_map);
    gtk_label_set_label(self->size, size);
    gtk_inscription_set_text(self->zoom, zoom);
}

static void rm_status_bar_class_init(RmStatusBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/raymason/Editor/status_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, RmStatusBar, position);
    gtk_widget_class_bind_template_child(widget_class, RmStatusBar, cell);
    gtk_widget_class_bind_template_child(widget_class, RmStatusBar, zoom);
    gtk_widget_class_bind_template_child(widget_class, RmStatusBar, size);
}

static void rm_status_bar_init(RmStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
