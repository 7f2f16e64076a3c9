#include "editor/model/checker.h"

struct _RmChecker {
    GObject parent;
    RmDocument *document;
    RmSheet *wanted, *analysed;
    RmAnalysis *analysis;
    gboolean working;
};

G_DEFINE_FINAL_TYPE(RmChecker, rm_checker, G_TYPE_OBJECT)

static guint changed_signal;

static void analyse_in_thread(GTask *task, void *source, void *sheet, GCancellable *cancellable)
{
    g_task_return_pointer(task, rm_analyse(((RmSheet *)sheet)->grid),
                          (GDestroyNotify)rm_analysis_free);
}

static void begin_work(RmChecker *self);

static void on_analysed(GObject *source, GAsyncResult *result, void *unused)
{
    RmChecker *self = RM_CHECKER(source);
    g_clear_pointer(&self->analysis, rm_analysis_free);
    g_clear_pointer(&self->analysed, rm_sheet_unref);
    self->analysis = g_task_propagate_pointer(G_TASK(result), NULL);
    self->analysed = rm_sheet_ref(g_task_get_task_data(G_TASK(result)));
    self->working = FALSE;
    begin_work(self);
    g_signal_emit(self, changed_signal, 0);
}

/* One at a time, and then straight to the newest map. */
static void begin_work(RmChecker *self)
{
    if (self->working || self->wanted == self->analysed)
        return;
    self->working = TRUE;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_analysed, NULL);
    g_task_set_task_data(task, rm_sheet_ref(self->wanted), (GDestroyNotify)rm_sheet_unref);
    g_task_run_in_thread(task, analyse_in_thread);
}

static void on_document_changed(RmChecker *self)
{
    RmSheet *sheet = rm_document_sheet(self->document);
    if (sheet == self->wanted)
        return;
    g_clear_pointer(&self->wanted, rm_sheet_unref);
    self->wanted = rm_sheet_ref(sheet);
    begin_work(self);
    g_signal_emit(self, changed_signal, 0);
}

static void finalize(GObject *object)
{
    RmChecker *self = RM_CHECKER(object);
    g_object_unref(self->document);
    g_clear_pointer(&self->wanted, rm_sheet_unref);
    g_clear_pointer(&self->analysed, rm_sheet_unref);
    g_clear_pointer(&self->analysis, rm_analysis_free);
    G_OBJECT_CLASS(rm_checker_parent_class)->finalize(object);
}

static void rm_checker_class_init(RmCheckerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = rm_signal_new(klass, "changed");
}

static void rm_checker_init(RmChecker *self)
{
}

RmChecker *rm_checker_new(RmDocument *document)
{
    RmChecker *self = g_object_new(RM_TYPE_CHECKER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self);
    return self;
}

const RmAnalysis *rm_checker_current(RmChecker *self)
{
    return self->analysed == rm_document_sheet(self->document) ? self->analysis : NULL;
}

const RmAnalysis *rm_checker_latest(RmChecker *self)
{
    const RmSheet *sheet = rm_document_sheet(self->document);
    return self->analysed && g_str_equal(self->analysed->name, sheet->name) &&
                   rm_grid_same_size(self->analysed->grid, sheet->grid)
               ? self->analysis
               : NULL;
}
