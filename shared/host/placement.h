/* The --at, --angle and --size options, which the runtime and the command line share. */
#pragma once

#include "shared/base/error.h"
#include "shared/level/level.h"

/* Where to put the player. Either text may be NULL, for the level's own. */
bool rm_parse_placement(const RmLevel *level, const char *at, const char *angle, RmSpawn *spawn,
                        RmError *error);
bool rm_parse_frame_size(const char *text, int *width, int *height, RmError *error);
