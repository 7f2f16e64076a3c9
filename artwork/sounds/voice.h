/* The bellhops' voice: a buzzing reed, a mouth of three formants, and a tin horn. */
#pragma once

#include "track.h"

/* One sound of speech, by its letter in the table in voice.c. A zeroed one ends a phrase. */
typedef struct {
    char letter;
    float seconds;
    float hz; /* the pitch that it glides to */
} Utterance;

void speak(Track *track, float at, const Utterance *phrase);
