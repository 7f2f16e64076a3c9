#include "editor/ui/picture_button.h"

#include "editor/ui/widgets.h"

typedef struct {
    RmWindow *window;
    RmPictureChosen chosen;
    GtkWidget *button, *image, *label, *grid, *caption;
    RmPictureRun run;
    int number;
} Chooser;

static GtkWidget *image_of(const Chooser *self, RmSlot first, int number, int size)
{
    GdkPaintable *picture = rm_window_thumbnail(self->window, first + number * self->run.step);
    return g_object_new(GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", size, NULL);
}

static void on_chosen(Chooser *self, GtkFlowBoxChild *child)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
    self->chosen(self->window, self->run.least + gtk_flow_box_child_get_index(child));
}

static void fill_grid(Chooser *self)
{
    GtkFlowBox *grid = GTK_FLOW_BOX(self->grid);
    for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(self->grid));)
        gtk_flow_box_remove(grid, child);
    guint across = self->run.after ? 5 : (guint)MIN(self->run.count, 7);
    g_object_set(grid, "min-children-per-line", across, "max-children-per-line", across,
                 "column-spacing", self->run.after ? 10 : 0, NULL);
    gtk_widget_set_visible(self->caption, self->run.after);
    for (int number = self->run.least; number < self->run.least + self->run.count; number++) {
        GtkWidget *pictures =
            RM_ROW(2, image_of(self, self->run.first, number, self->run.after ? 60 : 80));
        if (self->run.after)
            gtk_box_append(GTK_BOX(pictures), image_of(self, self->run.after, number, 60));
        g_autofree char *name = g_strdup_printf(
            self->run.after ? _("Number %d: before and after clearing") : _("Number %d"), number);
        GtkWidget *child =
            rm_named(g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", pictures, NULL), name, name);
        gtk_flow_box_append(grid, child);
        if (number == self->number)
            gtk_flow_box_select_child(grid, GTK_FLOW_BOX_CHILD(child));
    }
}

GtkWidget *rm_picture_button_new(RmWindow *window, const char *name, RmPictureChosen chosen)
{
    Chooser *self = g_new(Chooser, 1);
    *self = (Chooser){window, chosen, .image = g_object_new(GTK_TYPE_IMAGE, "pixel-size", 24, NULL),
                      .label = gtk_label_new(NULL), .grid = gtk_flow_box_new()};
    self->caption =
        rm_label_new(_("Each picture, before and after its area is cleared"), "dim-label");
    gtk_widget_add_css_class(self->caption, "padded");
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", RM_COLUMN(0, self->caption, self->grid), NULL);
    self->button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, "always-show-arrow", TRUE,
                     "focus-on-click", FALSE, "child", RM_ROW(6, self->image, self->label), NULL);
    g_object_set_data_full(G_OBJECT(self->button), "chooser", self, g_free);
    g_signal_connect_swapped(popover, "show", G_CALLBACK(fill_grid), self);
    g_signal_connect_swapped(self->grid, "child-activated", G_CALLBACK(on_chosen), self);
    return rm_named(self->button, name, name);
}

void rm_picture_button_show(GtkWidget *button, RmPictureRun run, int number)
{
    Chooser *self = g_object_get_data(G_OBJECT(button), "chooser");
    self->run = run;
    self->number = number;
    GdkPaintable *picture = rm_window_thumbnail(self->window, run.first + number * run.step);
    g_autofree char *text = g_strdup_printf("%d", number);
    if (picture != gtk_image_get_paintable(GTK_IMAGE(self->image)))
        gtk_image_set_from_paintable(GTK_IMAGE(self->image), picture);
    gtk_label_set_label(GTK_LABEL(self->label), text);
}
