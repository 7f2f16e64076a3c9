#include "editor/model/document.h"

#include "editor/project/save.h"

#define HISTORY_BUDGET ((size_t)256 << 20)

struct _RmDocument {
    GObject parent;
    RmProject *project;
    RmDraft *draft, *saved;
    int level;
    RmHistory *history;
    RmRect travelled_place;
    gboolean saving;
    GPtrArray *unlisted;  /* as in RmSave */
    RmSettings *reloaded; /* another program's, for as long as game.ini holds them */
    gboolean reload_undone;
};

G_DEFINE_FINAL_TYPE(RmDocument, rm_document, G_TYPE_OBJECT)

static guint changed_signal, travelled_signal;

static void finalize(GObject *object)
{
    RmDocument *self = RM_DOCUMENT(object);
    rm_project_unref(self->project);
    rm_draft_unref(self->draft);
    rm_draft_unref(self->saved);
    rm_history_free(self->history);
    g_ptr_array_unref(self->unlisted);
    g_clear_pointer(&self->reloaded, rm_settings_unref);
    G_OBJECT_CLASS(rm_document_parent_class)->finalize(object);
}

static void rm_document_class_init(RmDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = rm_signal_new(klass, "changed");
    travelled_signal = rm_signal_new(klass, "travelled");
}

static void rm_document_init(RmDocument *self)
{
    self->history = rm_history_new(HISTORY_BUDGET);
    self->unlisted = g_ptr_array_new_with_free_func((GDestroyNotify)rm_sheet_unref);
}

RmDocument *rm_document_new(RmProject *project, RmDraft *draft, int level)
{
    RmDocument *self = g_object_new(RM_TYPE_DOCUMENT, NULL);
    self->project = rm_project_ref(project);
    self->draft = rm_draft_ref(draft);
    self->saved = rm_draft_ref(draft);
    self->level = level;
    return self;
}

RmDocument *rm_document_read(RmProject *project, GError **error)
{
    g_autoptr(RmDraft) draft = rm_draft_read_any(project);
    int level = project->level;
    for (int i = 0; i < draft->count && !draft->sheets[level]->grid; i++)
        level = i;
    if (draft->sheets[level]->grid)
        return rm_document_new(project, draft, level);
    rm_fail(error, "%s", draft->sheets[project->level]->problem);
    return NULL;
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

RmDraft *rm_document_draft(RmDocument *self)
{
    return self->draft;
}

gboolean rm_document_is_modified(RmDocument *self)
{
    return !rm_draft_equal(self->draft, self->saved);
}

int rm_document_level(RmDocument *self)
{
    return self->level;
}

gboolean rm_document_set_level(RmDocument *self, int level, GError **error)
{
    const RmSheet *sheet = self->draft->sheets[level];
    if (!sheet->grid)
        return rm_fail(error, "%s", sheet->problem);
    self->level = level;
    g_signal_emit(self, changed_signal, 0);
    return TRUE;
}

RmSheet *rm_document_sheet(RmDocument *self)
{
    return self->draft->sheets[self->level];
}

const RmGrid *rm_document_grid(RmDocument *self)
{
    return rm_document_sheet(self)->grid;
}

const RmLevelSettings *rm_document_level_settings(RmDocument *self)
{
    return self->draft->settings->levels->pdata[self->level];
}

static void set_draft(RmDraft **place, RmDraft *draft)
{
    rm_draft_ref(draft);
    rm_draft_unref(*place);
    *place = draft;
}

static void set_saved(RmDocument *self, RmDraft *saved)
{
    for (int i = 0; i < self->saved->count; i++)
        if (rm_draft_find(saved, self->saved->sheets[i]->name) < 0)
            g_ptr_array_add(self->unlisted, rm_sheet_ref(self->saved->sheets[i]));
    if (!rm_settings_equal(saved->settings, self->saved->settings)) {
        g_clear_pointer(&self->reloaded, rm_settings_unref);
        self->reload_undone = FALSE;
    }
    set_draft(&self->saved, saved);
}

void rm_document_change(RmDocument *self, RmChange change)
{
    g_return_if_fail(change.draft->sheets[change.level]->grid);
    if (rm_draft_equal(self->draft, change.draft))
        return;
    rm_history_record(self->history,
                      (RmStep){(char *)change.name, self->draft, change.draft, self->level,
                               change.level, change.place, change.merge});
    set_draft(&self->draft, change.draft);
    self->level = change.level;
    g_signal_emit(self, changed_signal, 0);
}

const RmHistory *rm_document_history(RmDocument *self)
{
    return self->history;
}

void rm_document_travel(RmDocument *self, int position)
{
    gboolean back = position < rm_history_position(self->history);
    const RmStep *step = rm_history_step(self->history, back ? position : position - 1);
    if (!step || position == rm_history_position(self->history))
        return;
    int from = rm_history_position(self->history);
    for (int i = MIN(from, position); i < MAX(from, position); i++) {
        const RmStep *passed = rm_history_step(self->history, i);
        if (passed->after->settings == self->reloaded && passed->before->settings != self->reloaded)
            self->reload_undone = back;
    }
    rm_history_set_position(self->history, position);
    set_draft(&self->draft, back ? step->before : step->after);
    self->level = back ? step->level_before : step->level_after;
    self->travelled_place = step->place;
    g_signal_emit(self, changed_signal, 0);
    g_signal_emit(self, travelled_signal, 0);
}

void rm_document_undo(RmDocument *self)
{
    rm_document_travel(self, rm_history_position(self->history) - 1);
}

void rm_document_redo(RmDocument *self)
{
    rm_document_travel(self, rm_history_position(self->history) + 1);
}

RmRect rm_document_travelled_place(RmDocument *self)
{
    return self->travelled_place;
}

gboolean rm_document_refresh_settings(RmDocument *self, GError **error)
{
    const RmProject *project = self->project;
    if (self->saving || !rm_project_has_own_folder(project) ||
        !rm_settings_equal(self->draft->settings, self->saved->settings))
        return TRUE;
    g_autoptr(RmSettings) settings = rm_settings_read(project->folder, error);
    if (!settings || rm_settings_equal(settings, self->saved->settings))
        return settings != NULL;
    g_autoptr(RmDraft) saved = rm_draft_relisted(self->saved, project, settings, NULL);
    g_autoptr(RmDraft) draft = rm_draft_relisted(self->draft, project, settings, saved);
    /* An edited map that the file no longer lists would be lost from sight. */
    int level = rm_draft_find(draft, rm_document_sheet(self)->name);
    for (int i = 0; i < self->draft->count; i++)
        if (rm_draft_find(draft, self->draft->sheets[i]->name) < 0 &&
            !rm_sheet_equal(self->draft->sheets[i], self->saved->sheets[i]))
            return TRUE;
    if (level < 0 && !draft->sheets[0]->grid)
        return rm_fail(error, "%s", draft->sheets[0]->problem);
    set_saved(self, saved);
    self->reloaded = rm_settings_ref(settings);
    rm_document_change(self, (RmChange){_("Reload game.ini"), draft, MAX(level, 0)});
    return TRUE;
}

static void save_in_thread(GTask *task, void *source, void *save, GCancellable *cancellable)
{
    GError *error = NULL;
    if (rm_save(save, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void rm_document_save(RmDocument *self, const char *path, gboolean overwrite,
                      GAsyncReadyCallback done, void *data)
{
    g_return_if_fail(!self->saving);
    self->saving = TRUE;
    RmSave *save = rm_save_new(self->project, self->draft, self->saved, self->level, path);
    save->overwrite = overwrite;
    save->reload_undone = self->reload_undone;
    for (guint i = 0; i < self->unlisted->len; i++)
        g_ptr_array_add(save->unlisted, rm_sheet_ref(self->unlisted->pdata[i]));
    g_autoptr(GTask) task = g_task_new(self, NULL, done, data);
    g_task_set_task_data(task, save, (GDestroyNotify)rm_save_free);
    g_task_run_in_thread(task, save_in_thread);
}

gboolean rm_document_save_finish(RmDocument *self, GAsyncResult *result, GError **error)
{
    const RmSave *save = g_task_get_task_data(G_TASK(result));
    gboolean ok = g_task_propagate_boolean(G_TASK(result), error);
    self->saving = FALSE;
    if (!ok && self->draft == save->draft)
        self->level = save->level;
    if (ok && save->written) {
        rm_project_unref(self->project);
        self->project = rm_project_ref(save->project);
        set_saved(self, save->written);
        /* The save may have given a map another name. */
        if (self->draft == save->draft)
            rm_document_change(self, (RmChange){_("Rename Map File"), save->written, self->level});
    }
    g_signal_emit(self, changed_signal, 0);
    return ok;
}
