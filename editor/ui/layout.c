#include "editor/ui/layout.h"

#define GROUP "window"

static const char *const actions[] = {"panel", "style", "grid", "roofs", "labels"};

static char *layout_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "raymason", "editor.ini", NULL);
}

static char *state_of(GtkWindow *window, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), action);
    return g_variant_print(state, FALSE);
}

void rm_layout_restore(GtkWindow *window, GtkStack *pages)
{
    g_autofree char *path = layout_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    int width = g_key_file_get_integer(file, GROUP, "width", NULL);
    int height = g_key_file_get_integer(file, GROUP, "height", NULL);
    if (width > 0 && height > 0)
        gtk_window_set_default_size(window, MIN(width, 8192), MIN(height, 8192));
    if (g_key_file_get_boolean(file, GROUP, "maximized", NULL))
        gtk_window_maximize(window);
    g_autofree char *page = g_key_file_get_string(file, GROUP, "page", NULL);
    if (page && gtk_stack_get_child_by_name(pages, page))
        gtk_stack_set_visible_child_name(pages, page);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), actions[i]);
        g_autofree char *text = g_key_file_get_value(file, GROUP, actions[i], NULL);
        g_autoptr(GVariant) state =
            text ? g_variant_parse(g_action_get_state_type(action), text, NULL, NULL, NULL) : NULL;
        if (state)
            g_action_change_state(action, state);
        g_object_set_data_full(G_OBJECT(action), "restored", state_of(window, actions[i]), g_free);
    }
}

void rm_layout_save(GtkWindow *window, GtkStack *pages)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = layout_path();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(file, GROUP, "width", width);
    g_key_file_set_integer(file, GROUP, "height", height);
    g_key_file_set_boolean(file, GROUP, "maximized", gtk_window_is_maximized(window));
    g_key_file_set_string(file, GROUP, "page", gtk_stack_get_visible_child_name(pages));
    /* Only what was changed here, so that a choice made in another window stands. */
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), actions[i]);
        g_autofree char *text = state_of(window, actions[i]);
        if (!g_str_equal(text, g_object_get_data(G_OBJECT(action), "restored")))
            g_key_file_set_value(file, GROUP, actions[i], text);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}
