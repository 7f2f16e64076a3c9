#include "editor/ui/widgets.h"

#include "editor/view/badges.h"

GtkWidget *rm_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *rm_wrapping_label_new(const char *text, const char *style)
{
    GtkWidget *label = rm_label_new(text, style);
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                 "hexpand", TRUE, NULL);
    return label;
}

GtkWidget *rm_box_new(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child = NULL; (child = va_arg(children, GtkWidget *));)
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

GtkWidget *rm_scroller_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, "focusable", FALSE, NULL);
}

GtkWidget *rm_number_field_new(double least, double most, double step)
{
    GtkWidget *field = gtk_spin_button_new_with_range(least, most, step);
    g_object_set(field, "numeric", TRUE, "update-policy", GTK_UPDATE_IF_VALID, NULL);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(field);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
    return field;
}

GtkWidget *rm_named(GtkWidget *widget, const char *name, const char *tooltip)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* It is the button inside that takes the keyboard. */
    if (GTK_IS_DROP_DOWN(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    if (tooltip)
        gtk_widget_set_tooltip_text(widget, tooltip);
    return widget;
}

void rm_name_by_tooltips(GtkWidget *parent)
{
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_tooltip_text(child) && !GTK_IS_LABEL(child))
            rm_named(child, gtk_widget_get_tooltip_text(child), NULL);
        rm_name_by_tooltips(child);
    }
}

GtkWidget *rm_icon_button_new(GType type, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, "has-frame", FALSE, "focus-on-click",
                                     FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return rm_named(button, name, name);
}

GtkWidget *rm_on_click(GtkWidget *button, GCallback callback, void *data)
{
    g_signal_connect_swapped(button, "clicked", callback, data);
    return button;
}

void rm_list_box_empty(GtkListBox *list)
{
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

gboolean rm_signature_changed(GtkWidget *widget, const char *signature)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), "signature"), signature) == 0)
        return FALSE;
    g_object_set_data_full(G_OBJECT(widget), "signature", g_strdup(signature), g_free);
    return TRUE;
}

char *rm_menu_label(const char *name)
{
    GString *label = g_string_new(name);
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

GtkWidget *rm_area_swatch_new(int area)
{
    g_autofree char *markup = g_strdup_printf("<span background='#%06x' foreground='#1b1e24' "
                                              "weight='bold' font_features='tnum'> %s%d </span>",
                                              rm_area_tint(area), area < 10 ? "\u2007" : "", area);
    return g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, NULL);
}
