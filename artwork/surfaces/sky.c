#include "sky.h"

#include "common/noise.h"
#include "spot.h"

/* Runs through evenly spaced colours as the share goes from 0 to 1. */
static Vec ramp(const uint32_t *colours, int count, float share)
{
    float place = clampf(share, 0, 0.9999F) * (count - 1);
    int index = (int)place;
    return mix(colour(colours[index]), colour(colours[index + 1]), place - index);
}

/* Clouds crowd together and flatten towards the horizon, as a layer seen from below does. */
static float cloud(float u, float v)
{
    float depth = 0.8F / (1.45F - v) - 0.5F;
    float drift = fractal_tiled(u, depth, 4, 5, 3, 2) - 0.5F;
    float lift = fractal_tiled(u, depth, 7, 4, 3, 3) - 0.5F;
    float body = fractal_tiled(u + 0.12F * drift, depth + 0.07F * lift + 0.05F * sinf(2 * PI * u),
                               5, 9, 5, 7);
    return fmaxf(body - 0.45F, 0);
}

static Vec sky_light(float u, float v)
{
    static const uint32_t clear[] = {0x1F2E5E, 0x35457E, 0x655690, 0xB56C88,
                                     0xF0906A, 0xFFBC68, 0xFFE09A};
    static const uint32_t sunlit[] = {0xD87890, 0xFF9078, 0xFFB070, 0xFFD88C, 0xFFF0C0};
    static const uint32_t shaded[] = {0x2C2C58, 0x483668, 0x7A446C, 0xB05A64, 0xE08860};

    /* The sun has set, so its light comes up from below through whatever cloud is there. */
    float in_the_way = 0;
    for (int step = 1; step <= 6; step++)
        in_the_way += cloud(u + 0.001F * step, v + 0.011F * step * (1.2F - v));
    Vec lit = mix(ramp(shaded, LENGTH(shaded), v), ramp(sunlit, LENGTH(sunlit), v),
                  expf(-2.6F * in_the_way));
    return mix(ramp(clear, LENGTH(clear), v), lit, smoothstep(0, 0.11F, cloud(u, v)));
}

static Vec mottle_light(float u, float v)
{
    float level = smoothstep(0.15F, 0.75F, fractal_tiled(u, v, 6, 6, 3, 5));
    float grey = linear_from_srgb(mixf(190, 254, level) / 255);
    return vec(grey, grey, grey);
}

static Canvas *paint(Vec (*light)(float u, float v))
{
    Canvas *canvas = canvas_new(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            *canvas_at(canvas, x, y) = (Pixel){light((float)x / SIDE, (float)y / SIDE), 1};
    return canvas;
}

Canvas *dusk_sky(void)
{
    return paint(sky_light);
}

Canvas *ceiling_mottle(void)
{
    return paint(mottle_light);
}
