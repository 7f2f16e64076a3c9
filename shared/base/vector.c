#include "shared/base/vector.h"

#include <math.h>

RmFixed rm_square_root(int64_t squared)
{
    /* Floating point only makes the first guess: the answer is exact whatever that was. */
    int64_t root = (int64_t)sqrt((double)squared);
    while (root * root > squared)
        root--;
    while ((root + 1) * (root + 1) <= squared)
        root++;
    return (RmFixed)root;
}

RmVector rm_vector_resize(RmVector vector, RmFixed length)
{
    RmFixed own = rm_square_root(rm_vector_dot(vector, vector));
    if (own == 0)
        return vector;
    return (RmVector){(RmFixed)((int64_t)vector.x * length / own),
                      (RmFixed)((int64_t)vector.y * length / own)};
}

RmVector rm_vector_towards(RmAngle angle, RmFixed length)
{
    return rm_vector_scale((RmVector){rm_sin(angle), -rm_cos(angle)}, length);
}
