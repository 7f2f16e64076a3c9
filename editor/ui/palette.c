#include "editor/ui/palette.h"

#include "editor/tools/toolbox.h"
#include "editor/ui/widgets.h"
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

/* It is drawn once, and kept by GTK. */
static void draw_roof_badge(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *roof)
{
    rm_draw_icon_tile(cr, rm_roof_brushes[GPOINTER_TO_INT(roof)].icon,
                      GPOINTER_TO_INT(roof) == RM_ROOF_SKY ? 0x62A0EA : 0x986A44, width);
}

static GtkWidget *badge_new(GtkDrawingAreaDrawFunc draw, int which, RmBadges *badges)
{
    GtkWidget *badge = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE,
                                    "content-height", BADGE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set_data(G_OBJECT(badge), "badges", badges);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(badge), draw, GINT_TO_POINTER(which), NULL);
    return badge;
}

static void add_button(GtkGrid *grid, int place, GtkWidget *badge, int brush, RmToolInfo info)
{
    GtkWidget *name = rm_label_new(_(info.name), "name");
    gtk_widget_set_hexpand(name, TRUE);
    g_autofree char *key = g_ascii_strup(info.shortcut, -1);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                                     RM_ROW(6, badge, name, rm_label_new(key, "key")), "has-frame",
                                     FALSE, "focus-on-click", FALSE, "action-target",
                                     g_variant_new_int32(brush), "action-name", "win.brush", NULL);
    gtk_grid_attach(grid, rm_named(button, _(info.name), _(info.help)), place % COLUMNS,
                    place / COLUMNS, 1, 1);
}

void rm_palette_fill(GtkBox *box)
{
    RmBadges *badges = rm_badges_new();
    g_object_set_data_full(G_OBJECT(box), "badges", badges, (GDestroyNotify)rm_badges_free);
    const char *group = NULL;
    GtkGrid *grid = NULL;
    int count = 0;
    for (RmCodeId id = 0; id < RM_CODE_COUNT; id++) {
        const RmCode *code = &rm_codes[id];
        if (!code->group)
            continue;
        if (!grid || strcmp(group, code->group) != 0) {
            group = code->group;
            grid =
                g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2, NULL);
            count = 0;
            gtk_box_append(box, rm_label_new(_(group), "group"));
            gtk_box_append(box, GTK_WIDGET(grid));
        }
        add_button(grid, count++, badge_new(draw_badge, id, badges), id,
                   (RmToolInfo){code->name, code->help, .shortcut = code->shortcut});
        for (int roof = RM_ROOF_ROOFED; id == RM_CODE_OUTDOOR_FLOOR && roof < RM_ROOF_COUNT; roof++)
            add_button(grid, count++, badge_new(draw_roof_badge, roof, NULL), RM_CODE_COUNT + roof,
                       rm_roof_brushes[roof]);
    }
}
