/* Note names, chords, and moving smoothly from one chord to the next. */
#pragma once

#define VOICES 4

typedef struct {
    int root;            /* 0 is C */
    int degrees[VOICES]; /* semitones above the root: the root, third, fifth and one more */
} Chord;

typedef struct {
    int keys[VOICES];
} Voicing;

/* Reads a name such as "Bb" or "F#", and moves past it. 0 is C. */
int read_pitch(const char **text);
/* From a symbol such as "Gm7". */
Chord chord_named(const char *symbol);
/* The key nearest to `near` that has that degree of the chord. */
int chord_key_near(const Chord *chord, int degree, int near);
/* The highest of the chord's keys that is at least a minor third below. */
int chord_key_below(const Chord *chord, int key);
/* The close position of the chord that needs the least movement, and stays near `centre`. */
Voicing lead_voices(Voicing from, const Chord *chord, int centre);
