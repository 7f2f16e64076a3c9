/* A mono recording that sounds are added to. Times are in seconds throughout. */
#pragma once

#include "common/vec.h"

#include <stdbool.h>

#define RATE 32000
/* Nothing is made above this, so nothing aliases. */
#define HIGHEST_HZ 14500.0F
#define TURN (2 * M_PI)

typedef struct {
    int length;
    bool loops;
    uint32_t random;
    float samples[];
} Track;

/* For g_free(). A new track is silent. */
Track *track_new(float seconds, bool loops, uint32_t seed);

static inline int frames(float seconds)
{
    return (int)lroundf(seconds * RATE);
}

/* What falls outside a loop comes round again, which is what makes it seamless. */
static inline void track_add(Track *track, int frame, float value)
{
    if (frame >= 0 && frame < track->length)
        track->samples[frame] += value;
    else if (track->loops)
        track->samples[(frame % track->length + track->length) % track->length] += value;
}

/* Where an effect with memory begins: a lap early on a loop, so the end carries into the start. */
static inline int track_run_up(const Track *track)
{
    return track->loops ? -track->length : 0;
}

static inline float track_sample(const Track *track, int frame)
{
    return track->samples[frame < 0 ? frame + track->length : frame];
}

float track_random(Track *track, float low, float high);

/* Rounds off the peaks. More drive makes a denser, dirtier sound. */
void track_saturate(Track *track, float drive);
/* Removes DC and rumble, and fades out a track that is not a loop. */
void track_clean(Track *track);
/* Turns a loop by a few milliseconds, to begin where it is quietest. Vorbis codes the two ends
 * separately, and its error there grows with the signal. */
void track_hide_seam(Track *track);
void track_set_peak(Track *track, float decibels);
/* Sets the RMS level, and softens the few peaks that would then be too high. */
void track_set_loudness(Track *track, float decibels);
/* Writes FOLDER/NAME.ogg. Exits on failure. */
void track_save(const Track *track, const char *folder, const char *name);
