/* Two views of the window's commands: a search, and the shortcuts window. */
#include "editor/ui/dialogs/dialogs.h"

#include "editor/ui/actions.h"
#include "editor/ui/widgets.h"

typedef struct {
    RmWindow *window;
    GtkWidget *dialog, *entry, *list, *scroller;
} Search;

static const RmCommand *command_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "command");
}

/* What begins with the text comes first, then what has its words in its name, then in its group. */
static int rank_of(const RmCommand *command, const char *text)
{
    g_autofree char *label = g_utf8_casefold(command->label, -1);
    g_autofree char *typed = g_utf8_casefold(text, -1);
    g_autofree char *whole = g_strconcat(command->label, " ", command->group, NULL);
    return g_str_has_prefix(label, typed)                   ? 0
           : g_str_match_string(text, command->label, TRUE) ? 1
           : g_str_match_string(text, whole, TRUE)          ? 2
                                                            : -1;
}

static void list_matches(Search *self)
{
    const GArray *commands = rm_window_commands(self->window);
    GtkListBox *list = GTK_LIST_BOX(self->list);
    rm_list_box_empty(list);
    for (int rank = 0; rank <= 2; rank++)
        for (guint i = 0; i < commands->len; i++) {
            const RmCommand *command = &g_array_index(commands, RmCommand, i);
            if (rank_of(command, gtk_editable_get_text(GTK_EDITABLE(self->entry))) != rank)
                continue;
            g_autofree char *keys = rm_keys_label(command->keys);
            GtkWidget *group = rm_label_new(command->group, "dim-label");
            gtk_widget_set_hexpand(group, TRUE);
            GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "focusable", FALSE, "child",
                                          RM_ROW(12, rm_label_new(command->label, NULL), group,
                                                 rm_label_new(keys, "dim-label")),
                                          NULL);
            g_object_set_data(G_OBJECT(row), "command", (void *)command);
            gtk_list_box_append(list, row);
        }
    gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, 0));
}

static void run(Search *self, GtkListBoxRow *row)
{
    RmWindow *window = self->window;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command_of(row)->action, &name, &target, NULL);
    gtk_window_close(GTK_WINDOW(self->dialog));
    gtk_widget_activate_action_variant(GTK_WIDGET(window), name, target);
}

static void run_selected(Search *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list));
    if (row)
        run(self, row);
}

/* The arrows go through the list while the keyboard stays in the search field. */
static gboolean on_key(Search *self, guint key)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    row = row && step
              ? gtk_list_box_get_row_at_index(list, MAX(gtk_list_box_row_get_index(row) + step, 0))
              : NULL;
    if (row) {
        GtkAllocation place;
        gtk_widget_get_allocation(GTK_WIDGET(row), &place);
        gtk_list_box_select_row(list, row);
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), place.y,
            place.y + place.height + 12);
    }
    return step != 0;
}

void rm_show_command_search(RmWindow *window)
{
    Search *self = g_new(Search, 1);
    *self = (Search){window, .list = gtk_list_box_new(),
                     .entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                           _("Type a command"), NULL)};
    self->scroller = rm_scroller_new(self->list);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    gtk_widget_add_css_class(rm_named(self->entry, _("Command"), NULL), "command-search");
    gtk_list_box_set_placeholder(GTK_LIST_BOX(self->list),
                                 rm_label_new(_("No command has those words."), "hint"));
    self->dialog = g_object_new(ADW_TYPE_WINDOW, "transient-for", window, "modal", TRUE, "title",
                                _("Commands"), "default-width", 520, "default-height", 420,
                                "content", RM_COLUMN(0, self->entry, self->scroller), NULL);
    g_object_set_data_full(G_OBJECT(self->dialog), "search", self, g_free);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(list_matches), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(run_selected), self);
    g_signal_connect_swapped(self->entry, "stop-search", G_CALLBACK(gtk_window_close),
                             self->dialog);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(run), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->dialog, keys);
    list_matches(self);
    gtk_window_present(GTK_WINDOW(self->dialog));
}

static void add_shortcut(GString *xml, const char **group, const char *its_group, const char *title,
                         const char *keys)
{
    if (g_strcmp0(*group, its_group) != 0) {
        g_autofree char *opening = g_markup_printf_escaped(
            "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
            its_group);
        g_string_append_printf(xml, "%s%s", *group ? "</object></child>" : "", opening);
    }
    *group = its_group;
    g_autofree char *item = g_markup_printf_escaped(
        "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property>"
        "<property name='accelerator'>%s</property></object></child>",
        title, keys);
    g_string_append(xml, item);
}

/* In GTK 4.8 this window can be filled only from XML. */
void rm_show_shortcuts(RmWindow *window)
{
    const char *const on_the_map[][2] = {
        {_("Move the cursor"), "Left Right Up Down"},
        {_("Move it eight cells"), "<Control>Right"},
        {_("Click there"), "Return"},
        {_("Drag from there"), "<Shift>Right"},
        {_("Nudge the selection"), "<Alt>Right"},
        {_("Pan, with a drag"), "space"},
    };
    g_autoptr(GString) xml = g_string_new(
        "<interface><object class='GtkShortcutsWindow' id='window'><child>"
        "<object class='GtkShortcutsSection'><property name='max-height'>13</property>");
    const GArray *commands = rm_window_commands(window);
    const char *group = NULL;
    for (int i = 0; i < RM_LENGTH(on_the_map); i++)
        add_shortcut(xml, &group, _("On the Map"), on_the_map[i][0], on_the_map[i][1]);
    for (guint i = 0; i < commands->len; i++) {
        const RmCommand *command = &g_array_index(commands, RmCommand, i);
        if (command->keys)
            add_shortcut(xml, &group, command->group, command->label, command->keys);
    }
    g_string_append(xml, "</object></child></object></child></object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(shortcuts, "transient-for", window, "modal", TRUE, "title", _("Shortcuts"), NULL);
    gtk_window_present(shortcuts);
}
