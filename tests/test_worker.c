/* Edits that take long. */
#include "tests/desk.h"

#include "editor/model/levels.h"
#include "editor/tools/selection.h"
#include "editor/tools/worker.h"

/* Stands for a long edit: it waits to be let through. */
static void paint_when_let(RmDesk desk, RmJob *job)
{
    g_async_queue_pop(job->data);
    paint(desk, RM_CODE_FAR_BOT, job->numbers[0], 0);
}

static void count(void *times, RmJob *job)
{
    ++*(int *)times;
}

static GAsyncQueue *begin(RmWorker *worker, RmDesk desk, int x, int *times)
{
    GAsyncQueue *gate = g_async_queue_new();
    rm_worker_run(worker, desk,
                  (RmJob){paint_when_let,
                          {x},
                          g_async_queue_ref(gate),
                          (GDestroyNotify)g_async_queue_unref,
                          count,
                          times});
    return gate;
}

/* Until the last thread has let go of it. */
static void drain(RmWorker *worker)
{
    g_object_add_weak_pointer(G_OBJECT(worker), (void **)&worker);
    g_object_unref(worker);
    while (g_atomic_pointer_get(&worker))
        g_main_context_iteration(NULL, FALSE);
}

static void a_long_edit_takes_effect_when_it_is_done(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("........"));
    RmWorker *worker = rm_worker_new();
    int times = 0;
    g_autoptr(GAsyncQueue) gate = begin(worker, desk, 2, &times);
    g_assert_true(rm_worker_is_busy(worker));
    g_assert_false(rm_document_is_modified(desk.document));
    g_async_queue_push(gate, gate);
    while (rm_worker_is_busy(worker))
        g_main_context_iteration(NULL, TRUE);
    ASSERT_MAP(grid_of(desk), "..B.");
    ASSERT_CONTAINS(notice_of(desk), "area floor");
    g_assert_cmphex(rm_toolbox_brush(desk.toolbox).colour, ==, FAR_BOT);
    g_assert_cmpstr(rm_history_step(rm_document_history(desk.document), 0)->name, ==, "Far bot");
    g_assert_cmpint(times, ==, 1);
    drain(worker);
}

static void nudge(RmDesk desk, RmJob *job)
{
    rm_selection_move(desk, (RmPoint){1, 0});
}

static void a_selection_floats_from_one_job_to_the_next(void)
{
    g_auto(RmDesk) desk = desk_with(MAP(".tf....."));
    RmWorker *worker = rm_worker_new();
    select_cells(desk, 1, 0, 1, 0);
    for (int i = 0; i < 3; i++)
        rm_worker_run(worker, desk, (RmJob){nudge});
    drain(worker);
    ASSERT_MAP(grid_of(desk), "..f.t...");
    g_assert_cmpint(steps_of(desk), ==, 1);
}

static void a_cancelled_edit_leaves_nothing(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("........"));
    RmWorker *worker = rm_worker_new();
    int times = 0;
    g_autoptr(GAsyncQueue) first = begin(worker, desk, 1, &times);
    rm_worker_cancel(worker);
    g_autoptr(GAsyncQueue) second = begin(worker, desk, 3, &times);
    g_async_queue_push(first, first);
    g_async_queue_push(second, second);
    drain(worker);
    ASSERT_MAP(grid_of(desk), "...B");
    g_assert_cmpint(times, ==, 1);
}

static void a_change_made_meanwhile_is_kept(void)
{
    g_auto(RmDesk) desk = desk_with(MAP("........"));
    RmWorker *worker = rm_worker_new();
    int times = 0;
    g_autoptr(GAsyncQueue) gate = begin(worker, desk, 2, &times);
    rm_document_set(desk.document, "Title", "game", "title", "Kept", NULL);
    g_async_queue_push(gate, gate);
    g_async_queue_push(gate, gate);
    rm_worker_finish(worker);
    ASSERT_MAP(grid_of(desk), "..B.");
    g_assert_cmpstr(rm_document_draft(desk.document)->settings->title, ==, "Kept");
    g_assert_cmpint(times, ==, 1);
    drain(worker);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_long_edit_takes_effect_when_it_is_done);
    TEST(a_selection_floats_from_one_job_to_the_next);
    TEST(a_cancelled_edit_leaves_nothing);
    TEST(a_change_made_meanwhile_is_kept);
    return g_test_run();
}
