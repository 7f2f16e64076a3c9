/* One press, drag and release of the pointer, in cell coordinates. It is one undo step, and changes
 * nothing until it is applied. A gesture that is never applied also previews
 * what a click would do. */
#pragma once

#include "editor/tools/edit.h"

typedef enum {
    RM_COMBINE_REPLACE,
    RM_COMBINE_ADD,
    RM_COMBINE_SUBTRACT,
} RmCombine;

typedef struct RmGesture RmGesture;

/* The tool is given apart from the toolbox, because a button or key may stand in for it. `combine`
 * is for tools that select. The document must not change while the gesture lasts. */
RmGesture *rm_gesture_begin(RmDesk desk, RmTool tool, RmPoint at, RmCombine combine);
void rm_gesture_move(RmGesture *gesture, RmPoint to);
/* Does it, on its own desk or on a copy of that. */
void rm_gesture_apply(const RmGesture *gesture, RmDesk desk);
void rm_gesture_free(RmGesture *gesture);

/* Any part may be NULL. It belongs to the gesture, and lasts until that moves. */
typedef struct {
    RmGrid *grid;          /* the map as it would be */
    RmRegion *outline;     /* cells to be shown as chosen */
    gboolean is_selection; /* the outline stands in for the selection */
    RmRect extent;         /* of a drag, for its size to be shown */
} RmPreview;

/* The work is bounded, so a huge shape may show only in part, or only as an outline. */
const RmPreview *rm_gesture_preview(RmGesture *gesture, RmRect visible);
