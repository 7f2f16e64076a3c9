#include "editor/model/history.h"

struct RmHistory {
    GArray *steps;
    int position;
    size_t budget;
};

static void step_clear(void *data)
{
    RmStep *step = data;
    g_free(step->name);
    rm_draft_unref(step->before);
    rm_draft_unref(step->after);
}

RmHistory *rm_history_new(size_t budget)
{
    RmHistory *history = g_new(RmHistory, 1);
    *history = (RmHistory){g_array_new(FALSE, FALSE, sizeof(RmStep)), 0, budget};
    g_array_set_clear_func(history->steps, step_clear);
    return history;
}

void rm_history_free(RmHistory *history)
{
    g_array_unref(history->steps);
    g_free(history);
}

static void keep_to_budget(RmHistory *history)
{
    size_t bytes = 0;
    int oldest = rm_history_length(history) - 1;
    for (; oldest >= 0; oldest--) {
        bytes += rm_history_step(history, oldest)->bytes;
        if (bytes > history->budget && oldest < rm_history_length(history) - 1)
            break;
    }
    g_array_remove_range(history->steps, 0, (guint)(oldest + 1));
}

void rm_history_record(RmHistory *history, RmStep step)
{
    const RmStep *last = rm_history_step(history, history->position - 1);
    gboolean merge = step.merges && last && history->position == rm_history_length(history) &&
                     g_str_equal(last->name, step.name) && last->level_after == step.level_before;
    step.name = g_strdup(step.name);
    step.before = rm_draft_ref(merge ? last->before : step.before);
    step.after = rm_draft_ref(step.after);
    step.bytes = rm_draft_bytes_apart(step.before, step.after);
    g_array_set_size(history->steps, (guint)(history->position - merge));
    g_array_append_val(history->steps, step);
    keep_to_budget(history);
    history->position = rm_history_length(history);
}

int rm_history_length(const RmHistory *history)
{
    return (int)history->steps->len;
}

int rm_history_position(const RmHistory *history)
{
    return history->position;
}

void rm_history_set_position(RmHistory *history, int position)
{
    history->position = position;
}

const RmStep *rm_history_step(const RmHistory *history, int index)
{
    return index >= 0 && index < rm_history_length(history)
               ? &g_array_index(history->steps, RmStep, index)
               : NULL;
}
