#include "editor/ui/tool_bar.h"

#include "editor/model/cells.h"
#include "editor/view/badges.h"

struct _RmToolBar {
    GtkBox parent;
    GtkBox *tools;
    GtkLabel *name, *help;
    GtkDropDown *choice;
    GtkWidget *new_area;

    RmToolbox *toolbox;
    int listed_code; /* whose options the drop-down holds */
    RmProject *listed_project;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(RmToolBar, rm_tool_bar, GTK_TYPE_BOX)

static RmMeaning brush_meaning(RmToolBar *self)
{
    return rm_meaning_of(rm_toolbox_brush(self->toolbox).colour);
}

/* The entries are markup. */
static GListModel *options_of(RmCodeId id, const RmLevelSettings *level)
{
    GtkStringList *list = gtk_string_list_new(NULL);
    const RmCode *code = &rm_codes[id];
    if (id == RM_CODE_RESPAWN) {
        gtk_string_list_take(list, g_markup_escape_text(_("Facing up"), -1));
        gtk_string_list_take(list, g_markup_escape_text(_("Facing down"), -1));
    }
    for (int i = 0; code->number && i < rm_code_number_count(id); i++) {
        int number = code->first_number + i;
        g_autofree char *name = code->number == RM_NUMBER_AREA
                                    ? rm_area_name(level, number)
                                    : g_strdup_printf(_("Number %d"), number);
        gtk_string_list_take(
            list, code->number == RM_NUMBER_AREA
                      ? g_markup_printf_escaped(
                            "<span background='#%06x' bgalpha='100%%'>\u2003 </span>  %s",
                            rm_area_tint(number), name)
                      : g_markup_escape_text(name, -1));
    }
    return G_LIST_MODEL(list);
}

static void on_choice(RmToolBar *self)
{
    if (self->updating)
        return;
    int selected = (int)gtk_drop_down_get_selected(self->choice);
    RmBrush brush = rm_toolbox_brush(self->toolbox);
    RmCodeId code = brush_meaning(self).code;
    if (code == RM_CODE_RESPAWN)
        brush.facing_down = selected;
    else
        brush.colour = rm_code_colour(code, rm_codes[code].first_number + selected);
    rm_toolbox_set_brush(self->toolbox, brush);
}

void rm_tool_bar_update(RmToolBar *self, RmToolbox *toolbox, RmProject *project)
{
    self->toolbox = toolbox;
    RmTool tool = rm_toolbox_tool(toolbox);
    RmMeaning meaning = brush_meaning(self);
    const RmCode *code = &rm_codes[meaning.code];
    gboolean painting = tool == RM_TOOL_PENCIL;
    gtk_label_set_text(self->name, _(painting ? code->name : rm_tools[tool].name));
    gtk_label_set_text(self->help, _(painting ? code->help : rm_tools[tool].help));

    self->updating = TRUE;
    if (self->listed_code != meaning.code || self->listed_project != project) {
        g_autoptr(GListModel) options = options_of(meaning.code, rm_project_level(project));
        gtk_drop_down_set_model(self->choice, options);
        self->listed_code = meaning.code;
        g_clear_pointer(&self->listed_project, rm_project_unref);
        self->listed_project = rm_project_ref(project);
    }
    gboolean has_options = g_list_model_get_n_items(gtk_drop_down_get_model(self->choice)) > 0;
    if (has_options)
        gtk_drop_down_set_selected(self->choice, meaning.code == RM_CODE_RESPAWN
                                                     ? rm_toolbox_brush(toolbox).facing_down
                                                     : meaning.number - code->first_number);
    self->updating = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self->choice), painting && has_options);
    gtk_widget_set_visible(self->new_area, painting && meaning.code == RM_CODE_AREA_FLOOR);
}

/* An item keeps its label: replacing one that the pointer is on leaves GTK pointing at nothing. */
static void set_up_option(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void bind_option(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_markup(GTK_LABEL(gtk_list_item_get_child(item)),
                         gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&RM_TOOL_BAR(object)->listed_project, rm_project_unref);
    G_OBJECT_CLASS(rm_tool_bar_parent_class)->finalize(object);
}

static void rm_tool_bar_class_init(RmToolBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/raymason/Editor/tool_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, RmToolBar, tools);
    gtk_widget_class_bind_template_child(widget_class, RmToolBar, name);
    gtk_widget_class_bind_template_child(widget_class, RmToolBar, help);
    gtk_widget_class_bind_template_child(widget_class, RmToolBar, choice);
    gtk_widget_class_bind_template_child(widget_class, RmToolBar, new_area);
    gtk_widget_class_bind_template_callback(widget_class, on_choice);
}

static void rm_tool_bar_init(RmToolBar *self)
{
    self->listed_code = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_option), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_option), NULL);
    gtk_drop_down_set_factory(self->choice, factory);

    for (int tool = 0; tool < RM_TOOL_COUNT; tool++) {
        g_autofree char *icon = rm_icon_name(rm_tools[tool].icon);
        g_autofree char *tip = g_strdup_printf("%s (%c)", _(rm_tools[tool].name),
                                               g_ascii_toupper(*rm_tools[tool].shortcut));
        gtk_box_append(self->tools,
                       g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tip,
                                    "focus-on-click", FALSE, "action-target",
                                    g_variant_new_int32(tool), "action-name", "win.tool", NULL));
    }
}
