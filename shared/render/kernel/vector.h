/* Eight lanes of 32 bits, in the vector extensions of GCC and Clang: one source for SSE2, AVX2,
 * NEON and WebAssembly. */
#pragma once

#include "shared/render/frame.h"

#include <string.h>

typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));
typedef float Floats __attribute__((vector_size(32)));
typedef uint16_t Halves __attribute__((vector_size(32)));
typedef uint64_t Pairs __attribute__((vector_size(32)));

#define KERNEL static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")
#define LANES ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

KERNEL Pixels load(const void *from)
{
    Pixels value;
    memcpy(&value, from, sizeof value);
    return value;
}

KERNEL void store(void *to, Pixels value)
{
    memcpy(to, &value, sizeof value);
}

KERNEL Ints to_ints(Floats value)
{
    return __builtin_convertvector(value, Ints);
}

KERNEL Floats to_floats(Ints value)
{
    return __builtin_convertvector(value, Floats);
}

/* Lanes of the condition are all ones or all zeros. */
KERNEL Pixels choose(Ints condition, Pixels yes, Pixels no)
{
    return ((Pixels)condition & yes) | (~(Pixels)condition & no);
}

KERNEL Floats least(Floats a, Floats b)
{
    return (Floats)choose(a < b, (Pixels)a, (Pixels)b);
}

/* from[offsets[lane]] for offsets in 0..7. All eight values must be readable. */
KERNEL Pixels load_near(const uint32_t *from, Ints offsets)
{
#ifdef __clang__
    return __builtin_shufflevector(load(from), offsets);
#else
    return __builtin_shuffle(load(from), offsets);
#endif
}

/* Loads a pair of 32-bit values for each lane. Plain loads are faster than hardware gathers. */
KERNEL void load_pairs(const void *table, const uint32_t indices[RM_TILE], Pixels *first,
                       Pixels *second)
{
    uint64_t pair[RM_TILE];
    UNROLLED
    for (int lane = 0; lane < RM_TILE; lane++)
        memcpy(&pair[lane], (const char *)table + indices[lane] * sizeof *pair, sizeof *pair);
    Floats a = (Floats)(Pairs){pair[0], pair[1], pair[4], pair[5]};
    Floats b = (Floats)(Pairs){pair[2], pair[3], pair[6], pair[7]};
    *first = (Pixels)__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
    *second = (Pixels)__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
}

KERNEL void transpose(Pixels rows[RM_TILE])
{
    Pixels a[RM_TILE], b[RM_TILE];
    UNROLLED
    for (int i = 0; i < RM_TILE; i += 2) {
        a[i] = __builtin_shufflevector(rows[i], rows[i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
        a[i + 1] = __builtin_shufflevector(rows[i], rows[i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
    }
    UNROLLED
    for (int i = 0; i < RM_TILE; i += 2) {
        int from = i / 4 * 4 + i / 2 % 2;
        b[i] = (Pixels)__builtin_shufflevector((Pairs)a[from], (Pairs)a[from + 2], 0, 4, 2, 6);
        b[i + 1] = (Pixels)__builtin_shufflevector((Pairs)a[from], (Pairs)a[from + 2], 1, 5, 3, 7);
    }
    UNROLLED
    for (int i = 0; i < 4; i++) {
        rows[i] = (Pixels)__builtin_shufflevector((Pairs)b[i], (Pairs)b[i + 4], 0, 1, 4, 5);
        rows[i + 4] = (Pixels)__builtin_shufflevector((Pairs)b[i], (Pairs)b[i + 4], 2, 3, 6, 7);
    }
}

/* Scales every channel by light / 256. Each lane has its light in both halves. */
KERNEL Pixels shade(Pixels colour, Halves light)
{
    Halves even = ((Halves)colour & 0xFF) * light >> 8;
    Halves odd = ((Halves)colour >> 8) * light & 0xFF00;
    return (Pixels)(even | odd);
}

KERNEL Halves in_both_halves(Pixels value)
{
    return (Halves)(value | value << 16);
}
