/* In the map's encoding, one cell can change roofs, pictures and light far away from it. This
 * puts that right after an edit. */
#pragma once

#include "editor/formats/support.h"

typedef struct {
    int roofs_changed; /* cells with another roof all the same, for want of a wall to change it at
                        */
    int lights_moved;
} RmRepairs;

/* Changes `edited` so that the cells which the edit left alone mean what they did in `before`.
 * Only erasing takes a marker's darkness away; one that is painted over moves aside. */
RmRepairs rm_repair_meaning(RmGrid *edited, const RmGrid *before, gboolean erasing);
