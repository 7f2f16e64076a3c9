#include "editor/ui/tool_bar.h"

#include "editor/tools/placing.h"
#include "editor/ui/picture_button.h"
#include "editor/ui/widgets.h"
#include "editor/view/badges.h"

typedef struct {
    RmWindow *window;
    GtkWidget *name, *help;
    GtkWidget *area, *facing, *picture, *size, *filled, *room_floor, *under_sky, *as_new,
        *transforms;
    gboolean updating;
} Bar;

static gboolean is_on(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static void on_option(Bar *self)
{
    if (self->updating)
        return;
    RmToolbox *toolbox = rm_window_desk(self->window).toolbox;
    RmToolOptions options = rm_toolbox_options(toolbox);
    options.size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size));
    options.filled = is_on(self->filled);
    options.room_floor = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->room_floor));
    options.room_under_sky = is_on(self->under_sky);
    options.paste_as_new_areas = is_on(self->as_new);
    rm_toolbox_set_options(toolbox, options);
}

static void on_area(Bar *self)
{
    if (!self->updating)
        rm_toolbox_set_area(rm_window_desk(self->window).toolbox,
                            (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->area)));
}

static void on_facing(Bar *self)
{
    if (self->updating)
        return;
    RmToolbox *toolbox = rm_window_desk(self->window).toolbox;
    RmBrush brush = rm_toolbox_brush(toolbox);
    brush.facing_down = (gboolean)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->facing));
    rm_toolbox_set_brush(toolbox, brush);
}

static void on_picture(RmWindow *window, int number)
{
    RmToolbox *toolbox = rm_window_desk(window).toolbox;
    RmBrush brush = rm_toolbox_brush(toolbox);
    brush.colour = rm_code_colour(rm_meaning_of(brush.colour).code, number);
    rm_toolbox_set_brush(toolbox, brush);
    gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(window)));
}

static void list_areas(Bar *self, const RmLevelSettings *level)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int area = 0; area < RM_AREAS; area++) {
        g_autofree char *name = rm_area_name(level, area);
        g_autofree char *markup =
            g_markup_printf_escaped("<span background='#%06x' bgalpha='100%%'>\u2003 </span>  %s",
                                    rm_area_tint(area), name);
        g_strv_builder_add(builder, markup);
    }
    g_auto(GStrv) entries = g_strv_builder_end(builder);
    g_autofree char *signature = g_strjoinv("\n", entries);
    g_autoptr(GtkStringList) list = rm_signature_changed(self->area, signature)
                                        ? gtk_string_list_new((const char *const *)entries)
                                        : NULL;
    if (list)
        gtk_drop_down_set_model(GTK_DROP_DOWN(self->area), G_LIST_MODEL(list));
}

static void show_check(GtkWidget *check, gboolean visible, gboolean active)
{
    gtk_widget_set_visible(check, visible);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), active);
}

static void show_choice(GtkWidget *drop_down, gboolean visible, int selected)
{
    gtk_widget_set_visible(drop_down, visible);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), (guint)selected);
}

static void update(Bar *self)
{
    RmDesk desk = rm_window_view(self->window);
    RmTool tool = rm_toolbox_tool(desk.toolbox);
    RmToolOptions options = rm_toolbox_options(desk.toolbox);
    RmBrush brush = rm_toolbox_brush(desk.toolbox);
    RmMeaning meaning = rm_meaning_of(brush.colour);
    const RmCode *code = &rm_codes[meaning.code];
    unsigned traits = rm_tools[tool].traits;
    gboolean paints = (traits & RM_TOOL_PAINTS) != 0, colours = paints && !brush.roof;
    gboolean has_shape = !(paints && rm_brush_is_placed(brush));
    const char *brush_help = brush.roof ? rm_roof_brushes[brush.roof].help : code->help;
    const char *help = _(tool == RM_TOOL_PENCIL || !has_shape ? brush_help : rm_tools[tool].help);
    gtk_label_set_label(GTK_LABEL(self->name),
                        paints ? rm_brush_name(brush) : _(rm_tools[tool].name));
    gtk_label_set_label(GTK_LABEL(self->help), help);
    gtk_widget_set_tooltip_text(self->help, help);

    self->updating = TRUE;
    gboolean needs_area = (colours && code->number == RM_NUMBER_AREA) ||
                          (tool == RM_TOOL_ROOM && options.room_floor == RM_ROOM_CHOSEN_AREA);
    if (needs_area)
        list_areas(self, rm_document_level_settings(desk.document));
    show_choice(self->area, needs_area, rm_toolbox_area(desk.toolbox));
    show_choice(self->facing, colours && meaning.code == RM_CODE_RESPAWN, brush.facing_down);
    show_choice(self->room_floor, tool == RM_TOOL_ROOM, (int)options.room_floor);
    show_check(self->filled, traits & RM_TOOL_CAN_FILL && colours && has_shape, options.filled);
    show_check(self->under_sky, tool == RM_TOOL_ROOM, options.room_under_sky);
    show_check(self->as_new, tool == RM_TOOL_PASTE, options.paste_as_new_areas);
    gtk_widget_set_visible(gtk_widget_get_parent(self->size),
                           traits & RM_TOOL_HAS_SIZE && has_shape);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), options.size);
    gtk_widget_set_visible(self->transforms, tool == RM_TOOL_PASTE || traits & RM_TOOL_SELECTS);
    gtk_widget_set_sensitive(self->transforms,
                             tool == RM_TOOL_PASTE || rm_toolbox_selection(desk.toolbox));
    gtk_widget_set_visible(self->picture, colours && code->number == RM_NUMBER_PICTURE);
    if (code->number == RM_NUMBER_PICTURE)
        rm_picture_button_show(
            self->picture,
            (RmPictureRun){code->art, 1, code->first_number, rm_code_number_count(meaning.code),
                           code->traits & RM_TRAIT_SWITCHES ? RM_SLOT_PICTURE_AFTER : RM_SLOT_NONE},
            meaning.number);
    self->updating = FALSE;
}

/* An item keeps its label: replacing one that the pointer is on leaves GTK pointing at nothing. */
static void set_up_area(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 22, NULL));
}

static void bind_area(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_markup(GTK_LABEL(gtk_list_item_get_child(item)),
                         gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *choice_new(Bar *self, const char *name, const char *const *entries,
                             GCallback changed)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(entries);
    gtk_widget_set_focus_on_click(choice, FALSE);
    g_signal_connect_swapped(choice, "notify::selected", changed, self);
    return rm_named(choice, name, name);
}

static GtkWidget *check_new(Bar *self, const char *label, const char *tooltip)
{
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_option), self);
    return check;
}

static GtkWidget *transforms_new(void)
{
    return RM_ROW(0,
                  rm_icon_button_new(GTK_TYPE_BUTTON, "object-flip-horizontal-symbolic",
                                     _("Flip Left to Right (Shift+H)"), "win.flip-across"),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "object-flip-vertical-symbolic",
                                     _("Flip Top to Bottom (Shift+U)"), "win.flip-down"),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "object-rotate-left-symbolic",
                                     _("Rotate Left (Shift+Z)"), "win.turn-left"),
                  rm_icon_button_new(GTK_TYPE_BUTTON, "object-rotate-right-symbolic",
                                     _("Rotate Right (Z)"), "win.turn-right"));
}

void rm_tool_bar_fill(GtkBox *box, RmWindow *window)
{
    Bar *self = g_new0(Bar, 1);
    g_object_set_data_full(G_OBJECT(box), "bar", self, g_free);
    self->window = window;
    self->name = rm_label_new(NULL, "heading");
    gtk_widget_set_margin_end(self->name, 8);
    self->help = rm_label_new(NULL, "dim-label");
    g_object_set(self->help, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
    self->area =
        choice_new(self, _("The Area to Paint"), (const char *[]){NULL}, G_CALLBACK(on_area));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_area), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_area), NULL);
    gtk_drop_down_set_factory(GTK_DROP_DOWN(self->area), factory);
    self->facing =
        choice_new(self, _("The Way the Player Faces on Coming Back"),
                   (const char *[]){_("Facing up"), _("Facing down"), NULL}, G_CALLBACK(on_facing));
    self->room_floor = choice_new(
        self, _("The Room’s Floor"),
        (const char *[]){_("New area"), _("This area"), _("No area"), NULL}, G_CALLBACK(on_option));
    self->picture = rm_picture_button_new(window, _("The Picture"), on_picture);
    self->size = rm_named(gtk_spin_button_new_with_range(1, RM_LARGEST_BRUSH, 1), _("Size"),
                          _("Cells across the brush ([ and ])"));
    g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_option), self);
    self->filled = check_new(self, _("Filled"), _("Paint the inside too"));
    self->under_sky = check_new(self, _("Under sky"), _("Give the room no ceiling"));
    self->as_new = check_new(self, _("As new areas"),
                             _("Its rooms get their own bots, light and respawn, and are cleared "
                               "apart from the originals"));
    self->transforms = transforms_new();
    GtkWidget *parts[] = {
        self->name,   self->room_floor, self->area,
        self->facing, self->picture,    RM_ROW(6, gtk_label_new(_("Size")), self->size),
        self->filled, self->under_sky,  self->transforms,
        self->as_new, self->help};
    for (int i = 0; i < RM_LENGTH(parts); i++)
        gtk_box_append(box, parts[i]);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), self);
}
