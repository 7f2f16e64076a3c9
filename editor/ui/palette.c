#include "editor/ui/palette.h"

#include "editor/view/badges.h"

enum {
    COLUMNS = 2,
    BADGE_SIZE = 22,
};

static void draw_badge(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *code)
{
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    RmBadges *badges = g_object_get_data(G_OBJECT(area), "badges");
    cairo_scale(cr, 1.0 / scale, 1.0 / scale);
    cairo_set_source_surface(
        cr, rm_badge(badges, GPOINTER_TO_INT(code), RM_BADGE_ON_TILE, width * scale), 0, 0);
    cairo_paint(cr);
}

static GtkWidget *label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *button_new(RmCodeId id, RmBadges *badges)
{
    const RmCode *code = &rm_codes[id];
    GtkWidget *badge = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE,
                                    "content-height", BADGE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set_data(G_OBJECT(badge), "badges", badges);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(badge), draw_badge, GINT_TO_POINTER(id), NULL);
    GtkWidget *name = label_new(_(code->name), "name");
    gtk_widget_set_hexpand(name, TRUE);
    g_autofree char *key = g_ascii_strup(code->shortcut, -1);

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(content, badge);
    gtk_box_append(content, name);
    gtk_box_append(content, label_new(key, "key"));
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click",
                     FALSE, "tooltip-text", _(code->help), "action-target", g_variant_new_int32(id),
                     "action-name", "win.brush", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(code->name), -1);
    return button;
}

void rm_palette_fill(GtkBox *box)
{
    RmBadges *badges = rm_badges_new();
    g_object_set_data_full(G_OBJECT(box), "badges", badges, (GDestroyNotify)rm_badges_free);
    const char *group = NULL;
    GtkGrid *grid = NULL;
    int count = 0;
    for (RmCodeId id = 0; id < RM_CODE_COUNT; id++) {
        if (!rm_codes[id].group)
            continue;
        if (!grid || strcmp(group, rm_codes[id].group) != 0) {
            group = rm_codes[id].group;
            grid =
                g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2, NULL);
            count = 0;
            gtk_box_append(box, label_new(_(group), "group"));
            gtk_box_append(box, GTK_WIDGET(grid));
        }
        gtk_grid_attach(grid, button_new(id, badges), count % COLUMNS, count / COLUMNS, 1, 1);
        count++;
    }
}
