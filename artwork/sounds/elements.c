#include "elements.h"

#include "filter.h"

#include <complex.h>

#define DAMPER_DECAY 0.18F

static float fall_per_frame(float decay)
{
    return powf(0.001F, 1 / (decay * RATE));
}

void ring(Track *track, Ring mode)
{
    if (mode.hz > HIGHEST_HZ)
        return;
    int start = frames(mode.at), attack = frames(0.0008F);
    int damper = frames(mode.damped_at > 0 ? mode.damped_at : mode.decay);
    double complex step = cexp(I * TURN * mode.hz / RATE) * fall_per_frame(mode.decay);
    double complex point = mode.level;
    for (int frame = 0; frame < damper + frames(DAMPER_DECAY); frame++) {
        float onset = frame < attack ? (float)frame / (float)attack : 1;
        track_add(track, start + frame, (float)cimag(point) * onset);
        if (frame == damper)
            step *= fall_per_frame(DAMPER_DECAY);
        point *= step;
    }
}

void rush(Track *track, Rush noise)
{
    Filter first = {0}, second = {0};
    int start = frames(noise.at), length = frames(noise.attack + noise.decay);
    float fall = fall_per_frame(noise.decay), level = noise.level;
    for (int frame = 0; frame < length; frame++) {
        float time = (float)frame / RATE;
        float hz = noise.from_hz * powf(noise.to_hz / noise.from_hz, (float)frame / (float)length);
        filter_tune(&first, hz, noise.q);
        filter_tune(&second, hz, noise.q);
        /* A narrow band holds less of the noise, so it is turned up to match. */
        float white = track_random(track, -1, 1) * sqrtf(noise.q * RATE / (4 * hz));
        float band = filter_run(&second, filter_run(&first, white).band).band;
        if (time > noise.attack)
            level *= fall;
        track_add(track, start + frame, band * level * smoothstep(0, noise.attack + 0.0003F, time));
    }
}

void thump(Track *track, float at, float hz, float decay, float level)
{
    double phase = 0;
    for (int frame = 0; frame < frames(decay); frame++) {
        float age = (float)frame / (decay * RATE);
        track_add(track, frames(at) + frame, (float)sin(phase) * level * powf(0.001F, age));
        phase += TURN * hz * (1 + expf(-12 * age)) / RATE;
    }
}
