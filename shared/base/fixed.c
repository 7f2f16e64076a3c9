#include "shared/base/fixed.h"

#include <math.h>

RmFixed rm_sin(RmAngle angle)
{
    /* Taylor's series of sin(x * pi / 2) for x in 0..1, highest power first, in 2.30. */
    static const int64_t terms[] = {-3864, 172272, -5026995, 85569306, -693598668, 1686629713};

    int64_t x = angle % RM_HALF_TURN;
    if (x > RM_QUARTER_TURN)
        x = RM_HALF_TURN - x;
    int64_t sum = 0;
    for (unsigned i = 0; i < sizeof terms / sizeof terms[0]; i++)
        sum = sum * x * x / ((int64_t)RM_QUARTER_TURN * RM_QUARTER_TURN) + terms[i];
    RmFixed magnitude = (RmFixed)((sum * x / RM_QUARTER_TURN + (1 << 13)) >> 14);
    return angle < RM_HALF_TURN ? magnitude : -magnitude;
}

RmFixed rm_cos(RmAngle angle)
{
    return rm_sin((RmAngle)(angle + RM_QUARTER_TURN));
}

RmAngle rm_angle_from_degrees(double degrees)
{
    return (RmAngle)lround(fmod(degrees, 360) / 360 * RM_FULL_TURN);
}
