/* Instruments that are blown or bowed: harmonics shaped by fixed resonances. */
#include "filter.h"
#include "instruments.h"

#define HARMONICS 32
#define RESONANCES 2

typedef struct {
    float rolloff;   /* harmonic n has the level 1 / n^rolloff ... */
    float bright_hz; /* ... up to about here */
    float evens;     /* a cylindrical bore has weak even harmonics */
    struct {
        float hz, gain;
    } resonances[RESONANCES];
    float attack, release;
    float scoop, vibrato; /* in semitones */
    float breath;
} Tone;

enum {
    TONE_CLARINET,
    TONE_MUTED_TRUMPET,
    TONE_TRUMPET,
    TONE_SAXOPHONE,
    TONE_STRINGS,
};

static const Tone tones[] = {
    [TONE_CLARINET] =
        {1.1F, 3200, 0.1F, {{1400, 0.8F}, {2900, 0.6F}}, 0.03F, 0.05F, 0.3F, 0.11F, 0.08F},
    [TONE_MUTED_TRUMPET] =
        {0.7F, 3800, 1, {{1550, 3}, {3100, 1.5F}}, 0.03F, 0.05F, 0.7F, 0.16F, 0.07F},
    [TONE_TRUMPET] =
        {0.7F, 3200, 1, {{1150, 1.4F}, {2300, 0.7F}}, 0.022F, 0.045F, 0.55F, 0.15F, 0.05F},
    [TONE_SAXOPHONE] =
        {1, 2800, 0.75F, {{620, 1.4F}, {1900, 1.2F}}, 0.03F, 0.06F, 0.5F, 0.17F, 0.12F},
    [TONE_STRINGS] = {1.15F, 3300, 1, {{470, 0.7F}, {2500, 1}}, 0.16F, 0.3F, 0.05F, 0.14F, 0.05F},
};

static void shape_harmonics(const Tone *tone, Note note, float levels[HARMONICS])
{
    float energy = 0;
    for (int index = 0; index < HARMONICS; index++) {
        float number = (float)index + 1, hz = number * note_hz(note), lift = 1;
        for (int which = 0; which < RESONANCES; which++) {
            float octaves = log2f(hz / tone->resonances[which].hz);
            lift += tone->resonances[which].gain * expf(-6 * octaves * octaves);
        }
        float level = lift / powf(number, tone->rolloff) /
                      (1 + powf(hz / (tone->bright_hz * (0.7F + 0.5F * note.force)), 3));
        if (index % 2)
            level *= mixf(tone->evens, 1, smoothstep(1200, 3500, hz));
        levels[index] = hz < HIGHEST_HZ ? level : 0;
        energy += levels[index] * levels[index];
    }
    for (int index = 0; index < HARMONICS; index++)
        levels[index] /= sqrtf(energy);
}

/* The upper harmonics come in last and leave first, as they do when pressure builds and drops. */
static float sum_harmonics(const float levels[HARMONICS], double phase, float pressure)
{
    double twice_cosine = 2 * cos(phase), previous = 0, sine = sin(phase), sum = 0;
    float weight = pressure, dulling = mixf(0.6F, 1, fminf(pressure, 1));
    for (int index = 0; index < HARMONICS; index++) {
        sum += sine * levels[index] * weight;
        double next = twice_cosine * sine - previous;
        previous = sine;
        sine = next;
        weight *= dulling;
    }
    return (float)sum;
}

static void sustain(Track *track, Note note, const Tone *tone)
{
    float levels[HARMONICS];
    shape_harmonics(tone, note, levels);
    Filter air = filter_at(tone->resonances[1].hz, 1);
    float vibrato_hz = track_random(track, 4.9F, 5.9F), waver = 0;
    double phase = track_random(track, 0, 2 * PI);
    for (int frame = 0; frame < frames(note.seconds + tone->release); frame++) {
        float time = (float)frame / RATE, noise = track_random(track, -1, 1);
        /* No player is perfectly steady. */
        waver = 0.999F * waver + 0.002F * noise;
        float vibrato = sinf(2 * PI * vibrato_hz * time) * smoothstep(0.1F, 0.45F, time);
        float pressure = smoothstep(0, tone->attack, time) *
                         smoothstep(note.seconds + tone->release, note.seconds - 0.02F, time) *
                         (0.9F + 0.1F * expf(-6 * time) + 0.035F * vibrato + 0.5F * waver);
        Note bent = note;
        bent.key += tone->vibrato * vibrato - tone->scoop * expf(-time / 0.03F) + waver;
        phase += TURN * note_hz(bent) / RATE;
        float breath = filter_run(&air, noise).band * tone->breath * pressure;
        track_add(track, frames(note.at) + frame,
                  0.3F * note.force * (sum_harmonics(levels, phase, pressure) + breath));
    }
}

void clarinet(Track *track, Note note)
{
    sustain(track, note, &tones[TONE_CLARINET]);
}

void muted_trumpet(Track *track, Note note)
{
    note.force *= 0.8F;
    sustain(track, note, &tones[TONE_MUTED_TRUMPET]);
}

void trumpet(Track *track, Note note)
{
    sustain(track, note, &tones[TONE_TRUMPET]);
}

void saxophone(Track *track, Note note)
{
    sustain(track, note, &tones[TONE_SAXOPHONE]);
}

void strings(Track *track, Note note)
{
    for (int player = -2; player <= 2; player++) {
        float late = track_random(track, -0.04F, 0.01F);
        sustain(track,
                (Note){note.at + late, note.seconds, note.key + 0.035F * (float)player,
                       note.force * 0.48F},
                &tones[TONE_STRINGS]);
    }
}
