/* The map on screen. It shows a document and passes the pointer to the tools; it edits nothing.
 *
 * Signals: "view-changed" when the zoom or the cell under the pointer may have changed, and
 * "notice" with text for the designer. Properties: "grid" and "raw-colours". */
#pragma once

#include "editor/model/document.h"
#include "editor/tools/toolbox.h"
#include "editor/view/overview.h"

#include <adwaita.h>

#define RM_TYPE_CANVAS rm_canvas_get_type()
G_DECLARE_FINAL_TYPE(RmCanvas, rm_canvas, RM, CANVAS, GtkWidget)

/* Takes the overview, which must be of the document's map. */
void rm_canvas_show(RmCanvas *self, RmDocument *document, RmOverview *overview, RmToolbox *toolbox);

/* About the pointer if it is over the map, else about the middle. */
void rm_canvas_zoom(RmCanvas *self, int steps);
void rm_canvas_fit(RmCanvas *self);
/* Points a cell. */
double rm_canvas_get_zoom(RmCanvas *self);
gboolean rm_canvas_get_hovered_cell(RmCanvas *self, RmPoint *cell);

/* Ends the stroke in progress, if any, as letting go of the button would. */
void rm_canvas_finish_stroke(RmCanvas *self);
