/* The three things that nearly every sound here is built from. */
#pragma once

#include "track.h"

/* One mode of a vibrating body. */
typedef struct {
    float at, hz, level;
    float decay;     /* the time to fall by 60 dB */
    float damped_at; /* how long until a hand or a damper stops it; 0 for never */
} Ring;

/* A band of noise that swells, then dies away while its pitch slides. */
typedef struct {
    float at, attack, decay;
    float from_hz, to_hz, q, level;
} Rush;

void ring(Track *track, Ring mode);
void rush(Track *track, Rush noise);
/* A low tone that starts an octave sharp and drops, as a drum skin does. */
void thump(Track *track, float at, float hz, float decay, float level);
