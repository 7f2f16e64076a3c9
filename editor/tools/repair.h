/* In the map's encoding, one cell can change the roofs and pictures of all that follow it in
 * reading order. This puts that right after an edit. */
#pragma once

#include "editor/formats/support.h"

/* Changes `edited` so that the cells which the edit left alone mean what they did in `before`.
 * Returns how many of them have another roof all the same, for want of a wall to change it at. */
int rm_repair_meaning(RmGrid *edited, const RmGrid *before);
