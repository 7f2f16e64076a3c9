#include "shade.h"

#include "designs.h"

#include <glib.h>

enum {
    SAMPLES = 4, /* to the side of a texel */
    GRID = SIDE * SAMPLES,
};

typedef struct {
    Material material;
    Vec lamplight;
} Sample;

typedef struct {
    bool upright;
    Vec to_light;
    float heights[GRID][GRID];
    Sample samples[GRID][GRID];
} Relief;

static void carve(Relief *relief, Design *design, bool struck, int x, int y)
{
    Spot spot = {(x + 0.5F) / SAMPLES, (y + 0.5F) / SAMPLES, .tone = 1, .struck = struck};
    design(&spot);
    if (struck)
        rocket_damage(&spot);
    Material material = spot.finish(&spot);
    material.albedo = mix(scale(material.albedo, spot.tone), colour(0x16120F), spot.soot);
    material.gloss *= 1 - spot.soot;
    relief->heights[y][x] = spot.height + material.grain;
    relief->samples[y][x] = (Sample){material, spot.lamplight};
}

static float height_at(const Relief *relief, int x, int y)
{
    int row = relief->upright ? CLAMP(y, 0, GRID - 1) : y & (GRID - 1);
    return relief->heights[row][x & (GRID - 1)];
}

/* The steepest slope up to anything within the reach in one direction. */
static float horizon(const Relief *relief, int x, int y, float angle, float reach, int steps)
{
    float here = height_at(relief, x, y), steepest = 0;
    float across = cosf(angle) * SAMPLES, down = sinf(angle) * SAMPLES;
    for (int step = 1; step <= steps; step++) {
        float distance = 0.5F + reach * (float)(step * step) / (float)(steps * steps);
        float there = height_at(relief, x + (int)(across * distance), y + (int)(down * distance));
        steepest = MAX(steepest, (there - here) / distance);
    }
    return steepest;
}

/* The directions differ from sample to sample, so that shrinking averages many of them. */
static float openness(const Relief *relief, int x, int y, float turn)
{
    float sum = 0;
    for (int side = 0; side < 4; side++) {
        float slope = horizon(relief, x, y, (side + turn) * PI / 2, 16, 6);
        sum += 1 - slope / sqrtf(1 + slope * slope);
    }
    return sum / 4;
}

static float unshadowed(const Relief *relief, int x, int y, float turn)
{
    Vec light = relief->to_light;
    float slope = light.z / hypotf(light.x, light.y);
    float angle = atan2f(light.y, light.x) + 0.5F * (turn - 0.5F);
    return smoothstep(1.35F * slope, 0.6F * slope, horizon(relief, x, y, angle, 20, 12));
}

static float lobe(Vec ray, Vec towards, float sharpness)
{
    return expf(sharpness * (dot(ray, normalise(towards)) - 1));
}

/* The room that polished things mirror: a chandelier, a warm floor and a cool window. */
static Vec surroundings(Vec ray, Vec to_light, float lit, float gloss)
{
    float sharpness = 3 + 14 * gloss;
    Vec sum = scale(vec(1, 0.9F, 0.75F), 0.2F + 0.6F * lobe(ray, vec(0, -0.15F, 1), 5));
    sum = add(
        sum, scale(vec(1, 0.97F, 0.95F), lit * 0.26F * sharpness * lobe(ray, to_light, sharpness)));
    sum = add(sum, scale(vec(0.6F, 0.38F, 0.2F), lobe(ray, vec(0, 1, 0.1F), 6)));
    return add(sum, scale(vec(0.55F, 0.7F, 0.9F), lobe(ray, vec(1, -0.2F, 0.2F), 9)));
}

/* Lets highlights fade to white instead of clipping to a raw yellow. */
static Vec roll_off(Vec light)
{
    float excess = 0.12F * fmaxf(light.x - 1, 0);
    float channels[] = {light.x, light.y + excess, light.z + excess};
    for (float *value = channels; value < channels + 3; value++)
        if (*value > 0.7F)
            *value = 0.7F + 0.3F * tanhf((*value - 0.7F) / 0.3F);
    return vec(channels[0], channels[1], channels[2]);
}

static Vec light_sample(const Relief *relief, int x, int y)
{
    const Sample *sample = &relief->samples[y][x];
    Material material = sample->material;
    Vec normal =
        normalise(vec(height_at(relief, x - 1, y) - height_at(relief, x + 1, y),
                      height_at(relief, x, y - 1) - height_at(relief, x, y + 1), 2.0F / SAMPLES));
    float turn = (float)(x % SAMPLES * SAMPLES + y % SAMPLES) / (SAMPLES * SAMPLES);
    float open = openness(relief, x, y, turn), lit = unshadowed(relief, x, y, turn);

    float direct = lit * fmaxf(dot(normal, relief->to_light), 0) / relief->to_light.z;
    Vec falling =
        add(scale(vec(0.58F, 0.55F, 0.49F), direct), scale(vec(0.44F, 0.43F, 0.45F), open * open));
    falling = add(falling, scale(sample->lamplight, open));
    if (relief->upright)
        falling = scale(falling, 1.04F - 0.2F * smoothstep(0.3F * GRID, GRID, y));

    /* Bending the view a little puts moving gleams on flat metal. */
    float u = 2 * PI * x / GRID, v = 2 * PI * y / GRID;
    Vec view = normalise(vec(0.14F * sinf(2 * u + v), 0.14F * sinf(u + 3 * v), 1));
    Vec ray = subtract(scale(normal, 2 * dot(normal, view)), view);
    Vec mirrored = scale(surroundings(ray, relief->to_light, lit, material.gloss), open);

    Vec light = multiply(material.albedo,
                         mix(falling, add(mirrored, scale(falling, 0.15F)), material.metal));
    float sheen = material.gloss * (0.012F + 0.1F * smoothstep(0, 0.2F, 1 - normal.z));
    return roll_off(
        add(add(light, scale(mirrored, sheen * (1 - material.metal) * 0.6F)), material.glow));
}

Canvas *shade(Design *design, Mounting mounting)
{
    g_autofree Relief *relief = g_new(Relief, 1);
    relief->upright = mounting != FLAT;
    relief->to_light =
        normalise(relief->upright ? vec(-0.35F, -0.7F, 0.62F) : vec(-0.4F, -0.45F, 0.8F));
    for (int at = 0; at < GRID * GRID; at++)
        carve(relief, design, mounting == STRUCK_WALL, at % GRID, at / GRID);

    g_autofree Canvas *large = canvas_new(GRID, GRID);
    for (int at = 0; at < GRID * GRID; at++)
        large->pixels[at] = (Pixel){light_sample(relief, at % GRID, at / GRID), 1};
    return canvas_shrink(large, SAMPLES);
}
