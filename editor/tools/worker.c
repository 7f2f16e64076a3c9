#include "editor/tools/worker.h"

#define QUICK (30 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    RmJob job;
    RmDesk real, copy;
    RmDraft *begun_from;
    GAsyncQueue *ended; /* gets one item */
} Run;

struct _RmWorker {
    GObject parent;
    GTask *task;
};

G_DEFINE_FINAL_TYPE(RmWorker, rm_worker, G_TYPE_OBJECT)

static guint changed_signal;

static void run_free(Run *run)
{
    if (run->job.free_data && run->job.data)
        run->job.free_data(run->job.data);
    g_object_unref(run->copy.document);
    g_object_unref(run->copy.toolbox);
    rm_draft_unref(run->begun_from);
    g_async_queue_unref(run->ended);
    g_free(run);
}

static void work_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Run *run = data;
    run->job.work(run->copy, &run->job);
    g_async_queue_push(run->ended, run);
    g_task_return_boolean(task, TRUE);
}

static void take_effect(RmWorker *self)
{
    g_autoptr(GTask) task = g_steal_pointer(&self->task);
    Run *run = g_task_get_task_data(task);
    if (rm_document_draft(run->real.document) != run->begun_from) {
        RmJob again = run->job;
        run->job.free_data = NULL;
        rm_worker_run(self, run->real, again);
        return;
    }
    const RmStep *step = rm_history_step(rm_document_history(run->copy.document), 0);
    if (step)
        rm_document_change(
            run->real.document,
            (RmChange){step->name, step->after, step->level_after, step->place, step->merges});
    rm_toolbox_become(run->real.toolbox, run->copy.toolbox);
    if (run->job.then)
        run->job.then(run->job.caller, &run->job);
}

static void on_ended(GObject *source, GAsyncResult *result, void *unused)
{
    if (RM_WORKER(source)->task == G_TASK(result))
        rm_worker_finish(RM_WORKER(source));
}

void rm_worker_run(RmWorker *self, RmDesk desk, RmJob job)
{
    rm_worker_finish(self);
    RmDraft *draft = rm_document_draft(desk.document);
    RmDesk copy = {rm_document_new(rm_document_project(desk.document), draft,
                                   rm_document_level(desk.document)),
                   rm_toolbox_new()};
    rm_toolbox_tell(desk.toolbox, NULL, NULL);
    rm_toolbox_become(copy.toolbox, desk.toolbox);
    Run *run = g_new(Run, 1);
    *run = (Run){job, desk, copy, rm_draft_ref(draft), g_async_queue_new()};
    self->task = g_task_new(self, NULL, on_ended, NULL);
    g_task_set_task_data(self->task, run, (GDestroyNotify)run_free);
    g_task_run_in_thread(self->task, work_in_thread);
    if (g_async_queue_timeout_pop(run->ended, QUICK))
        take_effect(self);
    else
        g_signal_emit(self, changed_signal, 0);
}

gboolean rm_worker_is_busy(RmWorker *self)
{
    return self->task != NULL;
}

void rm_worker_finish(RmWorker *self)
{
    while (self->task) {
        g_async_queue_pop(((Run *)g_task_get_task_data(self->task))->ended);
        take_effect(self);
        g_signal_emit(self, changed_signal, 0);
    }
}

void rm_worker_cancel(RmWorker *self)
{
    if (!self->task)
        return;
    g_clear_object(&self->task);
    g_signal_emit(self, changed_signal, 0);
}

static void rm_worker_class_init(RmWorkerClass *klass)
{
    changed_signal = rm_signal_new(klass, "changed");
}

static void rm_worker_init(RmWorker *self)
{
}

RmWorker *rm_worker_new(void)
{
    return g_object_new(RM_TYPE_WORKER, NULL);
}
