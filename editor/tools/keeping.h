/* The repairs that end an edit, in their order. Each makes the cells that the edit left alone mean
 * what they did, and the others what was wished, or refuses the edit. */
#pragma once

#include "editor/tools/edit.h"

/* keep_lights.c: markers that would now darken another area, or none. */
void rm_drop_stray_markers(RmEdit *edit);
/* keep_ties.c */
void rm_keep_ties(RmEdit *edit);
void rm_keep_facings(RmEdit *edit);
void rm_refuse_cutting_off(RmEdit *edit, RmTie tie);
void rm_tell_of_new_areas(RmEdit *edit, const RmRegion *things);
/* keep_lights.c */
void rm_keep_lights(RmEdit *edit);
/* keep_pictures.c */
void rm_keep_picture_numbers(RmEdit *edit);
/* keep_roofs.c */
void rm_keep_roofs(RmEdit *edit);

/* Sets a cell, unless that changes the area of anything round it but `except`. */
gboolean rm_set_if_harmless(RmGrid *grid, RmPoint cell, RmColour colour, RmPoint except);
/* Puts a thing on an area's floor, where it has most of that round it and is nearest to `near`.
 * Returns its cell, or RM_NO_CELL. */
RmPoint rm_put_in_area(RmGrid *grid, int area, RmColour colour, RmPoint near);
/* The region with the other cells of any respawn point that it has a part of. */
RmRegion *rm_with_whole_respawns(const RmGrid *grid, const RmRegion *region);
/* The cells beside those that the edit touched, which pass the test and are as they were. */
RmRegion *rm_bystanders(const RmEdit *edit, RmColourTest test, const void *data);
