#include "editor/ui/dialogs/dialogs.h"

#include "editor/model/levels.h"
#include "editor/tools/selection.h"
#include "editor/tools/stamps.h"
#include "editor/ui/widgets.h"

typedef void (*Answered)(RmWindow *window, GObject *dialog);

static void on_response(GObject *dialog, const char *response, RmWindow *window)
{
    if (g_str_equal(response, "accept"))
        ((Answered)g_object_get_data(dialog, "answered"))(window, dialog);
    gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(window)));
}

static GObject *ask(RmWindow *window, const char *heading, const char *verb, GtkWidget *content,
                    GtkWidget *focus, Answered answered)
{
    AdwMessageDialog *dialog = rm_window_alert(window, heading, NULL);
    adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
    adw_message_dialog_add_response(dialog, "accept", verb);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "accept");
    adw_message_dialog_set_extra_child(dialog, content);
    g_object_set_data(G_OBJECT(dialog), "answered", (void *)answered);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), window);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(focus);
    return G_OBJECT(dialog);
}

static GObject *ask_name(RmWindow *window, const char *heading, const char *verb, const char *name,
                         Answered answered)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name ? name : "", "max-length",
                                    RM_LONGEST_NAME, "activates-default", TRUE, NULL);
    return ask(window, heading, verb, rm_named(entry, _("Name"), NULL), entry, answered);
}

static char *name_given(GObject *dialog)
{
    GtkWidget *entry = adw_message_dialog_get_extra_child(ADW_MESSAGE_DIALOG(dialog));
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

static void rename_level(RmWindow *window, GObject *dialog)
{
    RmDocument *document = rm_window_desk(window).document;
    g_autofree char *name = name_given(dialog);
    g_autofree char *section = rm_level_section(rm_document_level_settings(document), RM_NO_AREA);
    rm_document_set(document, _("Rename Level"), section, "name", *name ? name : NULL, NULL);
}

void rm_ask_level_name(RmWindow *window)
{
    ask_name(window, _("Rename the Level"), _("_Rename"),
             rm_document_level_settings(rm_window_desk(window).document)->name, rename_level);
}

static void save_stamp(RmDesk desk, RmJob *job)
{
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    g_autoptr(GError) error = NULL;
    g_autofree char *done = g_strdup_printf(_("“%s” is now among the stamps"), (char *)job->data);
    if (clip)
        rm_toolbox_tell(desk.toolbox,
                        rm_stamp_save(job->data, clip, &error) ? done : error->message, NULL);
}

static void keep_stamp(RmWindow *window, GObject *dialog)
{
    rm_window_work(window, (RmJob){save_stamp, .data = name_given(dialog), g_free});
}

void rm_ask_stamp_name(RmWindow *window)
{
    if (rm_toolbox_selection(rm_window_desk(window).toolbox))
        ask_name(window, _("Name the Stamp"), _("_Keep"), NULL, keep_stamp);
    else
        rm_window_notify(window, _("Select some cells first"));
}

typedef struct {
    GtkWidget *sizes[2];
    GtkWidget *anchors[9];
} SizeForm;

static void resize(RmDesk desk, RmJob *job)
{
    const RmGrid *grid = rm_document_grid(desk.document);
    int width = job->numbers[0], height = job->numbers[1], anchor = job->numbers[2];
    rm_resize_map(desk, width, height,
                  (RmPoint){(width - grid->width) * (anchor % 3) / 2,
                            (height - grid->height) * (anchor / 3) / 2});
}

static void resize_map(RmWindow *window, GObject *dialog)
{
    const SizeForm *form = g_object_get_data(dialog, "form");
    int size[2], anchor = 0;
    for (int i = 0; i < 2; i++) {
        gtk_spin_button_update(GTK_SPIN_BUTTON(form->sizes[i]));
        size[i] = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(form->sizes[i]));
    }
    while (anchor < 8 && !gtk_check_button_get_active(GTK_CHECK_BUTTON(form->anchors[anchor])))
        anchor++;
    rm_window_work(window, (RmJob){resize, {size[0], size[1], anchor}});
}

static void accept(GtkWidget *part)
{
    gtk_widget_activate_default(part);
}

void rm_ask_map_size(RmWindow *window)
{
    const RmGrid *grid = rm_document_grid(rm_window_desk(window).document);
    const char *const names[] = {_("Width"), _("Height")};
    const char *const places[] = {_("Top left"),    _("Top"),    _("Top right"),
                                  _("Left"),        _("Middle"), _("Right"),
                                  _("Bottom left"), _("Bottom"), _("Bottom right")};
    SizeForm *form = g_new(SizeForm, 1);
    GtkGrid *fields = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, "halign",
                                   GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < 2; i++) {
        form->sizes[i] =
            rm_named(rm_number_field_new(RM_MAP_MIN_SIZE, RM_MAP_MAX_SIZE, 1), names[i], NULL);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(form->sizes[i]), i ? grid->height : grid->width);
        g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(form->sizes[i])), "activate",
                         G_CALLBACK(accept), NULL);
        gtk_grid_attach(fields, rm_label_new(names[i], NULL), 0, i, 1, 1);
        gtk_grid_attach(fields, form->sizes[i], 1, i, 1, 1);
    }
    GtkGrid *anchors = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < 9; i++) {
        form->anchors[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "group", i ? form->anchors[0] : NULL,
                                        "active", i == 4, NULL);
        gtk_grid_attach(anchors, rm_named(form->anchors[i], places[i], places[i]), i % 3, i / 3, 1,
                        1);
    }
    gtk_grid_attach(fields, rm_label_new(_("Keep the map at"), NULL), 0, 2, 1, 1);
    gtk_grid_attach(fields, GTK_WIDGET(anchors), 1, 2, 1, 1);
    g_object_set_data_full(ask(window, _("Resize the Map"), _("_Resize"), GTK_WIDGET(fields),
                               form->sizes[0], resize_map),
                           "form", form, g_free);
}
