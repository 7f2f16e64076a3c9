/* Random numbers that are the same on every platform. Any state will do to begin with. */
#pragma once

#include <stdint.h>

typedef uint64_t RmRandom;

/* From `least` to `most`, both included. */
static inline int rm_random_between(RmRandom *random, int least, int most)
{
    /* Knuth's linear congruential generator, of which only the top bits are good. */
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return most <= least ? least
                         : least + (int)((*random >> 32) * (uint64_t)(most - least + 1) >> 32);
}
