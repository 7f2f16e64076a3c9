/* Workers for hosts that have POSIX threads. One caller at a time. */
#pragma once

#include "shared/base/workers.h"

#define RM_THREADS_MAX 64

/* The count includes the caller's own thread. */
RmWorkers *rm_thread_pool_new(int threads);
void rm_thread_pool_free(RmWorkers *workers);

/* How many threads draw a frame by default. */
int rm_threads_for_drawing(int processors);
