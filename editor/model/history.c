#include "editor/model/history.h"

typedef struct {
    char *name;
    RmGrid *grid; /* the map on the far side of the step */
    size_t bytes;
} Step;

struct RmHistory {
    GQueue steps[2]; /* by direction, the next step first */
    size_t bytes, budget;
};

RmHistory *rm_history_new(size_t budget)
{
    RmHistory *history = g_new0(RmHistory, 1);
    history->budget = budget;
    return history;
}

static void keep_at_most(RmHistory *history, RmDirection direction, guint count)
{
    while (history->steps[direction].length > count) {
        Step *step = g_queue_pop_tail(&history->steps[direction]);
        history->bytes -= step->bytes;
        rm_grid_free(step->grid);
        g_free(step->name);
        g_free(step);
    }
}

void rm_history_free(RmHistory *history)
{
    keep_at_most(history, RM_UNDO, 0);
    keep_at_most(history, RM_REDO, 0);
    g_free(history);
}

void rm_history_record(RmHistory *history, const char *name, RmGrid *before, const RmGrid *after)
{
    keep_at_most(history, RM_REDO, 0);
    Step *step = g_new(Step, 1);
    *step = (Step){g_strdup(name), before, rm_grid_bytes_apart(before, after)};
    history->bytes += step->bytes;
    GQueue *undo = &history->steps[RM_UNDO];
    g_queue_push_head(undo, step);
    while (history->bytes > history->budget && undo->length > 1)
        keep_at_most(history, RM_UNDO, undo->length - 1);
}

const char *rm_history_peek(const RmHistory *history, RmDirection direction)
{
    const GList *next = history->steps[direction].head;
    return next ? ((const Step *)next->data)->name : NULL;
}

void rm_history_step(RmHistory *history, RmDirection direction, RmGrid **grid)
{
    Step *step = g_queue_pop_head(&history->steps[direction]);
    RmGrid *left_behind = *grid;
    *grid = step->grid;
    step->grid = left_behind;
    g_queue_push_head(&history->steps[direction == RM_UNDO ? RM_REDO : RM_UNDO], step);
}
