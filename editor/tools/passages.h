/* Fixes that change where the player can walk. Both need the level to have a start. */
#pragma once

#include "editor/tools/edit.h"

/* From the start to a cell, through as few plain walls and bushes as can be, and without letting
 * the player out. FALSE if there is no such way. */
gboolean rm_dig_passage(RmEdit *edit, RmPoint to);
/* Walls up the narrow gaps by which the player gets out, or failing that the map's edge. */
void rm_close_leaks(RmEdit *edit);
