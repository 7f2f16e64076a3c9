/* Undo and redo by swapping whole maps, which share every chunk that a step did not change. */
#pragma once

#include "editor/formats/support.h"

typedef enum {
    RM_UNDO,
    RM_REDO,
} RmDirection;

typedef struct RmHistory RmHistory;

/* The oldest steps are forgotten once all of them hold more than `budget` bytes. */
RmHistory *rm_history_new(size_t budget);
void rm_history_free(RmHistory *history);

/* Takes `before`, and forgets what could be redone. */
void rm_history_record(RmHistory *history, const char *name, RmGrid *before, const RmGrid *after);
/* The name of the next step that way; NULL if there is none. */
const char *rm_history_peek(const RmHistory *history, RmDirection direction);
/* Exchanges the map for the next one that way, which must exist. */
void rm_history_step(RmHistory *history, RmDirection direction, RmGrid **grid);
