/* Eight lanes of 32 bits, in the vector extensions of GCC and Clang: one source for SSE2, AVX2,
 * NEON and WebAssembly. */
#pragma once

#include "shared/render/frame.h"

#include <string.h>

typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef int32_t Ints __attribute__((vector_size(32)));
typedef float Floats __attribute__((vector_size(32)));
typedef uint16_t Halves __attribute__((vector_size(32)));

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

/* a < b, for values that are less than 2^31 apart, as the bits of positive floats are. GCC would
 * compare lane by lane where the hardware's vectors are narrower than ours. */
KERNEL Ints below(Ints a, Ints b)
{
    return (a - b) >> 31;
}

/* Of positive values. */
KERNEL Floats least(Floats a, Floats b)
{
    return (Floats)choose(below((Ints)a, (Ints)b), (Pixels)a, (Pixels)b);
}

/* The same shuffle of each half of two vectors, by lane numbers 0..3 of a and 4..7 of b. Without
 * 256-bit vectors the halves are shuffled apart, or GCC would move single lanes. */
#ifdef __AVX2__
#define WIDE_LANE(lane, half) ((lane) % 4 + (lane) / 4 * 8 + (half)*4)
#define SHUFFLE_HALVES(a, b, p, q, r, s)                                                           \
    (Pixels) __builtin_shufflevector((Floats)(a), (Floats)(b), WIDE_LANE(p, 0), WIDE_LANE(q, 0),   \
                                     WIDE_LANE(r, 0), WIDE_LANE(s, 0), WIDE_LANE(p, 1),            \
                                     WIDE_LANE(q, 1), WIDE_LANE(r, 1), WIDE_LANE(s, 1))
#else
#define SHUFFLE_HALVES(a, b, p, q, r, s)                                                           \
    join(__builtin_shufflevector(half_of(a, 0), half_of(b, 0), p, q, r, s),                        \
         __builtin_shufflevector(half_of(a, 1), half_of(b, 1), p, q, r, s))
#endif

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef union {
    Pixels whole;
    Quad halves[2];
} Split;

KERNEL Quad half_of(Pixels value, int half)
{
    return (Split){.whole = value}.halves[half];
}

KERNEL Pixels join(Quad low, Quad high)
{
#ifdef __AVX2__
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    return (Split){.halves = {low, high}}.whole;
#endif
}

/* from[offsets[lane]] for offsets in 0..7. All eight values must be readable. */
KERNEL Pixels load_near(const uint32_t *from, Ints offsets)
{
#if defined(__AVX2__) && !defined(__clang__)
    return __builtin_shuffle(load(from), offsets);
#elif defined(__AVX2__)
    return __builtin_shufflevector(load(from), offsets);
#else
    return join((Quad){from[offsets[0]], from[offsets[1]], from[offsets[2]], from[offsets[3]]},
                (Quad){from[offsets[4]], from[offsets[5]], from[offsets[6]], from[offsets[7]]});
#endif
}

KERNEL Quad load_two_pairs(const void *table, uint32_t first, uint32_t second)
{
    uint64_t a, b;
    memcpy(&a, (const char *)table + first * sizeof a, sizeof a);
    memcpy(&b, (const char *)table + second * sizeof b, sizeof b);
    return (Quad)(uint64_t __attribute__((vector_size(16)))){a, b};
}

/* Loads a pair of 32-bit values for each lane. Plain loads are faster than hardware gathers. */
KERNEL void load_pairs(const void *table, const uint32_t at[RM_TILE], Pixels *first, Pixels *second)
{
    Pixels a = join(load_two_pairs(table, at[0], at[1]), load_two_pairs(table, at[4], at[5]));
    Pixels b = join(load_two_pairs(table, at[2], at[3]), load_two_pairs(table, at[6], at[7]));
    *first = SHUFFLE_HALVES(a, b, 0, 2, 4, 6);
    *second = SHUFFLE_HALVES(a, b, 1, 3, 5, 7);
}

KERNEL void transpose(Pixels rows[RM_TILE])
{
    Pixels a[RM_TILE], b[RM_TILE];
    UNROLLED
    for (int i = 0; i < RM_TILE; i += 2) {
        a[i] = SHUFFLE_HALVES(rows[i], rows[i + 1], 0, 4, 1, 5);
        a[i + 1] = SHUFFLE_HALVES(rows[i], rows[i + 1], 2, 6, 3, 7);
    }
    UNROLLED
    for (int i = 0; i < RM_TILE; i += 2) {
        int from = i / 4 * 4 + i / 2 % 2;
        b[i] = SHUFFLE_HALVES(a[from], a[from + 2], 0, 1, 4, 5);
        b[i + 1] = SHUFFLE_HALVES(a[from], a[from + 2], 2, 3, 6, 7);
    }
    UNROLLED
    for (int i = 0; i < 4; i++) {
        rows[i] = join(half_of(b[i], 0), half_of(b[i + 4], 0));
        rows[i + 4] = join(half_of(b[i], 1), half_of(b[i + 4], 1));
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

/* What shows of `under` through the alpha of `top`. */
KERNEL Pixels behind(Pixels top, Pixels under)
{
    return shade(under, in_both_halves(256 - (top >> 24) - (top >> 31)));
}

/* `top` is premultiplied. */
KERNEL Pixels over(Pixels top, Pixels under)
{
    return top + behind(top, under);
}
