/* raymason-editor */
#include "editor/project/installation.h"
#include "editor/ui/file_flow.h"

static void on_startup(GtkApplication *application)
{
    gtk_window_set_default_icon_name(RM_APPLICATION_ID);
}

static void on_activate(GtkApplication *application)
{
    RmWindow *window = rm_window_new(application);
    rm_flow_new_starter(window);
    gtk_window_present(GTK_WINDOW(window));
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_file_get_path(files[i]);
        g_autofree char *name = g_file_get_parse_name(files[i]);
        RmWindow *window = rm_window_new(application);
        rm_flow_open_path(window, path ? path : name);
        gtk_window_present(GTK_WINDOW(window));
    }
}

int main(int argc, char **argv)
{
    rm_setup_translations();
    rm_installation_locate(argv[0]);
    /* The map is drawn by the processor anyway, and without a GPU, GTK's OpenGL renderer takes
     * several times as long to show it. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_set_application_name("Raymason");

    /* A process for each launch, so that one project's trouble is never another's. */
    g_autoptr(AdwApplication) application = adw_application_new(
        RM_APPLICATION_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[PATH]"));
    g_application_set_option_context_summary(
        G_APPLICATION(application),
        _("Edits a project folder or a map image; without one, the starter game."));
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
