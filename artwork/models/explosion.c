#include "common/noise.h"
#include "effects.h"
#include "pictures.h"
#include "place.h"

#define SIZE 256
#define PUFFS 26
#define SPARKS 46

static const Vec middle = {SIZE / 2.0F, SIZE / 2.0F, 0};

/* Directions that cover a sphere evenly. */
static Vec direction_of(int index, int count)
{
    float z = 1 - (2 * index + 1.0F) / count, radius = sqrtf(1 - z * z), angle = 137.5F * index;
    return vec(radius * cosine(angle), radius * sine(angle), z);
}

static void fireball(Canvas *canvas, float time)
{
    float growth = 0.3F + 0.62F * (1 - expf(-7 * time)) + 0.14F * time;
    float heat = 1.7F * expf(-1.55F * time) * smoothstep(1.2F, 0.4F, time);
    Vec centre = add(middle, vec(0, -4 * time * time, 0));
    Puff puffs[PUFFS] = {{centre, 72 * growth * (1 - 0.3F * time * time), heat * 1.35F}};
    uint32_t seed = 12;
    for (int index = 1; index < PUFFS; index++) {
        Vec way = direction_of(index - 1, PUFFS - 1);
        float thrown = random_next(&seed),
              radius = mixf(47, 29, thrown) * growth * (1 + 0.2F * time * time);
        /* What is thrown furthest, and what is at the outline, cools first. */
        float warmth = 0.72F + 0.3F * way.z * way.z + 0.25F * random_next(&seed) - 0.15F * thrown;
        puffs[index] =
            (Puff){add(centre, scale(way, mixf(44, 84, thrown) * growth)), radius, heat * warmth};
    }
    float thinning = 0.7F * powf(clampf((time - 0.25F) / 0.75F, 0, 1), 1.3F);
    paint_cloud(canvas, &(Cloud){puffs, PUFFS, centre, 36 * growth, 1.3F * time, 0.03F + thinning,
                                 0.05F + 0.22F * time * time});
}

static Vec spark_position(Vec velocity, float time)
{
    time = time > 0 ? time : 0;
    return add(add(middle, scale(velocity, 1 - expf(-5.5F * time))), vec(0, 14 * time * time, 0));
}

static void sparks(Canvas *canvas, float time)
{
    uint32_t seed = 5;
    for (int index = 0; index < SPARKS; index++) {
        float angle = 137.5F * index, speed = 70 + 46 * random_next(&seed);
        float life = 1 - time / (0.45F + 0.65F * random_next(&seed));
        Vec velocity = vec(speed * cosine(angle), speed * sine(angle) - 4, 0);
        if (life > 0)
            paint_spark(canvas, spark_position(velocity, time - 0.02F),
                        spark_position(velocity, time + 0.1F), 0.7F + life, 0.6F + 0.65F * life);
    }
}

Canvas *draw_explosion(int frame)
{
    Canvas *canvas = canvas_new(SIZE, SIZE);
    float time = frame / (EXPLOSION_FRAMES - 1.0F);
    paint_glow(canvas, middle, frame ? 126 : 100, 0xFF8020, 1.3F * smoothstep(0.6F, 0, time));
    if (frame < 3)
        paint_star(canvas, middle, frame ? 122 : 92, 14, frame);
    fireball(canvas, time);
    sparks(canvas, time);
    paint_glow(canvas, middle, 60 + 200 * time, 0xFFF4D0, 1.5F * smoothstep(0.2F, 0, time));
    return canvas;
}
