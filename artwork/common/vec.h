/* Points, directions and colours. */
#pragma once

#include <math.h>
#include <stdint.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PI 3.14159265F

typedef struct {
    float x, y, z;
} Vec;

static inline float clampf(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline float mixf(float a, float b, float share)
{
    return a + (b - a) * share;
}

static inline float smoothstep(float from, float to, float value)
{
    float t = clampf((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline Vec vec(float x, float y, float z)
{
    return (Vec){x, y, z};
}

static inline Vec add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec subtract(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec multiply(Vec a, Vec b)
{
    return vec(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vec scale(Vec a, float factor)
{
    return vec(a.x * factor, a.y * factor, a.z * factor);
}

static inline Vec mix(Vec a, Vec b, float share)
{
    return add(a, scale(subtract(b, a), share));
}

static inline float dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float length(Vec a)
{
    return sqrtf(dot(a, a));
}

static inline Vec normalise(Vec a)
{
    return scale(a, 1 / length(a));
}

static inline float linear_from_srgb(float value)
{
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

static inline float srgb_from_linear(float value)
{
    return value <= 0.0031308F ? value * 12.92F : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
}

/* 0xRRGGBB as linear light. */
static inline Vec colour(uint32_t rgb)
{
    return vec(linear_from_srgb((float)(rgb >> 16 & 255) / 255),
               linear_from_srgb((float)(rgb >> 8 & 255) / 255),
               linear_from_srgb((float)(rgb & 255) / 255));
}
