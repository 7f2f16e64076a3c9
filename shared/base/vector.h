/* Places and steps on the map, in integers. */
#pragma once

#include "shared/base/fixed.h"
#include "shared/base/util.h"

typedef struct {
    RmFixed x, y;
} RmVector;

static inline RmVector rm_vector_add(RmVector a, RmVector b)
{
    return (RmVector){a.x + b.x, a.y + b.y};
}

static inline RmVector rm_vector_subtract(RmVector a, RmVector b)
{
    return (RmVector){a.x - b.x, a.y - b.y};
}

static inline RmVector rm_vector_scale(RmVector vector, RmFixed factor)
{
    return (RmVector){rm_fixed_multiply(vector.x, factor), rm_fixed_multiply(vector.y, factor)};
}

static inline RmVector rm_vector_between(RmVector from, RmVector to, RmFixed share)
{
    return rm_vector_add(from, rm_vector_scale(rm_vector_subtract(to, from), share));
}

/* These three have 32 bits of fraction. */
static inline int64_t rm_vector_dot(RmVector a, RmVector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t rm_squared(RmFixed length)
{
    return (int64_t)length * length;
}

static inline int64_t rm_distance_squared(RmVector a, RmVector b)
{
    return rm_squared(a.x - b.x) + rm_squared(a.y - b.y);
}

/* Rounds down. */
RmFixed rm_square_root(int64_t squared);
/* The same direction at another length. Zero stays zero. */
RmVector rm_vector_resize(RmVector vector, RmFixed length);
RmVector rm_vector_towards(RmAngle angle, RmFixed length);

static inline RmPoint rm_cell_of(RmVector place)
{
    return (RmPoint){rm_fixed_floor(place.x), rm_fixed_floor(place.y)};
}

static inline RmVector rm_middle_of(RmPoint cell)
{
    return (RmVector){cell.x * RM_FIXED_ONE + RM_FIXED_ONE / 2,
                      cell.y * RM_FIXED_ONE + RM_FIXED_ONE / 2};
}
