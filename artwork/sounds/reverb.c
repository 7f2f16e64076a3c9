/* A feedback delay network behind a chain of all-pass diffusers. */
#include "reverb.h"

#include "filter.h"

#include <glib.h>

#define LINES 8
#define DIFFUSERS 4

/* Primes, so that the echoes never fall into step. */
static const int line_frames[LINES] = {743, 941, 1117, 1327, 1559, 1801, 2053, 2357};
static const int diffuser_frames[DIFFUSERS] = {113, 167, 277, 397};

typedef struct {
    int length, position;
    float gain, dulled;
    float samples[2400];
} Delay;

static float oldest(const Delay *delay)
{
    return delay->samples[delay->position];
}

static void push(Delay *delay, float sample)
{
    delay->samples[delay->position] = sample;
    delay->position = (delay->position + 1) % delay->length;
}

static float diffuse(Delay *delay, float input)
{
    float delayed = oldest(delay), stored = input + 0.6F * delayed;
    push(delay, stored);
    return delayed - 0.6F * stored;
}

static float circulate(Delay *lines, float input)
{
    float sum = 0, output = 0;
    for (int index = 0; index < LINES; index++) {
        Delay *line = &lines[index];
        /* Walls and air take the treble first. */
        line->dulled = mixf(line->dulled, oldest(line) * line->gain, 0.7F);
        sum += line->dulled;
        output += index % 2 ? line->dulled : -line->dulled;
    }
    /* A Householder reflection mixes every line into every other and keeps the energy. */
    for (int index = 0; index < LINES; index++)
        push(&lines[index], input + lines[index].dulled - sum * 2 / LINES);
    return output / sqrtf(LINES);
}

void reverberate(Track *track, float decay, float level)
{
    g_autofree Delay *lines = g_new0(Delay, LINES);
    g_autofree Delay *diffusers = g_new0(Delay, DIFFUSERS);
    for (int index = 0; index < LINES; index++) {
        lines[index].length = line_frames[index];
        lines[index].gain = powf(0.001F, (float)line_frames[index] / (decay * RATE));
    }
    for (int index = 0; index < DIFFUSERS; index++)
        diffusers[index].length = diffuser_frames[index];

    Filter boom = filter_at(180, 0.6F);
    for (int frame = track_run_up(track); frame < track->length; frame++) {
        float sample = filter_run(&boom, track_sample(track, frame)).high;
        for (int index = 0; index < DIFFUSERS; index++)
            sample = diffuse(&diffusers[index], sample);
        sample = circulate(lines, sample);
        if (frame >= 0)
            track->samples[frame] += level * sample;
    }
}
