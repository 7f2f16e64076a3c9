/* Accompaniments, worked out from a passage's chords.
 *
 * A rhythm has one character for each quaver, and repeats: X is a strong stroke, x a weaker one,
 * - holds the stroke before it, and . is a rest. */
#pragma once

#include "score.h"

void play_drum(const Passage *passage, Instrument *drum, float force, const char *rhythm);
/* Chords round about the key `centre`. */
void play_chords(const Passage *passage, Instrument *instrument, int centre, float force,
                 const char *rhythm);
/* The same voices, one at a time, up and down. */
void play_arpeggios(const Passage *passage, Instrument *instrument, int centre, float force,
                    const char *rhythm);
/* Holds each chord for as long as it lasts. */
void play_pad(const Passage *passage, Instrument *instrument, int centre, float force);
/* The root when the chord changes, then fifths and roots in turn. */
void play_roots(const Passage *passage, Instrument *instrument, float force, const char *rhythm);
/* A note on every beat, arriving at each new root by a step. */
void play_walking_bass(const Passage *passage, float force);
