#include "noise.h"

static uint32_t scramble(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

static float unit(uint32_t bits)
{
    return (float)(bits >> 8) / (1 << 24);
}

float hash(int x, int y, int z)
{
    return unit(scramble((uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^
                         ((uint32_t)z + 1) * 0xC2B2AE3DU));
}

float random_next(uint32_t *state)
{
    *state += 0x9E3779B9U;
    return unit(scramble(*state));
}

static int wrap(int value, int period)
{
    return (value % period + period) % period;
}

static float between(int left, int right, int top, int bottom, int layer, float u, float v)
{
    return mixf(mixf(hash(left, top, layer), hash(right, top, layer), u),
                mixf(hash(left, bottom, layer), hash(right, bottom, layer), u), v);
}

static float ease(float value)
{
    return smoothstep(0, 1, value - floorf(value));
}

float noise_tiled(float x, float y, int across, int down, int seed)
{
    int left = (int)floorf(x), top = (int)floorf(y);
    return between(wrap(left, across), wrap(left + 1, across), wrap(top, down), wrap(top + 1, down),
                   seed, ease(x), ease(y));
}

float fractal_tiled(float u, float v, int across, int down, int octaves, int seed)
{
    float sum = 0, total = 0, weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        int columns = across << octave, rows = down << octave;
        sum += weight *
               noise_tiled(u * (float)columns, v * (float)rows, columns, rows, seed * 16 + octave);
        total += weight;
        weight /= 2;
    }
    return sum / total;
}

float noise_solid(Vec at)
{
    int x = (int)floorf(at.x), y = (int)floorf(at.y), z = (int)floorf(at.z);
    float u = ease(at.x), v = ease(at.y);
    return mixf(between(x, x + 1, y, y + 1, z, u, v), between(x, x + 1, y, y + 1, z + 1, u, v),
                ease(at.z));
}

float fractal_solid(Vec at, int octaves)
{
    float sum = 0, total = 0, weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += weight * noise_solid(at);
        total += weight;
        weight /= 2;
        at = add(scale(at, 2.03F), vec(17.1F, 5.3F, 9.7F));
    }
    return sum / total;
}
