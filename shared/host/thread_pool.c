#include "shared/host/thread_pool.h"

#include "shared/base/util.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    RmWorkers workers;
    pthread_t threads[RM_THREADS_MAX];
    int thread_count;
    pthread_mutex_t lock;
    pthread_cond_t wake, idle;
    RmJob job;
    void *data;
    int count;
    atomic_int next;
    int busy;
    bool quitting;
} Pool;

static void take_jobs(Pool *pool)
{
    for (int index = atomic_fetch_add(&pool->next, 1); index < pool->count;
         index = atomic_fetch_add(&pool->next, 1))
        pool->job(pool->data, index);
}

static void *serve(void *data)
{
    Pool *pool = data;
    pthread_mutex_lock(&pool->lock);
    while (!pool->quitting) {
        if (atomic_load(&pool->next) >= pool->count) {
            pthread_cond_wait(&pool->wake, &pool->lock);
            continue;
        }
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        take_jobs(pool);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->idle);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run(RmWorkers *workers, RmJob job, void *data, int count)
{
    Pool *pool = (Pool *)workers;
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->data = data;
    pool->count = count;
    atomic_store(&pool->next, 0);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->wake);

    take_jobs(pool);

    /* A thread that has not woken yet is not waited for: it will find nothing to take. */
    pthread_mutex_lock(&pool->lock);
    while (pool->busy > 0)
        pthread_cond_wait(&pool->idle, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

RmWorkers *rm_thread_pool_new(int threads)
{
    Pool *pool = rm_alloc(1, sizeof *pool);
    pool->workers.run = run;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->wake, NULL);
    pthread_cond_init(&pool->idle, NULL);
    while (pool->thread_count < rm_min(threads, RM_THREADS_MAX) - 1 &&
           pthread_create(&pool->threads[pool->thread_count], NULL, serve, pool) == 0)
        pool->thread_count++;
    return &pool->workers;
}

void rm_thread_pool_free(RmWorkers *workers)
{
    Pool *pool = (Pool *)workers;
    pthread_mutex_lock(&pool->lock);
    pool->quitting = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->wake);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->idle);
    pthread_cond_destroy(&pool->wake);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int rm_threads_for_drawing(int processors)
{
    /* A frame is about a millisecond of work: too little to share among many threads. */
    return rm_clamp(processors, 1, 4);
}
