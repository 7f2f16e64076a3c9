#include "editor/ui/choosers.h"

#include "editor/formats/files.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct {
    RmPathChosen chosen;
    void *data;
    const char *extension; /* for a name that was typed without one */
} Request;

static void on_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    g_autofree char *path = file ? g_file_get_path(file) : NULL;
    g_autofree char *completed = NULL;
    if (path && request->extension && rm_path_has_extension(path, ""))
        completed = g_strconcat(path, request->extension, NULL);
    /* The dialog has asked about overwriting the name as it was typed, and no other. */
    if (completed && g_file_test(completed, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(completed);
        g_autoptr(GFile) folder = g_file_get_parent(file);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
        gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
        return;
    }
    request->chosen(completed ? completed : path, request->data);
    g_free(request);
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) maps = gtk_file_filter_new();
    gtk_file_filter_set_name(maps, _("Maps"));
    gtk_file_filter_add_suffix(maps, "gif");
    gtk_file_filter_add_suffix(maps, "png");
    gtk_file_filter_add_suffix(maps, "bmp");
    gtk_file_chooser_add_filter(chooser, maps);
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

static const char *extension_for(RmChoice choice)
{
    return choice == RM_CHOOSE_SAVE_PNG ? ".png" : choice == RM_CHOOSE_SAVE_GIF ? ".gif" : NULL;
}

static void suggest(GtkFileChooser *chooser, RmChoice choice, RmDocument *document)
{
    const RmProject *project = rm_document_project(document);
    gboolean beside_map = choice >= RM_CHOOSE_SAVE_GIF || !rm_project_has_own_folder(project);
    g_autofree char *map =
        project->saved ? rm_project_file(project, rm_document_sheet(document)->name) : NULL;
    const char *current = beside_map ? map : project->folder;
    g_autofree char *parent = current ? g_path_get_dirname(current) : NULL;
    gboolean saving = choice >= RM_CHOOSE_SAVE_PROJECT;
    gboolean usable = parent && g_access(parent, saving ? W_OK : R_OK) == 0;
    g_autoptr(GFile) folder = g_file_new_for_path(usable ? parent : g_get_home_dir());
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    if (!saving)
        return;

    g_autofree char *base = current ? g_filename_display_basename(current) : g_strdup(_("My Game"));
    g_autofree char *name = NULL;
    if (choice != RM_CHOOSE_SAVE_PROJECT)
        name = rm_path_with_extension(base, extension_for(choice));
    else if (!beside_map)
        name = g_strdup_printf(_("%s copy"), base);
    else
        name = rm_path_with_extension(base, "");
    gtk_file_chooser_set_current_name(chooser, name);
}

void rm_choose_path(GtkWindow *parent, RmChoice choice, RmDocument *document, RmPathChosen chosen,
                    void *data)
{
    static const struct {
        const char *title;
        GtkFileChooserAction action;
    } kinds[] = {
        [RM_CHOOSE_MAP] = {N_("Open Map"), GTK_FILE_CHOOSER_ACTION_OPEN},
        [RM_CHOOSE_FOLDER] = {N_("Open Project Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
        [RM_CHOOSE_SAVE_PROJECT] = {N_("Save as a Project Folder, or as a .gif or .png Map"),
                                    GTK_FILE_CHOOSER_ACTION_SAVE},
        [RM_CHOOSE_SAVE_GIF] = {N_("Save the Map as GIF or PNG"), GTK_FILE_CHOOSER_ACTION_SAVE},
        [RM_CHOOSE_SAVE_PNG] = {N_("Save the Map as PNG"), GTK_FILE_CHOOSER_ACTION_SAVE},
    };
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(_(kinds[choice].title), parent,
                                                               kinds[choice].action, NULL, NULL);
    if (choice == RM_CHOOSE_MAP)
        add_filters(GTK_FILE_CHOOSER(dialog));
    suggest(GTK_FILE_CHOOSER(dialog), choice, document);
    Request *request = g_new(Request, 1);
    *request = (Request){chosen, data, extension_for(choice)};
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}
