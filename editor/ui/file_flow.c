#include "editor/ui/file_flow.h"

#include "editor/formats/files.h"
#include "editor/ui/choosers.h"
#include "editor/ui/play_flow.h"
#include "editor/ui/recent.h"

#define CURRENT_FLOW "rm-flow"

typedef struct Flow Flow;
typedef void (*Step)(Flow *flow);

/* A window runs one flow at a time. Each step passes the flow on, or finishes it. */
struct Flow {
    RmWindow *window;
    Step first;
    Step once_safe;  /* what is to be done when the work is saved or given up */
    char *path;      /* to open; NULL for the starter game */
    char *saving_to; /* NULL for where it is */
    RmChoice retry;  /* what to ask for after a failed save */
    RmDocument *loaded;
    Flow *waiting; /* asked for while this one was busy */
};

static void finish(Flow *flow);

static void run(Flow *flow)
{
    Flow *current = g_object_get_data(G_OBJECT(flow->window), CURRENT_FLOW);
    if (current) {
        while (current->waiting)
            current = current->waiting;
        current->waiting = flow;
        return;
    }
    g_object_set_data(G_OBJECT(flow->window), CURRENT_FLOW, flow);
    (gtk_window_get_application(GTK_WINDOW(flow->window)) ? flow->first : finish)(flow);
}

static void finish(Flow *flow)
{
    g_object_set_data(G_OBJECT(flow->window), CURRENT_FLOW, NULL);
    if (flow->waiting)
        run(flow->waiting);
    g_object_unref(flow->window);
    g_clear_object(&flow->loaded);
    g_free(flow->path);
    g_free(flow->saving_to);
    g_free(flow);
}

static Flow *flow_new(RmWindow *window, Step first, Step once_safe)
{
    Flow *flow = g_new(Flow, 1);
    *flow = (Flow){g_object_ref(window), first, once_safe};
    return flow;
}

static RmDocument *document_of(Flow *flow)
{
    return rm_window_desk(flow->window).document;
}

/* Saving */

static void make_safe(Flow *flow);
static void write_out(Flow *flow, gboolean overwrite);
static void save_to(const char *path, void *data);

static void ask_where(Flow *flow)
{
    rm_choose_path(GTK_WINDOW(flow->window), flow->retry, document_of(flow), save_to, flow);
}

static void ask_where_first(Flow *flow)
{
    flow->retry = RM_CHOOSE_SAVE_PROJECT;
    ask_where(flow);
}

static void on_failure_answered(Flow *flow, const char *response)
{
    if (g_str_equal(response, "overwrite"))
        write_out(flow, TRUE);
    else
        (g_str_equal(response, "elsewhere") ? ask_where : finish)(flow);
}

static void report_failure(Flow *flow, const GError *error)
{
    g_autofree char *own = rm_project_file(rm_document_project(document_of(flow)),
                                           rm_document_sheet(document_of(flow))->name);
    const char *path = flow->saving_to ? flow->saving_to : own;
    gboolean needs_format = g_error_matches(error, RM_ERROR, RM_ERROR_NEEDS_FORMAT);
    flow->retry = !needs_format                         ? RM_CHOOSE_SAVE_PROJECT
                  : rm_path_has_extension(path, ".gif") ? RM_CHOOSE_SAVE_PNG
                                                        : RM_CHOOSE_SAVE_GIF;
    AdwMessageDialog *dialog = rm_window_alert(
        flow->window, needs_format ? _("Choose Another Format") : _("Could Not Save"),
        error->message);
    if (g_error_matches(error, RM_ERROR, RM_ERROR_CHANGED_ON_DISK)) {
        adw_message_dialog_set_heading(dialog, _("A File Has Changed on Disk"));
        adw_message_dialog_add_response(dialog, "overwrite", _("_Overwrite"));
        adw_message_dialog_set_response_appearance(dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
    }
    adw_message_dialog_add_response(dialog, "elsewhere", _("Save _As…"));
    adw_message_dialog_set_response_appearance(dialog, "elsewhere", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "elsewhere");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_failure_answered), flow);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Says so when a map was written apart from its project. */
static void tell_what_was_saved(Flow *flow, const RmProject *before, const RmProject *after)
{
    if (!flow->saving_to || g_file_test(flow->saving_to, G_FILE_TEST_IS_DIR))
        return;
    if (after->lone_map && before->folder && !after->folder)
        rm_window_notify(
            flow->window,
            _("Saved the map alone. Its art and settings stay in the project that it came from"));
    else if (before == after && (rm_document_is_modified(document_of(flow)) || !after->saved))
        rm_window_notify(flow->window,
                         _("Wrote a copy of this level’s map. The project itself is not saved"));
}

static void on_saved(GObject *source, GAsyncResult *result, void *data)
{
    Flow *flow = data;
    RmDocument *document = RM_DOCUMENT(source);
    g_autoptr(RmProject) before = rm_project_ref(rm_document_project(document));
    g_autoptr(GError) error = NULL;
    rm_window_set_busy(flow->window, FALSE);
    if (!rm_document_save_finish(document, result, &error)) {
        report_failure(flow, error);
        return;
    }
    if (rm_document_project(document)->saved)
        rm_recent_add(rm_document_project(document));
    tell_what_was_saved(flow, before, rm_document_project(document));
    /* The designer may have painted on while it was saved. */
    (flow->once_safe ? make_safe : finish)(flow);
}

static void write_out(Flow *flow, gboolean overwrite)
{
    rm_window_set_busy(flow->window, TRUE);
    rm_document_save(document_of(flow), flow->saving_to, overwrite, on_saved, flow);
}

static void save_to(const char *path, void *data)
{
    Flow *flow = data;
    if (!path) {
        finish(flow);
        return;
    }
    g_free(flow->saving_to);
    flow->saving_to = g_strdup(path);
    write_out(flow, FALSE);
}

static void save(Flow *flow)
{
    g_clear_pointer(&flow->saving_to, g_free);
    if (rm_document_project(document_of(flow))->saved)
        write_out(flow, FALSE);
    else
        ask_where_first(flow);
}

static void on_unsaved_answered(Flow *flow, const char *response, GtkWindow *dialog)
{
    /* The answer may close the window, and GTK 4.8 would leave the dialog pointing at it. */
    gtk_window_set_transient_for(dialog, NULL);
    if (g_str_equal(response, "save"))
        save(flow);
    else
        (g_str_equal(response, "discard") ? flow->once_safe : finish)(flow);
}

static void make_safe(Flow *flow)
{
    RmDocument *document = document_of(flow);
    if (!document || !rm_document_is_modified(document)) {
        flow->once_safe(flow);
        return;
    }
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changes that are not saved. They will be lost if you discard them."),
        rm_document_project(document)->title);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(flow->window), _("Save Changes?"), body));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_unsaved_answered), flow);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Opening */

static void load_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Flow *flow = data;
    GError *error = NULL;
    g_autoptr(RmProject) project =
        flow->path ? rm_project_locate(flow->path, 0, &error) : rm_project_new_starter(&error);
    flow->loaded = project ? rm_document_read(project, &error) : NULL;
    if (!flow->loaded) {
        g_task_return_error(task, error);
        return;
    }
    g_task_return_boolean(task, TRUE);
}

static void on_loaded(GObject *source, GAsyncResult *result, void *data)
{
    Flow *flow = data;
    g_autoptr(GError) error = NULL;
    rm_window_set_loading(flow->window, FALSE);
    if (g_task_propagate_boolean(G_TASK(result), &error)) {
        rm_window_set_document(flow->window, flow->loaded);
        const RmProject *project = rm_document_project(flow->loaded);
        if (flow->path)
            rm_recent_add(project);
        if (project->settings->warnings->len > 0)
            rm_window_notify(flow->window, project->settings->warnings->pdata[0]);
    } else {
        gtk_window_present(
            GTK_WINDOW(rm_window_alert(flow->window, _("Could Not Open"), error->message)));
    }
    finish(flow);
}

static void load(Flow *flow)
{
    rm_window_set_loading(flow->window, TRUE);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_loaded, flow);
    g_task_set_task_data(task, flow, NULL);
    g_task_run_in_thread(task, load_in_thread);
}

static void on_chosen(const char *path, void *data)
{
    Flow *flow = data;
    flow->path = g_strdup(path);
    (path ? make_safe : finish)(flow);
}

static void choose_map(Flow *flow)
{
    rm_choose_path(GTK_WINDOW(flow->window), RM_CHOOSE_MAP, document_of(flow), on_chosen, flow);
}

static void choose_folder(Flow *flow)
{
    rm_choose_path(GTK_WINDOW(flow->window), RM_CHOOSE_FOLDER, document_of(flow), on_chosen, flow);
}

static void make_new(Flow *flow)
{
    g_autoptr(RmProject) project = rm_project_new_empty();
    g_autoptr(RmDocument) document = rm_document_read(project, NULL);
    rm_window_set_document(flow->window, document);
    finish(flow);
}

static void close_window(Flow *flow)
{
    rm_flow_stop_playing(flow->window);
    gtk_window_destroy(GTK_WINDOW(flow->window));
    finish(flow);
}

void rm_flow_new_empty(RmWindow *window)
{
    run(flow_new(window, make_safe, make_new));
}

void rm_flow_new_starter(RmWindow *window)
{
    run(flow_new(window, make_safe, load));
}

void rm_flow_open_map(RmWindow *window)
{
    run(flow_new(window, choose_map, load));
}

void rm_flow_open_folder(RmWindow *window)
{
    run(flow_new(window, choose_folder, load));
}

void rm_flow_open_path(RmWindow *window, const char *path)
{
    Flow *flow = flow_new(window, make_safe, load);
    flow->path = g_strdup(path);
    run(flow);
}

void rm_flow_save(RmWindow *window)
{
    run(flow_new(window, save, NULL));
}

void rm_flow_save_as(RmWindow *window)
{
    run(flow_new(window, ask_where_first, NULL));
}

void rm_flow_close(RmWindow *window)
{
    run(flow_new(window, make_safe, close_window));
}
