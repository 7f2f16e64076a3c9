/* Things of which there is one, to a level or to an area, and whose encoding may take two cells.
 * Placing one moves it. */
#pragma once

#include "editor/tools/edit.h"

gboolean rm_brush_is_placed(RmBrush brush);
void rm_place(RmEdit *edit, RmBrush brush, RmPoint at);
/* Takes away the things of a code that act on an area, or for RM_NO_AREA all of them. */
void rm_remove_all(RmEdit *edit, RmCodeId code, uint8_t area);
/* The first cell of an area's respawn point; RM_NO_CELL if it has none. */
RmPoint rm_respawn_of(const RmGrid *grid, uint8_t area);
