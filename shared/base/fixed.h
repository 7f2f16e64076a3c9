/* Integer distances and angles, so that the simulation is the same on every platform. */
#pragma once

#include <stdint.h>

/* Cells, with 16 bits of fraction. */
typedef int32_t RmFixed;
#define RM_FIXED_BITS 16
#define RM_FIXED_ONE (1 << RM_FIXED_BITS)
/* For constants that are not negative. */
#define RM_FIXED(value) ((RmFixed)(((int64_t)((value)*2 * RM_FIXED_ONE) + 1) / 2))

/* 65536 to the turn: 0 is up the map, a quarter is right. */
typedef uint16_t RmAngle;
#define RM_QUARTER_TURN 0x4000
#define RM_HALF_TURN 0x8000
#define RM_FULL_TURN 0x10000

RmFixed rm_sin(RmAngle angle);
RmFixed rm_cos(RmAngle angle);
RmAngle rm_angle_from_degrees(double degrees);

/* Rounds towards zero, so that opposite directions are equally fast. */
static inline RmFixed rm_fixed_multiply(RmFixed a, RmFixed b)
{
    return (RmFixed)((int64_t)a * b / RM_FIXED_ONE);
}

/* The cell that holds a coordinate. */
static inline int rm_fixed_floor(RmFixed value)
{
    return value >> RM_FIXED_BITS;
}
