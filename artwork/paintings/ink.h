/* Colours as a painter mixes them: in sRGB, not in linear light. */
#pragma once

#include "common/vec.h"

/* 0xTTRRGGBB, where TT is transparency, so that a plain 0xRRGGBB is opaque. */
typedef uint32_t Ink;

typedef struct {
    Ink dark, middle, light;
} Tones;

#define TONES(dark, middle, light) ((Tones){dark, middle, light})

static inline Ink fade(Ink ink, float opacity)
{
    return (ink & 0xFFFFFF) | (Ink)(255 * (1 - clampf(opacity, 0, 1))) << 24;
}

static inline Ink blend(Ink from, Ink to, float share)
{
    Ink mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Ink)lroundf(mixf(from >> shift & 255, to >> shift & 255, clampf(share, 0, 1)))
                 << shift;
    return mixed;
}

/* Dark at 0, light at 1. */
static inline Ink tone(Tones tones, float level)
{
    return level < 0.5F ? blend(tones.dark, tones.middle, level * 2)
                        : blend(tones.middle, tones.light, level * 2 - 1);
}

static inline Tones hazed(Tones tones, Ink haze, float share)
{
    return TONES(blend(tones.dark, haze, share), blend(tones.middle, haze, share),
                 blend(tones.light, haze, share));
}

static inline Vec ink_channels(Ink ink)
{
    return scale(vec(ink >> 16 & 255, ink >> 8 & 255, ink & 255), 1.0F / 255);
}

static inline Ink ink_from_channels(Vec channels)
{
    return (Ink)lroundf(clampf(channels.x, 0, 1) * 255) << 16 |
           (Ink)lroundf(clampf(channels.y, 0, 1) * 255) << 8 |
           (Ink)lroundf(clampf(channels.z, 0, 1) * 255);
}
