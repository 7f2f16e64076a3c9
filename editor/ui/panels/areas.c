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

static GtkListBoxRow *row_new(int area)
{
    GtkWidget *name = rm_label_new(NULL, NULL), *bots = rm_label_new(NULL, "dim-label");
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars", 1,
                 NULL);
    GObject *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                RM_ROW(8, rm_area_swatch_new(area), name, bots), NULL);
    g_object_set_data(row, "area", GINT_TO_POINTER(area));
    g_object_set_data(row, "name", name);
    g_object_set_data(row, "bots", bots);
    return GTK_LIST_BOX_ROW(row);
}

static void fill_row(GtkListBoxRow *row, const RmLevelSettings *level, const RmTally *tally)
{
    g_autofree char *name = rm_area_name(level, area_of(row));
    g_autofree char *bots = bots_in_words(tally);
    g_autofree char *signature = g_strconcat(name, "\n", bots, NULL);
    if (!rm_signature_changed(GTK_WIDGET(row), signature))
        return;
    gtk_label_set_text(g_object_get_data(G_OBJECT(row), "name"), name);
    gtk_label_set_text(g_object_get_data(G_OBJECT(row), "bots"), bots);
    rm_named(GTK_WIDGET(row), name, NULL);
}

static void update(Panel *self)
{
    RmDesk desk = rm_window_view(self->window);
    const RmAnalysis *analysis = rm_checker_latest(rm_window_checker(self->window));
    const RmLevelSettings *level = rm_document_level_settings(desk.document);
    GtkListBox *list = GTK_LIST_BOX(self->list);
    int chosen = rm_toolbox_area(desk.toolbox), index = 0;
    self->updating = TRUE;
    /* A row lasts as long as its area is listed, so that the keyboard keeps its place. */
    for (int area = 0; analysis && area < RM_AREAS; area++) {
        const RmTally *tally = &analysis->census.areas[area];
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, index);
        gboolean has_row = row && area_of(row) == area;
        gboolean listed =
            area == chosen || level->areas[area].name || tally->cells[RM_CODE_AREA_FLOOR] > 0;
        if (has_row && !listed)
            gtk_list_box_remove(list, GTK_WIDGET(row));
        if (listed && !has_row) {
            row = row_new(area);
            gtk_list_box_insert(list, GTK_WIDGET(row), index);
        }
        if (listed)
            fill_row(row, level, tally);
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
