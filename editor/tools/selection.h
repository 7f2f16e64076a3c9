/* What can be done with the selected cells. With none selected, each says so. */
#pragma once

#include "editor/tools/edit.h"

/* But for locked and hidden layers, and with both cells of a respawn. NULL if that leaves none. */
RmRegion *rm_selection_movable(RmDesk desk);
/* NULL if nothing is selected. */
RmClip *rm_selection_copy(RmDesk desk);
gboolean rm_selection_delete(RmDesk desk, const char *step_name);
/* The selection as it floats, or as it would begin to. NULL if nothing is selected. */
RmFloating *rm_selection_float(RmDesk desk);
/* An edit in which it has been lifted, and not yet put down. */
RmEdit *rm_lifting(RmDesk desk, const RmFloating *floating);
/* Makes it the selection. FALSE if that is refused. */
gboolean rm_put_down(RmDesk desk, RmFloating floating, const char *step_name);
void rm_selection_move(RmDesk desk, RmPoint by);
/* The clip in hand if there is one, and else the selection, about its middle. */
void rm_selection_transform(RmDesk desk, RmTransform transform);
void rm_selection_turn_about(RmDesk desk);
/* A whole area in it is offered as a new one. */
void rm_take_up_clip(RmDesk desk, RmClip *clip, gboolean repeat);

/* `corner` is where the old map's corner goes in the new one. */
gboolean rm_resize_map(RmDesk desk, int width, int height, RmPoint corner);
/* To the selection, or else to what has been drawn. */
void rm_crop_map(RmDesk desk);
