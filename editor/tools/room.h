#pragma once

#include "editor/tools/edit.h"

/* The rectangle includes the walls. A side that runs along a wall moves to share it. Returns
 * the area of the room's floor, or RM_NO_AREA. */
uint8_t rm_build_room(RmEdit *edit, RmRect rect, RmToolOptions options);
