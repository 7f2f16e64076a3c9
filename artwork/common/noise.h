/* Repeatable randomness. Every result is from 0 to 1. */
#pragma once

#include "vec.h"

float hash(int x, int y, int z);
/* The next of a sequence. Any state will do to begin with. */
float random_next(uint32_t *state);

/* Repeats every `across` units in x and `down` units in y. */
float noise_tiled(float x, float y, int across, int down, int seed);
/* Octaves of noise_tiled() over u and v, which repeat every 1. */
float fractal_tiled(float u, float v, int across, int down, int octaves, int seed);

float noise_solid(Vec at);
float fractal_solid(Vec at, int octaves);
