/* The sound of a room. */
#pragma once

#include "track.h"

/* Adds a tail that takes `decay` seconds to fall by 60 dB. */
void reverberate(Track *track, float decay, float level);
