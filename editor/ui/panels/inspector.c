#include "editor/ui/panels/panels.h"

#include "editor/model/levels.h"
#include "editor/tools/areas.h"
#include "editor/ui/picture_button.h"
#include "editor/ui/widgets.h"

typedef struct {
    RmWindow *window;
    GtkWidget *name, *light, *walls, *roof, *bots, *respawn, *merge;
    gboolean updating;
} Inspector;

static int chosen_area(RmWindow *window)
{
    return rm_toolbox_area(rm_window_view(window).toolbox);
}

static void on_name(Inspector *self)
{
    if (self->updating)
        return;
    RmDocument *document = rm_window_desk(self->window).document;
    int area = chosen_area(self->window);
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
    g_autofree char *section = rm_level_section(rm_document_level_settings(document), area);
    g_autofree char *step = g_strdup_printf(_("Rename Area %d"), area);
    rm_document_set(document, step, section, "name", *name ? name : NULL, NULL);
}

static void back_to_the_map(Inspector *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(self->window)));
}

static void set_light(RmDesk desk, RmJob *job)
{
    rm_area_set_light(desk, rm_toolbox_area(desk.toolbox), job->numbers[0]);
}

static void set_roof(RmDesk desk, RmJob *job)
{
    if (job->numbers[0] != RM_ROOF_UNSAID)
        rm_area_set_roof(desk, rm_toolbox_area(desk.toolbox), job->numbers[0]);
}

static void set_walls(RmDesk desk, RmJob *job)
{
    rm_area_set_wall_style(desk, rm_toolbox_area(desk.toolbox), job->numbers[0]);
}

static void on_choice(Inspector *self, GParamSpec *unused, GtkDropDown *choice)
{
    if (!self->updating)
        rm_window_work(self->window,
                       (RmJob){GTK_WIDGET(choice) == self->light ? set_light : set_roof,
                               {(int)gtk_drop_down_get_selected(choice)}});
}

static void on_walls(RmWindow *window, int style)
{
    rm_window_work(window, (RmJob){set_walls, {style}});
}

static void list_merges(GtkMenuButton *button, void *data)
{
    RmWindow *window = data;
    const RmAnalysis *analysis = rm_checker_latest(rm_window_checker(window));
    g_autoptr(GMenu) areas = g_menu_new();
    for (int area = 0; analysis && area < RM_AREAS; area++) {
        if (area == chosen_area(window) ||
            analysis->census.areas[area].cells[RM_CODE_AREA_FLOOR] == 0)
            continue;
        g_autofree char *name =
            rm_area_name(rm_document_level_settings(rm_window_view(window).document), area);
        g_autofree char *label = rm_menu_label(name);
        g_autofree char *action = g_strdup_printf("win.merge-area(%d)", area);
        g_menu_append(areas, label, action);
    }
    gboolean has_others = g_menu_model_get_n_items(G_MENU_MODEL(areas)) > 0;
    if (!has_others)
        g_menu_append(areas, _("There is no other area"), "win.none");
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append_section(menu, _("Merge Into"), G_MENU_MODEL(areas));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_name(Inspector *self, const RmLevelSettings *level, int area)
{
    const char *name = level->areas[area].name ? level->areas[area].name : "";
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name))));
    g_autofree char *usual = rm_area_name(NULL, area);
    if (!g_str_equal(typed, name))
        gtk_editable_set_text(GTK_EDITABLE(self->name), name);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->name), usual);
}

static void update(Inspector *self)
{
    const RmLevelSettings *level =
        rm_document_level_settings(rm_window_view(self->window).document);
    const RmAnalysis *analysis = rm_checker_current(rm_window_checker(self->window));
    int area = chosen_area(self->window);
    self->updating = TRUE;
    show_name(self, level, area);
    rm_picture_button_show(self->walls, (RmPictureRun){RM_SLOT_WALL, 2, 0, RM_WALL_STYLES},
                           level->areas[area].wall_style);
    if (analysis) {
        const RmTally *tally = &analysis->census.areas[area];
        RmSpawn respawn = analysis->level->areas[area].respawn;
        int floor = tally->cells[RM_CODE_AREA_FLOOR], open = tally->floor_under_sky;
        /* A cell or two may be sealed in walls, and those have any roof. */
        RmRoof roof = open == 0                            ? RM_ROOF_ROOFED
                      : floor - open <= MIN(2, floor / 10) ? RM_ROOF_SKY
                                                           : RM_ROOF_UNSAID;
        g_autofree char *bots = g_strdup_printf(_("%d far, %d near"), tally->cells[RM_CODE_FAR_BOT],
                                                tally->cells[RM_CODE_NEAR_BOT]);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->light), analysis->level->areas[area].light);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->roof), roof);
        gtk_label_set_label(GTK_LABEL(self->bots), bots);
        gtk_button_set_label(GTK_BUTTON(self->respawn), !respawn.exists  ? _("Place One")
                                                        : respawn.facing ? _("Faces Down")
                                                                         : _("Faces Up"));
    }
    self->updating = FALSE;
}

static GtkWidget *choice_new(Inspector *self, const char *const *entries)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(entries);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_choice), self);
    return choice;
}

static GtkWidget *buttons_new(Inspector *self)
{
    self->merge = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Merge"), "has-frame", FALSE,
                               "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->merge), list_merges, self->window,
                                          NULL);
    return RM_ROW(0,
                  rm_icon_button_new(GTK_TYPE_BUTTON, "list-add-symbolic",
                                     _("Paint a New Area (Shift+A)"), "win.new-area"),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "find-location-symbolic", _("Go to the Area"),
                                     "win.go-to-area"),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "rm-select-area-symbolic",
                                     _("Select the Area"), "win.select-area"),
                  rm_named(self->merge, _("Merge"), _("Make it a part of another area")),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic",
                                     _("Delete the Area and Its Bots"), "win.delete-area"));
}

GtkWidget *rm_inspector_new(RmWindow *window)
{
    Inspector *self = g_new0(Inspector, 1);
    g_object_set_data_full(G_OBJECT(window), "inspector", self, g_free);
    self->window = window;
    self->name = g_object_new(GTK_TYPE_ENTRY, "max-length", RM_LONGEST_NAME, "hexpand", TRUE,
                              "width-chars", 8, NULL);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_name), self);
    g_signal_connect_swapped(self->name, "activate", G_CALLBACK(back_to_the_map), self);
    g_object_set_data(G_OBJECT(window), RM_AREA_NAME_ENTRY, self->name);
    self->light =
        choice_new(self, (const char *[]){_("Normal"), _("Half dark"), _("Lights off"), NULL});
    self->roof =
        choice_new(self, (const char *[]){_("Partly open"), _("Roofed"), _("Under sky"), NULL});
    self->walls = rm_picture_button_new(window, _("Wall Style"), on_walls);
    self->bots = rm_label_new(NULL, NULL);
    self->respawn =
        g_object_new(GTK_TYPE_BUTTON, "action-name", "win.turn-respawn", "label", "", NULL);
    const struct {
        const char *name, *help;
        GtkWidget *widget;
    } fields[] = {
        {_("Name"), _("Shown to the player in the area, and by its announcements"), self->name},
        {_("Light"), _("The lights come up once the area is cleared"), self->light},
        {_("Roof"), _("Whether the player sees a ceiling or the sky"), self->roof},
        {_("Walls"), _("How plain walls look from inside the area"), self->walls},
        {_("Respawn"), _("Where the player comes back after clearing it. A click turns it"),
         self->respawn},
        {_("Bots"), _("The area is cleared when the last one dies"), self->bots},
    };
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "inspector");
    for (int i = 0; i < RM_LENGTH(fields); i++) {
        gtk_grid_attach(grid, rm_label_new(fields[i].name, "dim-label"), 0, i, 1, 1);
        gtk_grid_attach(grid, rm_named(fields[i].widget, fields[i].name, fields[i].help), 1, i, 1,
                        1);
    }
    gtk_grid_attach(grid, buttons_new(self), 0, RM_LENGTH(fields), 2, 1);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), self);
    return GTK_WIDGET(grid);
}
