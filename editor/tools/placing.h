/* Things of which there is one, to a level or to an area, and whose encoding may take two cells.
 * Placing one moves it. */
#pragma once

#include "editor/tools/toolbox.h"

gboolean rm_brush_is_placed(RmBrush brush);
/* Returns NULL, or the reason why it cannot go there; the grid must then be thrown away. */
const char *rm_place(RmGrid *grid, RmBrush brush, RmPoint at);
