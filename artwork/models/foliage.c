#include "foliage.h"

#include "common/noise.h"

static Vec random_direction(uint32_t *seed)
{
    float y = 2 * random_next(seed) - 1, angle = 360 * random_next(seed), radius = sqrtf(1 - y * y);
    return vec(radius * cosine(angle), y, radius * sine(angle));
}

void foliage(Place middle, Vec radii, float squareness, int leaves, float size, uint32_t *seed)
{
    if (squareness > 2)
        box(middle, &dark_leaf, scale(radii, 0.92F), radii.y * 0.75F);
    else
        egg(middle, &dark_leaf, scale(radii, 0.85F));
    for (int index = 0; index < leaves; index++) {
        Vec way = normalise(multiply(random_direction(seed), vec(1, 0.8F, 0.8F)));
        float norm = powf(powf(fabsf(way.x), squareness) + powf(fabsf(way.y), squareness) +
                              powf(fabsf(way.z), squareness),
                          1 / squareness);
        Vec point = multiply(way, scale(radii, 1 / norm));
        float tuft = noise_solid(scale(point, 0.25F));
        point = add(point, scale(way, 2 * tuft - 1));
        Vec tilt = add(add(way, vec(0, 0.4F, 0)), scale(random_direction(seed), 0.8F));
        float youth = 0.5F * random_next(seed) + 0.5F * tuft + 0.3F * way.y;
        egg(turned(aimed(middle, point, add(point, tilt)), 360 * random_next(seed)),
            youth > 0.62F ? &young_leaf : &leaf, scale(vec(1, 0.18F, 0.58F), size));
    }
}
