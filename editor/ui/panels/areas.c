#include "editor/ui/panels/panels.h"

#include "editor/ui/widgets.h"

typedef struct {
    RmWindow *window;
    GtkWidget *list;
    gboolean updating;
} Panel;

static int area_of(GtkListBoxRow *row)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "area"));
}

static char *bots_in_words(const RmTally *tally)
{
    int bots = rm_tally_with(tally, RM_TRAIT_BOT);
    if (tally->cells[RM_CODE_AREA_FLOOR] == 0)
        return g_strdup(_("not painted"));
    return bots ? g_strdup_printf(ngettext("%d bot", "%d bots", bots), bots) : g_strdup("");
}

static GtkWidget *row_new(int area, const char *name, const char *bots)
{
    GtkWidget *label = rm_label_new(name, NULL);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars", 1,
                 NULL);
    GtkWidget *row = g_object_new(
        GTK_TYPE_LIST_BOX_ROW, "child",
        RM_ROW(8, rm_area_swatch_new(area), label, rm_label_new(bots, "dim-label")), NULL);
    g_object_set_data(G_OBJECT(row), "area", GINT_TO_POINTER(area));
    return rm_named(row, name, NULL);
}

static void update(Panel *self)
{
    RmDesk desk = rm_window_view(self->window);
    const RmAnalysis *analysis = rm_checker_latest(rm_window_checker(self->window));
    GtkListBox *list = GTK_LIST_BOX(self->list);
    int chosen = rm_toolbox_area(desk.toolbox), index = 0;
    self->updating = TRUE;
    /* Only the rows that differ are replaced, so that the keyboard keeps its place. */
    for (int area = 0; analysis && area < RM_AREAS; area++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);
        gboolean has_row = row && area_of(row) == area;
        gboolean listed = area == chosen ||
                          rm_document_level_settings(desk.document)->areas[area].name ||
                          analysis->census.areas[area].cells[RM_CODE_AREA_FLOOR] > 0;
        g_autofree char *name = rm_area_name(rm_document_level_settings(desk.document), area);
        g_autofree char *bots = bots_in_words(&analysis->census.areas[area]);
        g_autofree char *signature = g_strconcat(name, "\n", bots, NULL);
        gboolean keeps = has_row && listed && !rm_signature_changed(GTK_WIDGET(row), signature);
        if (has_row && !keeps)
            gtk_list_box_remove(list, GTK_WIDGET(row));
        if (listed && !keeps) {
            row = GTK_LIST_BOX_ROW(row_new(area, name, bots));
            rm_signature_changed(GTK_WIDGET(row), signature);
            gtk_list_box_insert(list, GTK_WIDGET(row), index);
        }
        if (area == chosen)
            gtk_list_box_select_row(list, row);
        index += listed;
    }
    self->updating = FALSE;
}

static void on_selected(Panel *self, GtkListBoxRow *row)
{
    if (row && !self->updating && rm_window_view(self->window).document)
        rm_toolbox_set_area(rm_window_desk(self->window).toolbox, area_of(row));
}

static void on_activated(Panel *self)
{
    gtk_widget_activate_action(self->list, "win.go-to-area", NULL);
}

void rm_areas_panel_add(GtkStack *pages, RmWindow *window)
{
    Panel *self = g_new(Panel, 1);
    *self =
        (Panel){window, g_object_new(GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE, NULL)};
    rm_named(self->list, _("Areas"), NULL);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), self);
    g_object_set_data_full(G_OBJECT(window), "areas-panel", self, g_free);
    GtkWidget *page =
        RM_COLUMN(0, rm_scroller_new(self->list), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                  rm_inspector_new(window));
    gtk_stack_add_titled(pages, page, "areas", _("Areas"));
}
