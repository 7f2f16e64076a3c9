/* A state-variable filter, which stays stable while it is being retuned. */
#pragma once

#include "track.h"

typedef struct {
    float slope, damping;
    float band_state, low_state;
} Filter;

typedef struct {
    float low, band, high;
} Filtered;

static inline void filter_tune(Filter *filter, float hz, float q)
{
    filter->slope = tanf(PI * fminf(hz, HIGHEST_HZ) / RATE);
    filter->damping = 1 / q;
}

static inline Filter filter_at(float hz, float q)
{
    Filter filter = {0};
    filter_tune(&filter, hz, q);
    return filter;
}

static inline Filtered filter_run(Filter *filter, float input)
{
    float slope = filter->slope, feedback = slope + filter->damping;
    float high =
        (input - feedback * filter->band_state - filter->low_state) / (1 + slope * feedback);
    float band = slope * high + filter->band_state;
    float low = slope * band + filter->low_state;
    filter->band_state = band + slope * high;
    filter->low_state = low + slope * band;
    return (Filtered){low, band * filter->damping, high};
}
