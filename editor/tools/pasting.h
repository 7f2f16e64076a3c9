/* Taking cells out of a level, and putting a clip in. */
#pragma once

#include "editor/tools/edit.h"

/* Leaves what lies around the region. */
void rm_lift(RmEdit *edit, const RmRegion *region);
/* With `as_new_areas`, each area whose floor the clip has becomes one that the level lacks. Any
 * other keeps its number, and is as the level has it. */
void rm_paste(RmEdit *edit, const RmClip *clip, RmPoint corner, gboolean as_new_areas);
/* For a preview: quicker, with the areas as they are, and whatever part falls on the map. */
void rm_paste_cells(RmEdit *edit, const RmClip *clip, RmPoint corner);
