/* Undo and redo by swapping whole drafts, which share all that a step did not change. */
#pragma once

#include "editor/project/draft.h"

typedef struct {
    char *name;
    RmDraft *before, *after;
    int level_before, level_after; /* that were in hand */
    RmRect place;                  /* empty if it changed no cells */
    gboolean merges;               /* with the last step, if that has the same name */
    size_t bytes;
} RmStep;

typedef struct RmHistory RmHistory;

/* The oldest steps are forgotten once all of them hold more than `budget` bytes. */
RmHistory *rm_history_new(size_t budget);
void rm_history_free(RmHistory *history);

/* Copies the step, and forgets what could be redone. */
void rm_history_record(RmHistory *history, RmStep step);
int rm_history_length(const RmHistory *history);
/* How many of the steps are done. */
int rm_history_position(const RmHistory *history);
void rm_history_set_position(RmHistory *history, int position);
/* NULL if there is no such step. */
const RmStep *rm_history_step(const RmHistory *history, int index);
