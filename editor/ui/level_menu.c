#include "editor/ui/level_menu.h"

static char *numbered_name(const RmSettings *settings, int index)
{
    const RmLevelSettings *level = settings->levels->pdata[index];
    return level->name ? g_strdup_printf("%d  %s", index + 1, level->name)
                       : g_strdup_printf(_("Level %d"), index + 1);
}

void rm_level_menu_fill(GtkMenuButton *button, const RmProject *project)
{
    int count = (int)project->settings->levels->len;
    g_autoptr(GMenu) menu = g_menu_new();
    for (int index = 0; index < count; index++) {
        g_autofree char *name = numbered_name(project->settings, index);
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
        g_autofree char *action = g_strdup_printf("win.level(%d)", index);
        g_menu_append(menu, label->str, action);
    }
    gboolean listed = project->level != RM_NOT_LISTED;
    g_autofree char *current = listed ? numbered_name(project->settings, project->level) : NULL;
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(button)),
                       listed ? current : _("Levels"));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_widget_set_visible(GTK_WIDGET(button), count > 1 || !listed);
}
