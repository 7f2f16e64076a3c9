#include "editor/ui/recent.h"

#include "editor/ui/widgets.h"

#define APPLICATION "raymason-editor"

enum {
    MOST_SHOWN = 10
};

void rm_recent_add(const RmProject *project)
{
    const char *path = rm_project_address(project);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *type = g_file_test(path, G_FILE_TEST_IS_DIR)
                                ? g_strdup("inode/directory")
                                : g_content_type_guess(path, NULL, 0, NULL);
    GtkRecentData data = {
        .mime_type = type, .app_name = APPLICATION, .app_exec = APPLICATION " %f"};
    /* GTK does not make the folder that it keeps the list in. */
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    if (uri)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

char *rm_recent_short_path(const char *path)
{
    g_autofree char *home = g_strconcat(g_get_home_dir(), G_DIR_SEPARATOR_S, NULL);
    g_autofree char *shortened = g_str_has_prefix(path, home)
                                     ? g_build_filename("~", path + strlen(home), NULL)
                                     : g_strdup(path);
    return g_filename_display_name(shortened);
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void add_item(GMenu *menu, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *place = rm_recent_short_path(parent);
    g_autofree char *text = g_strdup_printf("%s – %s", name, place);
    g_autofree char *label = rm_menu_label(text);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, "win.open-path", g_variant_new_bytestring(path));
    g_menu_append_item(menu, item);
}

static void fill_menu(GMenu *menu)
{
    g_menu_remove_all(menu);
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    for (GList *item = items; item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_SHOWN;
         item = item->next) {
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(item->data), NULL, NULL);
        if (path && gtk_recent_info_has_application(item->data, APPLICATION))
            add_item(menu, path);
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}

void rm_recent_keep_menu(GMenu *menu)
{
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(fill_menu),
                            menu, G_CONNECT_SWAPPED);
    fill_menu(menu);
}
