#include "editor/ui/actions.h"

#include "editor/tools/areas.h"
#include "editor/ui/commands.h"
#include "editor/ui/file_flow.h"

#define COMMANDS "commands"

static void back_to_the_map(RmWindow *window)
{
    gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(window)));
}

static void on_tool(GSimpleAction *action, GVariant *tool, void *window)
{
    guint32 index = (guint32)g_variant_get_int32(tool);
    if (index < RM_TOOL_PASTE)
        rm_toolbox_set_tool(rm_window_desk(window).toolbox, index);
    back_to_the_map(window);
}

/* The roofs are numbered on from the codes. */
static void on_brush(GSimpleAction *action, GVariant *brush, void *window)
{
    RmToolbox *toolbox = rm_window_desk(window).toolbox;
    guint32 index = (guint32)g_variant_get_int32(brush);
    if (index < RM_CODE_COUNT && rm_codes[index].group)
        rm_toolbox_choose(toolbox, index);
    else if (index > RM_CODE_COUNT && index < RM_CODE_COUNT + RM_ROOF_COUNT)
        rm_toolbox_set_brush(
            toolbox, (RmBrush){rm_code_colour(RM_CODE_WALL, 0), .roof = index - RM_CODE_COUNT});
    back_to_the_map(window);
}

static void on_level(GSimpleAction *action, GVariant *level, void *window)
{
    rm_command_go_to_level(window, g_variant_get_int32(level));
}

static void merge_area(RmDesk desk, RmJob *job)
{
    rm_area_merge(desk, rm_toolbox_area(desk.toolbox), job->numbers[0]);
}

static void on_merge_area(GSimpleAction *action, GVariant *into, void *window)
{
    if ((guint32)g_variant_get_int32(into) < RM_AREAS)
        rm_window_work(window, (RmJob){merge_area, {g_variant_get_int32(into)}});
}

static void on_open_path(GSimpleAction *action, GVariant *path, void *window)
{
    rm_flow_open_path(window, g_variant_get_bytestring(path));
}

static void on_style(GSimpleAction *action, GVariant *style, void *window)
{
    const char *name = g_variant_get_string(style, NULL);
    g_simple_action_set_state(action, style);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(name, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(name, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
}

/* Named "hide-N" or "lock-N". */
static void on_layer(GSimpleAction *action, GVariant *state, void *window)
{
    const char *name = g_action_get_name(G_ACTION(action));
    RmToolbox *toolbox = rm_window_desk(window).toolbox;
    RmToolOptions options = rm_toolbox_options(toolbox);
    unsigned *layers = g_str_has_prefix(name, "hide") ? &options.hidden : &options.locked;
    unsigned layer = 1U << g_ascii_digit_value(name[strlen(name) - 1]);
    *layers = g_variant_get_boolean(state) ? *layers | layer : *layers & ~layer;
    g_simple_action_set_state(action, state);
    rm_toolbox_set_options(toolbox, options);
}

static void set_state(RmWindow *window, const char *action, int value)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), action)),
        g_variant_new_int32(value));
}

static void update_states(RmWindow *window)
{
    RmDesk desk = rm_window_view(window);
    RmTool tool = rm_toolbox_tool(desk.toolbox);
    RmBrush brush = rm_toolbox_brush(desk.toolbox);
    int chosen = brush.roof ? RM_CODE_COUNT + (int)brush.roof : rm_meaning_of(brush.colour).code;
    set_state(window, "tool", tool);
    set_state(window, "brush", rm_tools[tool].traits & RM_TOOL_PAINTS ? chosen : -1);
    set_state(window, "level", rm_document_level(desk.document));
}

typedef struct {
    GArray *commands;
    GtkShortcutController *keys;
} Listing;

static void command_clear(void *data)
{
    RmCommand *command = data;
    g_free(command->action);
    g_free(command->label);
}

/* Takes the action and the label. */
static void list(Listing listing, char *action, char *label, const char *group,
                 const char *const *keys)
{
    g_array_append_vals(listing.commands, &(RmCommand){action, label, group, keys[0]}, 1);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    /* From the last, because a menu shows the keys that were added last. */
    for (guint i = g_strv_length((char **)keys); i-- > 0;) {
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i]),
                                                 gtk_named_action_new(name));
        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(listing.keys, shortcut);
    }
}

static void list_with_target(Listing listing, const char *action, int target, const char *label,
                             const char *group, const char *key)
{
    list(listing, g_strdup_printf("win.%s(%d)", action, target), g_strdup(_(label)), group,
         (const char *[]){key, NULL});
}

static void add_action(RmWindow *window, void *action)
{
    g_action_map_add_action(G_ACTION_MAP(window), action);
    g_object_unref(action);
}

static void add_layer_actions(RmWindow *window, Listing listing)
{
    for (int i = 0; i < 2 * RM_LAYER_COUNT; i++) {
        g_autofree char *name = g_strdup_printf("%s-%d", i % 2 ? "lock" : "hide", i / 2);
        GSimpleAction *action =
            g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
        g_signal_connect(action, "change-state", G_CALLBACK(on_layer), window);
        add_action(window, action);
        list(listing, g_strconcat("win.", name, NULL),
             g_strdup_printf(i % 2 ? _("Lock %s") : _("Hide %s"), _(rm_layer_names[i / 2])),
             _("Layers"), (const char *[]){NULL});
    }
}

void rm_actions_add_to(RmWindow *window, GtkWidget *side_panel)
{
    static const GActionEntry with_targets[] = {
        {"tool", on_tool, "i", "0"},       {"brush", on_brush, "i", "0"},
        {"level", on_level, "i", "0"},     {"merge-area", on_merge_area, "i"},
        {"open-path", on_open_path, "ay"}, {"style", NULL, "s", "'system'", on_style},
    };
    static const char *const switches[] = {"grid", "roofs", "labels", "raw-colours"};
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_targets, RM_LENGTH(with_targets),
                                    window);
    for (int i = 0; i < RM_LENGTH(switches); i++)
        add_action(window,
                   g_property_action_new(switches[i], rm_window_canvas(window), switches[i]));
    add_action(window, g_property_action_new("panel", side_panel, "visible"));

    /* The keys reach the window last, so that a text field gets its own first. */
    Listing listing = {g_array_new(FALSE, FALSE, sizeof(RmCommand)),
                       GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new())};
    g_array_set_clear_func(listing.commands, command_clear);
    for (const RmPlainCommand *command = rm_plain_commands; command->name; command++) {
        list(listing, g_strconcat("win.", command->name, NULL), g_strdup(_(command->label)),
             _(command->group), command->keys);
        if (!command->run)
            continue;
        GSimpleAction *action = g_simple_action_new(command->name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(command->run), window);
        add_action(window, action);
    }
    for (int tool = 0; tool < RM_TOOL_PASTE; tool++)
        list_with_target(listing, "tool", tool, rm_tools[tool].name, _("Tools"),
                         rm_tools[tool].shortcut);
    for (int code = 0; code < RM_CODE_COUNT; code++)
        if (rm_codes[code].group)
            list_with_target(listing, "brush", code, rm_codes[code].name,
                             code < RM_CODE_FAR_BOT ? _("Brushes") : _("Things"),
                             rm_codes[code].shortcut);
    for (int roof = RM_ROOF_ROOFED; roof < RM_ROOF_COUNT; roof++)
        list_with_target(listing, "brush", RM_CODE_COUNT + roof, rm_roof_brushes[roof].name,
                         _("Roof"), rm_roof_brushes[roof].shortcut);
    add_layer_actions(window, listing);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(listing.keys));
    g_object_set_data_full(G_OBJECT(window), COMMANDS, listing.commands,
                           (GDestroyNotify)g_array_unref);
    g_signal_connect(window, "refresh", G_CALLBACK(update_states), NULL);
}

const GArray *rm_window_commands(RmWindow *window)
{
    return g_object_get_data(G_OBJECT(window), COMMANDS);
}

char *rm_keys_label(const char *accelerator)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    return accelerator && gtk_accelerator_parse(accelerator, &key, &modifiers)
               ? gtk_accelerator_get_label(key, modifiers)
               : g_strdup("");
}
