/* The hotel's orchestra. At the same force, its members are about equally loud. */
#pragma once

#include "track.h"

typedef struct {
    float at, seconds;
    float key;   /* as in MIDI: 60 is middle C. Drums ignore it. */
    float force; /* from 0 to about 1 */
} Note;

typedef void Instrument(Track *track, Note note);

static inline float note_hz(Note note)
{
    return 440 * exp2f((note.key - 69) / 12);
}

Instrument piano, double_bass, banjo, pizzicato, vibraphone, celesta, tubular_bell;
Instrument clarinet, muted_trumpet, trumpet, saxophone, strings;
Instrument kick, tom, snare, brush_tap, brush_sweep, hi_hat, ride, crash, tick, tock, winding_key;
