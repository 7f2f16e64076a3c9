#include "editor/ui/actions.h"

#include "editor/ui/file_flow.h"
#include "editor/ui/play_flow.h"

static void undo(RmWindow *window)
{
    rm_document_step(rm_window_document(window), RM_UNDO);
}

static void redo(RmWindow *window)
{
    rm_document_step(rm_window_document(window), RM_REDO);
}

static void zoom_in(RmWindow *window)
{
    rm_canvas_zoom(rm_window_canvas(window), 1);
}

static void zoom_out(RmWindow *window)
{
    rm_canvas_zoom(rm_window_canvas(window), -1);
}

static void fit(RmWindow *window)
{
    rm_canvas_fit(rm_window_canvas(window));
}

static void new_area(RmWindow *window)
{
    if (!rm_toolbox_choose_new_area(rm_window_toolbox(window),
                                    rm_document_grid(rm_window_document(window))))
        rm_window_notify(window, _("All 95 areas are in use"));
}

static void about(RmWindow *window)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", "Raymason", "application-icon",
                          RM_APPLICATION_ID, "version", RM_VERSION, "comments",
                          _("A level editor for first-person games on a grid"), "license-type",
                          GTK_LICENSE_MIT_X11, NULL);
}

/* One without `run` switches the canvas's property of the same name. */
static const struct {
    const char *name;
    void (*run)(RmWindow *window);
    const char *keys[5];
} commands[] = {
    {"new-empty", rm_flow_new_empty, {"<Control>n"}},
    {"new-starter", rm_flow_new_starter, {"<Control><Shift>n"}},
    {"open", rm_flow_open_map, {"<Control>o"}},
    {"open-folder", rm_flow_open_folder, {"<Control><Shift>o"}},
    {"save", rm_flow_save, {"<Control>s"}},
    {"save-as", rm_flow_save_as, {"<Control><Shift>s"}},
    {"play", rm_flow_play, {"F5"}},
    {"play-from-title", rm_flow_play_from_title, {"<Shift>F5"}},
    {"undo", undo, {"<Control>z"}},
    {"redo", redo, {"<Control><Shift>z", "<Control>y"}},
    {"zoom-in", zoom_in, {"plus", "equal", "KP_Add", "<Control>plus"}},
    {"zoom-out", zoom_out, {"minus", "KP_Subtract", "<Control>minus"}},
    {"fit", fit, {"0", "KP_0", "<Control>0"}},
    {"grid", NULL, {"<Control>g"}},
    {"raw-colours", NULL, {"<Control>r"}},
    {"new-area", new_area, {"<Shift>a"}},
    {"about", about},
};

static void on_tool(GSimpleAction *action, GVariant *tool, void *window)
{
    guint32 index = (guint32)g_variant_get_int32(tool);
    if (index < RM_TOOL_COUNT)
        rm_toolbox_set_tool(rm_window_toolbox(window), index);
}

static void on_brush(GSimpleAction *action, GVariant *code, void *window)
{
    guint32 index = (guint32)g_variant_get_int32(code);
    if (index < RM_CODE_COUNT && rm_codes[index].group)
        rm_toolbox_choose(rm_window_toolbox(window), index);
}

static void on_open_path(GSimpleAction *action, GVariant *path, void *window)
{
    rm_flow_open_path(window, g_variant_get_bytestring(path));
}

static void on_level(GSimpleAction *action, GVariant *level, void *window)
{
    if (g_variant_get_int32(level) != rm_document_project(rm_window_document(window))->level)
        rm_flow_open_level(window, g_variant_get_int32(level));
}

void rm_actions_add_to(RmWindow *window)
{
    static const GActionEntry with_targets[] = {
        {"tool", on_tool, "i", "0"},
        {"brush", on_brush, "i", "0"},
        {"level", on_level, "i", "0"},
        {"open-path", on_open_path, "ay"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_targets, RM_LENGTH(with_targets),
                                    window);
    for (int i = 0; i < RM_LENGTH(commands); i++) {
        const char *name = commands[i].name;
        g_autoptr(GObject) action =
            commands[i].run ? G_OBJECT(g_simple_action_new(name, NULL))
                            : G_OBJECT(g_property_action_new(name, rm_window_canvas(window), name));
        if (commands[i].run)
            g_signal_connect_swapped(action, "activate", G_CALLBACK(commands[i].run), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}

static void bind_target(GtkApplication *application, const char *action, int target,
                        const char *key)
{
    g_autofree char *detailed = g_strdup_printf("win.%s(%d)", action, target);
    gtk_application_set_accels_for_action(application, detailed, (const char *[]){key, NULL});
}

void rm_actions_bind_keys(GtkApplication *application)
{
    for (int i = 0; i < RM_LENGTH(commands); i++) {
        g_autofree char *detailed = g_strconcat("win.", commands[i].name, NULL);
        gtk_application_set_accels_for_action(application, detailed, commands[i].keys);
    }
    gtk_application_set_accels_for_action(application, "window.close",
                                          (const char *[]){"<Control>q", "<Control>w", NULL});
    for (int tool = 0; tool < RM_TOOL_COUNT; tool++)
        bind_target(application, "tool", tool, rm_tools[tool].shortcut);
    for (int code = 0; code < RM_CODE_COUNT; code++)
        bind_target(application, "brush", code, rm_codes[code].shortcut);
}
