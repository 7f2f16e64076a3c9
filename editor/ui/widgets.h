/* Short forms for building widgets. All text is plain, and translated already. */
#pragma once

#include "editor/formats/support.h"

#include <adwaita.h>

/* `style` is a CSS class, or NULL. */
GtkWidget *rm_label_new(const char *text, const char *style);
GtkWidget *rm_wrapping_label_new(const char *text, const char *style);
/* Of the children up to a NULL. */
GtkWidget *rm_box_new(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
#define RM_ROW(spacing, ...) rm_box_new(GTK_ORIENTATION_HORIZONTAL, spacing, __VA_ARGS__, NULL)
#define RM_COLUMN(spacing, ...) rm_box_new(GTK_ORIENTATION_VERTICAL, spacing, __VA_ARGS__, NULL)
GtkWidget *rm_scroller_new(GtkWidget *child);
/* Neither the wheel nor a mistyped number changes it. */
GtkWidget *rm_number_field_new(double least, double most, double step);

/* Gives a widget its accessible name and, unless NULL, its tooltip. Returns it. */
GtkWidget *rm_named(GtkWidget *widget, const char *name, const char *tooltip);
/* The same for each descendant that has a tooltip, which is its name. */
void rm_name_by_tooltips(GtkWidget *parent);
/* Flat, and named by its tooltip. `action` is a detailed name, or NULL. */
GtkWidget *rm_icon_button_new(GType type, const char *icon, const char *name, const char *action);
/* Calls back with the data first. */
GtkWidget *rm_on_click(GtkWidget *button, GCallback callback, void *data);

void rm_list_box_empty(GtkListBox *list);
/* For lists that are rebuilt: keeps the text on the widget, and tells whether it has changed. */
gboolean rm_signature_changed(GtkWidget *widget, const char *signature);
/* A name as a menu's label, where an underscore would mark a mnemonic. */
char *rm_menu_label(const char *name);
/* An area's colour with its number on it. */
GtkWidget *rm_area_swatch_new(int area);
