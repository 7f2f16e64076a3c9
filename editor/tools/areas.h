/* What the inspector does to a whole area. Each is one undo step, and tells the toolbox of anything
 * that it could not do. */
#pragma once

#include "editor/tools/edit.h"

/* Takes up floor of an area that the level does not have yet. */
void rm_area_begin_new(RmDesk desk);
/* The first that has floor, or else area 0. */
void rm_area_choose_first(RmDesk desk);
void rm_area_set_light(RmDesk desk, int area, RmAreaLight light);
void rm_area_set_wall_style(RmDesk desk, int area, int wall_style);
void rm_area_set_roof(RmDesk desk, int area, RmRoof roof);
/* Places one if the area has none. */
void rm_area_turn_respawn(RmDesk desk, int area);
/* Its floor becomes plain, under the same roof, and its bots, markers and announcements go. */
void rm_area_delete(RmDesk desk, int area);
/* It takes on the other's name, light and walls, and the other's respawn if that has one. */
void rm_area_merge(RmDesk desk, int area, int into);

/* As part of an edit: in the middle of the area, if it can be. */
void rm_add_respawn(RmEdit *edit, int area);
