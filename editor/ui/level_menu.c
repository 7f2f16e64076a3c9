#include "editor/ui/level_menu.h"

#include "editor/ui/widgets.h"

static char *numbered_name(const RmDraft *draft, int index)
{
    const RmLevelSettings *level = draft->settings->levels->pdata[index];
    g_autofree char *name = level->name ? g_strdup_printf("%d  %s", index + 1, level->name)
                                        : g_strdup_printf(_("Level %d"), index + 1);
    return draft->sheets[index]->grid ? g_steal_pointer(&name)
                                      : g_strdup_printf(_("%s (cannot be read)"), name);
}

static void update(GtkMenuButton *button, RmWindow *window)
{
    RmDocument *document = rm_window_view(window).document;
    const RmDraft *draft = rm_document_draft(document);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (int index = 0; index < draft->count; index++)
        g_ptr_array_add(names, numbered_name(draft, index));
    gtk_label_set_label(GTK_LABEL(gtk_menu_button_get_child(button)),
                        names->pdata[rm_document_level(document)]);
    g_autofree char *signature = g_strjoinv("\n", (char **)names->pdata);
    if (!rm_signature_changed(GTK_WIDGET(button), signature))
        return;
    g_autoptr(GMenuModel) section =
        g_menu_model_get_item_link(gtk_menu_button_get_menu_model(button), 0, G_MENU_LINK_SECTION);
    g_menu_remove_all(G_MENU(section));
    for (int index = 0; index < draft->count; index++) {
        g_autofree char *label = rm_menu_label(names->pdata[index]);
        g_autofree char *action = g_strdup_printf("win.level(%d)", index);
        g_menu_append(G_MENU(section), label, action);
    }
}

void rm_level_menu_attach(GtkMenuButton *button, RmWindow *window)
{
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(update), button);
}
