/* The map on screen. It shows a document and passes the pointer and keys to the tools; it edits
 * nothing itself.
 *
 * Signals: "view-changed" when the zoom or the cell under the pointer may have changed, and
 * "painted" when its picture has. Properties: "grid", "raw-colours", "roofs" and "labels". */
#pragma once

#include "editor/model/checker.h"
#include "editor/tools/worker.h"
#include "editor/view/painter.h"

#include <adwaita.h>

#define RM_TYPE_CANVAS rm_canvas_get_type()
G_DECLARE_FINAL_TYPE(RmCanvas, rm_canvas, RM, CANVAS, GtkWidget)

void rm_canvas_show(RmCanvas *self, RmDesk desk, RmChecker *checker, RmWorker *worker);

/* About the pointer if it is over the map, else about the middle. */
void rm_canvas_zoom(RmCanvas *self, int steps);
void rm_canvas_fit(RmCanvas *self);
void rm_canvas_centre_on(RmCanvas *self, double x, double y);
/* Brings cells into view and flashes them. With `closely`, also zooms in until they can be read. */
void rm_canvas_reveal(RmCanvas *self, RmRect cells, gboolean closely);

/* Beyond a map's edge, in the present style. */
RmColour rm_canvas_backdrop(void);
/* Points a cell. */
double rm_canvas_get_zoom(RmCanvas *self);
const RmViewport *rm_canvas_get_view(RmCanvas *self);
/* NULL until it has been painted. */
const RmOverview *rm_canvas_get_overview(RmCanvas *self);
/* The cell under the pointer, or under the keyboard's cursor if that moved last. */
gboolean rm_canvas_get_hovered_cell(RmCanvas *self, RmPoint *cell);
/* Of the drag in progress; empty if there is none. */
RmRect rm_canvas_get_extent(RmCanvas *self);

/* Ends the gesture in progress, if any, as letting go of the button would, and waits for the
 * worker. */
void rm_canvas_finish_gesture(RmCanvas *self);
/* Cancels the gesture, or else drops the clip in hand, or else the selection. */
void rm_canvas_escape(RmCanvas *self);
