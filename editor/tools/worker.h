/* Runs edits on another thread, on a copy of the desk, so that a huge one never stalls the window.
 * One that is quick has taken effect by the time it is handed over. Emits "changed" when
 * rm_worker_is_busy() does. Main thread only. */
#pragma once

#include "editor/tools/toolbox.h"

typedef struct RmJob RmJob;
struct RmJob {
    /* Makes one undo step at most. It runs again if the document changes meanwhile. */
    void (*work)(RmDesk desk, RmJob *job);
    int numbers[4];
    void *data;
    GDestroyNotify free_data;
    /* On the main thread, once it has taken effect. May be NULL. */
    void (*then)(void *caller, RmJob *job);
    void *caller;
};

#define RM_TYPE_WORKER rm_worker_get_type()
G_DECLARE_FINAL_TYPE(RmWorker, rm_worker, RM, WORKER, GObject)

RmWorker *rm_worker_new(void);
/* Finishes the last job first. Nothing else may change the toolbox while the worker is busy. */
void rm_worker_run(RmWorker *self, RmDesk desk, RmJob job);
gboolean rm_worker_is_busy(RmWorker *self);
/* Waits for the job, if there is one. */
void rm_worker_finish(RmWorker *self);
/* The job will have no effect. */
void rm_worker_cancel(RmWorker *self);
