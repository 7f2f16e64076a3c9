/* Finds what fills each slot: the project's source, else its converted file, else the starter
 * game's. A file that cannot be used adds a line to `warnings`, and the starter's is taken.
 * `folder` is NULL for a project that has none. */
#pragma once

#include "editor/project/convert.h"
#include "shared/base/workers.h"

#define RM_PICTURE_SOURCES "rawpic"
#define RM_SOUND_SOURCES "rawsnd"

typedef struct {
    RmConverted slots[RM_SLOT_END];
} RmGatheredArt;

void rm_gather_art(RmGatheredArt *art, const char *folder, RmWorkers *workers, GPtrArray *warnings);
void rm_gathered_art_clear(RmGatheredArt *art);

typedef struct {
    GBytes *oggs[RM_SOUND_END];
} RmGatheredSounds;

void rm_gather_sounds(RmGatheredSounds *sounds, const char *folder, RmWorkers *workers,
                      GPtrArray *warnings);
void rm_gathered_sounds_clear(RmGatheredSounds *sounds);
