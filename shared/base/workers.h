/* The host's threads, as the engine sees them. */
#pragma once

typedef void (*RmJob)(void *data, int index);

typedef struct RmWorkers {
    void (*run)(struct RmWorkers *self, RmJob job, void *data, int count);
} RmWorkers;

/* Calls job for each index below count, in any order, and returns when all are done.
 * Without workers (NULL) the caller's thread does them. */
static inline void rm_workers_run(RmWorkers *workers, RmJob job, void *data, int count)
{
    if (workers) {
        workers->run(workers, job, data, count);
        return;
    }
    for (int index = 0; index < count; index++)
        job(data, index);
}
