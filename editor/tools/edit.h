/* One change to the level in hand, said in terms of what it means. In the map's encoding a cell can
 * change roofs, pictures, light and areas far from it: committing puts all that right in the same
 * undo step, or refuses the edit. */
#pragma once

#include "editor/model/cells.h"
#include "editor/tools/toolbox.h"
#include "shared/level/checks.h"

typedef struct {
    RmPoint cell;
    uint8_t area;
} RmTie;

typedef struct {
    RmDesk desk;
    RmDraft *draft;
    const RmGrid *before;
    RmGrid *grid;
    RmSettings *settings;
    unsigned locked;

    RmRegion *touched;
    RmRegion *placed; /* pasted, and so owing nothing to what was there */
    RmRegion *beside; /* for the repairs: on or next to what is touched, but not placed */

    /* What the designer means, beyond the cells. */
    RmRegion *roofs[RM_ROOF_COUNT];
    gboolean relit[RM_AREAS];
    RmAreaLight lights[RM_AREAS];
    gboolean dissolved[RM_AREAS]; /* what belonged to it may lose it */
    GArray *ties;                 /* RmTie: placed things, and the areas that they must get */
    GArray *facing_down;          /* RmPoint: respawns that still need their second cell */
    gboolean continues;           /* the last step, if that has the same name */
    gboolean moving;              /* what is pasted was lifted in this edit, and so is no copy */
    gboolean literal;             /* it corrects the encoding itself, so nothing is put back */

    gboolean refused;
    char *notice;
    RmRegion *marked;
} RmEdit;

RmEdit *rm_edit_new(RmDesk desk);
/* Of an earlier draft, so that what has been done to it since is taken back. */
RmEdit *rm_edit_new_from(RmDesk desk, RmDraft *draft);
void rm_edit_free(RmEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmEdit, rm_edit_free)

/* These leave locked and hidden layers alone. */
void rm_edit_paint(RmEdit *edit, const RmRegion *region, RmColour colour);
void rm_edit_set(RmEdit *edit, RmPoint cell, RmColour colour);
void rm_edit_erase(RmEdit *edit, const RmRegion *region);
/* Swaps indoor and outdoor floor, and wishes the roof on area floor. */
void rm_edit_roof(RmEdit *edit, const RmRegion *region, RmRoof roof);

void rm_edit_wish_roof(RmEdit *edit, const RmRegion *region, RmRoof roof);
void rm_edit_wish_light(RmEdit *edit, int area, RmAreaLight light);
void rm_edit_set_area_key(RmEdit *edit, int area, const char *key, const char *value);
void rm_edit_set_area_style(RmEdit *edit, int area, int wall_style);
const RmLevelSettings *rm_edit_level(const RmEdit *edit);

/* The first refusal stands alone; otherwise notices add up. `cell` may be
 * RM_NO_CELL. */
void rm_edit_refuse(RmEdit *edit, RmPoint cell, const char *format, ...) G_GNUC_PRINTF(3, 4);
void rm_edit_tell(RmEdit *edit, const RmRegion *marked, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* For a message. */
const char *rm_locked_notice(void);

/* Does the repairs, for an edit that goes on to change the map's size. FALSE if it is refused. */
gboolean rm_edit_repair(RmEdit *edit);
/* Makes the undo step, and passes any notice to the toolbox. FALSE if it is refused. */
gboolean rm_edit_commit(RmEdit *edit, const char *name);
