/* One press, drag and release of the pointer, in cell coordinates. It is one undo step. */
#pragma once

#include "editor/model/document.h"
#include "editor/tools/toolbox.h"

typedef struct RmStroke RmStroke;

/* The tool is given apart from the toolbox, because a button or key may stand in for it. */
RmStroke *rm_stroke_begin(RmDocument *document, RmToolbox *toolbox, RmTool tool, RmPoint at);
void rm_stroke_move(RmStroke *stroke, RmPoint to);
/* Both free the stroke. Ending returns NULL, or something that the designer should be told. */
char *rm_stroke_end(RmStroke *stroke);
void rm_stroke_cancel(RmStroke *stroke);
