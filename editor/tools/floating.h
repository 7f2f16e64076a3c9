/* A selection that has been moved, turned or pasted floats until something else is done: it is put
 * down afresh on the map from before, so nothing that it passes over is lost. Never changes once
 * the toolbox has it. */
#pragma once

#include "editor/project/draft.h"
#include "editor/tools/clip.h"

typedef struct {
    RmDraft *base;
    RmRegion *origin; /* in the base; NULL for what is pasted */
    RmClip *clip;
    gboolean turned, as_new_areas;
    RmPoint corner;
    RmDraft *result; /* it floats for as long as this is the draft; NULL until it is put down */
} RmFloating;

/* Takes references of its own. */
RmFloating *rm_floating_new(RmFloating model);
RmFloating *rm_floating_ref(RmFloating *floating);
void rm_floating_unref(RmFloating *floating);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmFloating, rm_floating_unref)
