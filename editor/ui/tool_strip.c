#include "editor/ui/tool_strip.h"

#include "editor/tools/selection.h"
#include "editor/tools/stamps.h"
#include "editor/ui/actions.h"
#include "editor/ui/widgets.h"
#include "editor/view/badges.h"

static GtkWidget *tool_button_new(RmTool tool)
{
    const RmToolInfo *info = &rm_tools[tool];
    g_autofree char *icon = rm_icon_name(info->icon);
    g_autofree char *action = g_strdup_printf("win.tool(%d)", tool);
    g_autofree char *keys = rm_keys_label(info->shortcut);
    g_autofree char *tip = g_strdup_printf("%s (%s)\n%s", _(info->name), keys, _(info->help));
    return rm_named(rm_icon_button_new(GTK_TYPE_TOGGLE_BUTTON, icon, _(info->name), action),
                    _(info->name), tip);
}

static GtkWidget *popover_button_new(RmWindow *window, const char *icon, const char *name,
                                     GtkWidget *content)
{
    GtkWidget *button = rm_icon_button_new(GTK_TYPE_MENU_BUTTON, icon, name, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, NULL);
    g_object_set(button, "direction", GTK_ARROW_RIGHT, "icon-name", icon, "popover", popover, NULL);
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus),
                            rm_window_canvas(window), G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return button;
}

static const char *stamp_of(GtkWidget *part)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW)),
                             "stamp");
}

static void close_popover(GtkWidget *part)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(part, GTK_TYPE_POPOVER)));
}

static void take_up_stamp(RmDesk desk, RmJob *job)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RmClip) clip = rm_stamp_load(job->data, &error);
    if (clip)
        rm_take_up_clip(desk, clip, TRUE);
    else
        rm_toolbox_tell(desk.toolbox, error->message, NULL);
}

static void on_stamp_chosen(RmWindow *window, GtkWidget *row)
{
    rm_window_work(window, (RmJob){take_up_stamp, .data = g_strdup(stamp_of(row)), g_free});
    close_popover(row);
}

static void on_delete_answered(RmWindow *window, const char *response, GObject *dialog)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "delete") &&
        !rm_stamp_delete(g_object_get_data(dialog, "stamp"), &error))
        rm_window_notify(window, error->message);
}

static void on_delete_stamp(RmWindow *window, GtkWidget *button)
{
    g_autofree char *body = g_strdup_printf(
        _("“%s” will be gone from every project. This cannot be undone."), stamp_of(button));
    AdwMessageDialog *dialog = rm_window_alert(window, _("Delete the Stamp?"), body);
    g_object_set_data_full(G_OBJECT(dialog), "stamp", g_strdup(stamp_of(button)), g_free);
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    adw_message_dialog_add_response(dialog, "delete", _("_Delete"));
    adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_delete_answered), window);
    close_popover(button);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void list_stamps(GtkListBox *list, RmWindow *window)
{
    g_autoptr(GPtrArray) names = rm_stamps_list();
    rm_list_box_empty(list);
    for (guint i = 0; i < names->len; i++) {
        GtkWidget *delete =
            rm_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _("Delete the Stamp"), NULL);
        GtkWidget *row =
            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                         RM_ROW(6, rm_wrapping_label_new(names->pdata[i], NULL),
                                rm_on_click(delete, G_CALLBACK(on_delete_stamp), window)),
                         NULL);
        g_object_set_data_full(G_OBJECT(row), "stamp", g_strdup(names->pdata[i]), g_free);
        gtk_list_box_append(list, rm_named(row, names->pdata[i], NULL));
    }
}

static GtkWidget *stamps_new(RmWindow *window)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_list_box_set_placeholder(
        GTK_LIST_BOX(list),
        rm_wrapping_label_new(
            _("Select some cells and keep them as a stamp, to use them again in any level."),
            "hint"));
    g_signal_connect(list, "map", G_CALLBACK(list_stamps), window);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_stamp_chosen), window);
    GtkWidget *scroller = rm_scroller_new(list);
    g_object_set(scroller, "min-content-height", 200, "width-request", 260, NULL);
    GtkWidget *keep = g_object_new(GTK_TYPE_BUTTON, "label", _("Keep the Selection as a Stamp…"),
                                   "action-name", "win.keep-stamp", NULL);
    g_signal_connect(keep, "clicked", G_CALLBACK(close_popover), NULL);
    return RM_COLUMN(6, scroller, keep);
}

static GtkWidget *layers_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "padded");
    gtk_grid_attach(grid, rm_label_new(_("Hide"), "dim-label"), 1, 0, 1, 1);
    gtk_grid_attach(grid, rm_label_new(_("Lock"), "dim-label"), 2, 0, 1, 1);
    for (int layer = 0; layer < RM_LAYER_COUNT; layer++) {
        gtk_grid_attach(grid, rm_label_new(_(rm_layer_names[layer]), NULL), 0, 1 + layer, 1, 1);
        for (int locks = 0; locks < 2; locks++) {
            g_autofree char *action = g_strdup_printf("win.%s-%d", locks ? "lock" : "hide", layer);
            g_autofree char *name =
                g_strdup_printf(locks ? _("Lock %s") : _("Hide %s"), _(rm_layer_names[layer]));
            GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "action-name", action, "halign",
                                            GTK_ALIGN_CENTER, NULL);
            gtk_grid_attach(grid, rm_named(check, name, name), 1 + locks, 1 + layer, 1, 1);
        }
    }
    GtkWidget *column =
        RM_COLUMN(2, GTK_WIDGET(grid), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    const char *const switches[][2] = {{_("Grid"), "win.grid"},
                                       {_("Stripes where an area is under the sky"), "win.roofs"},
                                       {_("Area names, numbers and borders"), "win.labels"},
                                       {_("The file’s raw colours"), "win.raw-colours"}};
    for (int i = 0; i < RM_LENGTH(switches); i++)
        gtk_box_append(GTK_BOX(column), g_object_new(GTK_TYPE_CHECK_BUTTON, "label", switches[i][0],
                                                     "action-name", switches[i][1], NULL));
    return column;
}

/* So that a forgotten lock is not a mystery. */
static void show_locks(GtkWidget *button, RmWindow *window)
{
    RmToolOptions options = rm_toolbox_options(rm_window_view(window).toolbox);
    (options.hidden || options.locked ? gtk_widget_add_css_class
                                      : gtk_widget_remove_css_class)(button, "in-use");
}

void rm_tool_strip_fill(GtkBox *box, RmWindow *window)
{
    for (RmTool tool = 0; tool < RM_TOOL_PASTE; tool++) {
        if (tool == RM_TOOL_ERASER || tool == RM_TOOL_SELECT)
            gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
        gtk_box_append(box, tool_button_new(tool));
    }
    GtkWidget *layers =
        popover_button_new(window, "view-reveal-symbolic", _("Layers and View"), layers_new());
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(
        box, popover_button_new(window, "rm-stamp-symbolic", _("Stamps"), stamps_new(window)));
    gtk_box_append(box, layers);
    g_signal_connect_swapped(window, "refresh", G_CALLBACK(show_locks), layers);
}
