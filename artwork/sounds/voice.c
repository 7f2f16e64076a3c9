#include "voice.h"

#include "filter.h"

#include <glib.h>

#define FORMANTS 3
#define HORN_FRAMES 61

typedef struct {
    char letter;
    float formants[FORMANTS];
    float buzz, hiss;
} Phoneme;

static const Phoneme phonemes[] = {
    {'a', {730, 1150, 2450}, 1},          /* father */
    {'e', {550, 1800, 2500}, 1},          /* bed */
    {'i', {300, 2250, 2950}, 0.9F},       /* see */
    {'I', {410, 1950, 2550}, 0.9F},       /* sit */
    {'o', {520, 880, 2400}, 1},           /* law */
    {'u', {330, 850, 2250}, 0.9F},        /* boot */
    {'E', {480, 1350, 1700}, 1},          /* sir */
    {'r', {330, 1050, 1400}, 0.6F},       /* red */
    {'m', {250, 1000, 2200}, 0.3F},       /* me */
    {'n', {250, 1600, 2600}, 0.3F},       /* no */
    {'b', {200, 800, 2200}, 0.04F},       /* be */
    {'v', {260, 1100, 2200}, 0.2F, 0.2F}, /* eve */
    {'s', {320, 1500, 2600}, 0, 1},       /* so */
    {' ', {400, 1200, 2400}},             /* a pause */
};

typedef struct {
    Phoneme shape;
    float hz, phase;
    Filter formants[FORMANTS], teeth;
    float horn[HORN_FRAMES];
} Mouth;

static const Phoneme *find_phoneme(char letter)
{
    for (int index = 0; index < LENGTH(phonemes); index++)
        if (phonemes[index].letter == letter)
            return &phonemes[index];
    g_error("No phoneme '%c'", letter);
}

/* A mouth cannot jump, and the slides between sounds are much of what makes them words. */
static void move_towards(Phoneme *shape, const Phoneme *target)
{
    for (int index = 0; index < FORMANTS; index++)
        shape->formants[index] =
            mixf(shape->formants[index], target->formants[index], 1 / (0.022F * RATE));
    shape->buzz = mixf(shape->buzz, target->buzz, 1 / (0.01F * RATE));
    shape->hiss = mixf(shape->hiss, target->hiss, 1 / (0.01F * RATE));
}

static float reed(Mouth *mouth)
{
    mouth->phase = fmodf(mouth->phase + mouth->hz / RATE, 1);
    float sum = 0;
    for (int harmonic = 1; (float)harmonic * mouth->hz < 6000; harmonic++)
        sum += sinf(2 * PI * mouth->phase * (float)harmonic) / sqrtf((float)harmonic) *
               smoothstep(6000, 4000, (float)harmonic * mouth->hz);
    return sum * mouth->shape.buzz;
}

static float sound_of(Mouth *mouth, int frame, float noise)
{
    static const float weights[FORMANTS] = {1, -1.1F, 0.8F}, sharpness[FORMANTS] = {6, 11, 14};
    float source = reed(mouth), sum = 0;
    for (int index = 0; index < FORMANTS; index++) {
        filter_tune(&mouth->formants[index], mouth->shape.formants[index], sharpness[index]);
        sum += weights[index] * filter_run(&mouth->formants[index], source).band;
    }
    /* The gears flutter the reed. */
    sum *= 0.75F + 0.25F * sinf(2 * PI * 37 * (float)frame / RATE);
    sum += 0.55F * filter_run(&mouth->teeth, noise * mouth->shape.hiss).band;
    float *echo = &mouth->horn[frame % HORN_FRAMES];
    *echo = sum + 0.4F * *echo;
    return *echo;
}

void speak(Track *track, float at, const Utterance *phrase)
{
    Mouth mouth = {*find_phoneme(' '), phrase->hz, .teeth = filter_at(5800, 2.5F)};
    int frame = frames(at);
    for (; phrase->letter; phrase++) {
        const Phoneme *target = find_phoneme(phrase->letter);
        float glide = (phrase->hz - mouth.hz) / (phrase->seconds * RATE);
        for (int end = frame + frames(phrase->seconds); frame < end; frame++) {
            move_towards(&mouth.shape, target);
            mouth.hz += glide;
            track_add(track, frame, sound_of(&mouth, frame, track_random(track, -1, 1)));
        }
    }
}
