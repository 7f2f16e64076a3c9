#include "editor/ui/panels/panels.h"

#include "editor/ui/widgets.h"

enum {
    MOST_ROWS = 100
};

typedef struct {
    RmWindow *window;
    GtkWidget *page, *list;
    int newest; /* the position that the first row leads to */
} Panel;

/* The newest step is at the top, and each row is the state after its step. */
static void update(Panel *self)
{
    if (!gtk_widget_get_child_visible(self->page))
        return;
    const RmHistory *history = rm_document_history(rm_window_view(self->window).document);
    GtkListBox *list = GTK_LIST_BOX(self->list);
    int position = rm_history_position(history);
    self->newest = MIN(rm_history_length(history), position + MOST_ROWS / 2);
    int count = MIN(self->newest + 1, MOST_ROWS);
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, count));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    for (int i = 0; i < count; i++) {
        if (!gtk_list_box_get_row_at_index(list, i))
            gtk_list_box_append(list,
                                g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, i);
        const RmStep *step = rm_history_step(history, self->newest - i - 1);
        GtkWidget *label = gtk_list_box_row_get_child(row);
        gtk_label_set_label(GTK_LABEL(label), step ? step->name : _("The beginning"));
        (self->newest - i > position ? gtk_widget_add_css_class
                                     : gtk_widget_remove_css_class)(label, "dim-label");
        if (self->newest - i == position)
            gtk_list_box_select_row(list, row);
    }
}

static void on_activated(Panel *self, GtkListBoxRow *row)
{
    rm_document_travel(rm_window_desk(self->window).document,
                       self->newest - gtk_list_box_row_get_index(row));
}

void rm_history_panel_add(GtkStack *pages, RmWindow *window)
{
    Panel *self = g_new(Panel, 1);
    GtkWidget *list = rm_named(gtk_list_box_new(), _("History"), NULL);
    *self = (Panel){window, rm_scroller_new(list), list};
    gtk_widget_add_css_class(list, "navigation-sidebar");
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), self);
    g_object_set_data_full(G_OBJECT(window), "history-panel", self, g_free);
    gtk_stack_add_titled(pages, self->page, "history", _("History"));
}
