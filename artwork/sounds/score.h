/* Written music. Positions and lengths are in quavers, counted from the start of a passage. */
#pragma once

#include "harmony.h"
#include "instruments.h"

#define LONGEST_PASSAGE 128

typedef struct {
    Track *track;
    int quavers_in_bar;
    float beat;  /* seconds */
    float swing; /* the first quaver's share of a beat: 0.5 is straight */
} Piece;

typedef struct {
    Piece piece;
    int start, length;
    float force;
    Chord chords[LONGEST_PASSAGE]; /* one for each quaver */
} Passage;

/* A piece whose bars fill the track exactly. */
Piece piece_filling(Track *track, int bars, int beats_in_bar, float swing);
/* Chords are written "F6 | Gm7 C7": those of one bar share it equally. */
Passage passage_at(Piece piece, int bar, float force, const char *chords);

/* Plays one note, with swing and a player's small errors. */
void play(const Passage *passage, Instrument *instrument, int at, float length, int key,
          float force);

/* A tune is written "C5:2 Bb4:1 A4 r:4 | ...". A length holds until the next, and r is a rest. */
void play_tune(const Passage *passage, Instrument *instrument, int octave, float force,
               const char *tune);
/* Follows a tune in thirds and sixths, on the notes of the chords. */
void play_second_part(const Passage *passage, Instrument *instrument, int octave, float force,
                      const char *tune);
