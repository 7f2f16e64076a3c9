#include "editor/model/document.h"

#include "editor/formats/files.h"
#include "editor/formats/map_file.h"
#include "editor/project/save.h"

#define HISTORY_BUDGET ((size_t)256 << 20)

struct _RmDocument {
    GObject parent;
    RmProject *project;
    RmGrid *grid;
    RmGrid *before_edit; /* NULL outside an edit */
    RmGrid *saved;
    RmHistory *history;
    gboolean saving;
};

G_DEFINE_FINAL_TYPE(RmDocument, rm_document, G_TYPE_OBJECT)

static guint changed_signal;

static void finalize(GObject *object)
{
    RmDocument *self = RM_DOCUMENT(object);
    rm_project_unref(self->project);
    rm_grid_free(self->grid);
    rm_grid_free(self->before_edit);
    rm_grid_free(self->saved);
    rm_history_free(self->history);
    G_OBJECT_CLASS(rm_document_parent_class)->finalize(object);
}

static void rm_document_class_init(RmDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", RM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rm_document_init(RmDocument *self)
{
    self->history = rm_history_new(HISTORY_BUDGET);
}

RmDocument *rm_document_new(RmProject *project, RmGrid *grid)
{
    RmDocument *self = g_object_new(RM_TYPE_DOCUMENT, NULL);
    self->project = rm_project_ref(project);
    self->grid = grid;
    self->saved = rm_grid_copy(grid);
    return self;
}

RmDocument *rm_document_read(RmProject *project, GError **error)
{
    RmGrid *grid = rm_project_read_map(project, error);
    return grid ? rm_document_new(project, grid) : NULL;
}

RmDocument *rm_document_open(const char *path, GError **error)
{
    g_autoptr(RmProject) project = rm_project_locate(path, 0, error);
    return project ? rm_document_read(project, error) : NULL;
}

RmProject *rm_document_project(RmDocument *self)
{
    return self->project;
}

const RmGrid *rm_document_grid(RmDocument *self)
{
    return self->grid;
}

gboolean rm_document_is_modified(RmDocument *self)
{
    return !rm_grid_equal(self->grid, self->saved);
}

void rm_document_begin_edit(RmDocument *self)
{
    g_return_if_fail(!self->before_edit);
    self->before_edit = rm_grid_copy(self->grid);
}

RmGrid *rm_document_draft(RmDocument *self)
{
    g_return_val_if_fail(self->before_edit, NULL);
    return self->grid;
}

const RmGrid *rm_document_settled_grid(RmDocument *self)
{
    return self->before_edit ? self->before_edit : self->grid;
}

void rm_document_reset_draft(RmDocument *self)
{
    g_return_if_fail(self->before_edit);
    rm_grid_free(self->grid);
    self->grid = rm_grid_copy(self->before_edit);
}

void rm_document_show_draft(RmDocument *self)
{
    g_signal_emit(self, changed_signal, 0);
}

void rm_document_end_edit(RmDocument *self, const char *name)
{
    g_return_if_fail(self->before_edit);
    RmGrid *before = g_steal_pointer(&self->before_edit);
    if (rm_grid_equal(before, self->grid))
        rm_grid_free(before);
    else
        rm_history_record(self->history, name, before, self->grid);
    g_signal_emit(self, changed_signal, 0);
}

const char *rm_document_next_step(RmDocument *self, RmDirection direction)
{
    return rm_history_peek(self->history, direction);
}

void rm_document_step(RmDocument *self, RmDirection direction)
{
    if (self->before_edit || !rm_document_next_step(self, direction))
        return;
    rm_history_step(self->history, direction, &self->grid);
    g_signal_emit(self, changed_signal, 0);
}

typedef struct {
    RmProject *project;
    RmGrid *grid;
    char *path;
    RmGrid *last_saved;
    gboolean overwrite;
} Save;

static void save_free(void *data)
{
    Save *save = data;
    rm_project_unref(save->project);
    rm_grid_free(save->grid);
    rm_grid_free(save->last_saved);
    g_free(save->path);
    g_free(save);
}

static RmProject *write_snapshot(const Save *save, GError **error)
{
    const char *own_map = save->project->map_path;
    if (own_map && !save->overwrite && rm_same_file(save->path, own_map)) {
        g_autoptr(RmGrid) on_disk = rm_map_read(own_map, NULL);
        /* A map that was not edited keeps the very bytes that its paint program wrote. */
        if (on_disk && rm_grid_equal(on_disk, save->grid))
            return rm_project_ref(save->project);
        if (!on_disk || !rm_grid_equal(on_disk, save->last_saved)) {
            g_set_error_literal(error, RM_ERROR, RM_ERROR_CHANGED_ON_DISK,
                                _("another program has changed this file since it was opened"));
            rm_blame(error, own_map);
            return NULL;
        }
    }
    return rm_project_save_as(save->project, save->grid, save->path, error);
}

static void save_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    GError *error = NULL;
    RmProject *project = write_snapshot(data, &error);
    if (project)
        g_task_return_pointer(task, project, (GDestroyNotify)rm_project_unref);
    else
        g_task_return_error(task, error);
}

void rm_document_save(RmDocument *self, const char *path, gboolean overwrite,
                      GAsyncReadyCallback done, void *data)
{
    g_return_if_fail(!self->saving);
    self->saving = TRUE;
    const RmGrid *grid = rm_document_settled_grid(self);
    Save *save = g_new(Save, 1);
    *save = (Save){rm_project_ref(self->project), rm_grid_copy(grid), g_strdup(path),
                   rm_grid_copy(self->saved), overwrite};
    g_autoptr(GTask) task = g_task_new(self, NULL, done, data);
    g_task_set_task_data(task, save, save_free);
    g_task_run_in_thread(task, save_in_thread);
}

gboolean rm_document_save_finish(RmDocument *self, GAsyncResult *result, GError **error)
{
    Save *save = g_task_get_task_data(G_TASK(result));
    RmProject *project = g_task_propagate_pointer(G_TASK(result), error);
    self->saving = FALSE;
    if (project) {
        rm_project_unref(self->project);
        self->project = project;
        rm_grid_free(self->saved);
        self->saved = g_steal_pointer(&save->grid);
    }
    g_signal_emit(self, changed_signal, 0);
    return project != NULL;
}
