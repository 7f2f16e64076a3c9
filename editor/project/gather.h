/* Finds every slot's picture: the project's source, else its converted file, else a stand-in. */
#pragma once

#include "editor/project/convert.h"
#include "editor/project/project.h"

typedef struct {
    RmConverted slots[RM_SLOT_END];
} RmGatheredArt;

/* Uses every core. A file that cannot be used adds a line to `warnings`, and the slot gets its
 * stand-in. */
void rm_gather_art(RmGatheredArt *art, const RmProject *project, GPtrArray *warnings);
void rm_gathered_art_clear(RmGatheredArt *art);
