/* The bay is a height field, measured in pixels from the middle of the face. */
#include "bay.h"

#include "common/noise.h"
#include "common/palette.h"

#include <glib.h>

#define SAMPLES 3
#define FRAME 12
#define PILASTER 115 /* where each begins */
#define CORNICE (-116)
#define SKIRTING 113
#define HUNG_AT 2

typedef enum {
    WOOD,
    STONE,
    METAL,
    GILT,
    BULB,
} Material;

typedef struct {
    float height;
    Material material;
} Relief;

typedef struct {
    float across, down; /* half its size */
} Opening;

/* A half-round moulding. */
static float bead(float at, float from, float to)
{
    float share = (at - from) / (to - from) * 2 - 1;
    return sqrtf(fmaxf(0, 1 - share * share)) * (to - from) / 2;
}

static float repeat(float at, float period)
{
    return at - floorf(at / period) * period;
}

static Relief frame_relief(float beyond_x, float beyond_y)
{
    float out = fmaxf(beyond_x, beyond_y), along = fminf(beyond_x, beyond_y);
    if (along > -1 && out > 2) {
        /* A stepped pyramid on each corner. */
        float inset = 7.5F - fmaxf(fabsf(beyond_x - 6.5F), fabsf(beyond_y - 6.5F));
        return (Relief){8 + inset * 0.45F + smoothstep(2.5F, 3.5F, inset), GILT};
    }
    if (out < 2)
        return (Relief){4 + out * 0.8F, GILT};
    if (out < 3)
        return (Relief){5, STONE};
    if (out < 6)
        return (Relief){5 + bead(out, 3, 6) * (0.35F + bead(repeat(along, 4), 0, 4) * 0.4F), GILT};
    if (out < 8)
        return (Relief){5.5F + (out - 6) * 0.7F, GILT};
    return (Relief){7.5F + bead(out, 8, FRAME) * 0.8F, GILT};
}

static Relief pilaster_relief(float x, float y)
{
    float from_end = fminf(y - CORNICE, SKIRTING - y);
    if (from_end < 12)
        return (Relief){6 + bead(repeat(from_end, 4), 0, 4) * 0.7F, METAL};
    if (x < PILASTER + 1)
        return (Relief){3, STONE};
    return (Relief){5 - bead(repeat(x - PILASTER - 1, 4), 0.4F, 3.6F) * 0.7F, METAL};
}

static Relief cornice_relief(float x, float rise)
{
    if (rise < 3)
        return (Relief){6 + bead(rise, 0, 3), METAL};
    if (rise > 10)
        return (Relief){8 + bead(rise, 10, 12), METAL};
    float tooth = fabsf(repeat(x, 8) - 4) * 1.5F - (rise - 3.5F);
    return tooth > 0 ? (Relief){6 + tooth * 0.3F, METAL} : (Relief){6, STONE};
}

static Relief relief_at(float x, float y, Opening opening)
{
    float side = fabsf(x), beyond_x = side - opening.across;
    float beyond_y = fabsf(y - HUNG_AT) - opening.down;
    float above = HUNG_AT - opening.down - FRAME - y, out = fmaxf(beyond_x, beyond_y);
    if (side < 34 && above > 4 && above < 10)
        return (Relief){11 + bead(above, 4, 10) + (side > 31 ? 0.6F : 0), METAL};
    if (side < 31 && above > 2.5F && above <= 4)
        return (Relief){10, BULB};
    if (fabsf(side - 14) < 1.5F && above >= 10 && above < 14)
        return (Relief){7 + bead(side, 12.5F, 15.5F), METAL};
    if (out < FRAME || (out < FRAME + 2 && fminf(beyond_x, beyond_y) > -1))
        return frame_relief(beyond_x, beyond_y);
    if (y < CORNICE)
        return cornice_relief(x, CORNICE - y);
    if (y > SKIRTING)
        return y < SKIRTING + 3 ? (Relief){5 + bead(y, SKIRTING, SKIRTING + 3), METAL}
                                : (Relief){6 + smoothstep(120, 122, y), STONE};
    if (side > PILASTER)
        return pilaster_relief(side, y);
    float inlay = fmaxf(side - 110.5F, fabsf(y + 1.5F) - 109);
    return fabsf(inlay) < 0.5F ? (Relief){0, METAL} : (Relief){smoothstep(-4, -2, inlay), WOOD};
}

/* Book-matched, with the grain meeting in chevrons. */
static Vec walnut(float x, float y)
{
    float over = fabsf(x) * 0.8F + y * 0.6F, along = y * 0.8F - fabsf(x) * 0.6F;
    float bend = fractal_solid(vec(over / 30, along / 40, 1), 2) * 5;
    float grain = fractal_solid(vec(over / 3 + bend, along / 50, 4), 3);
    return scale(colour(WALNUT), 0.1F + grain * 1.25F);
}

static Vec lit(Material material, Vec normal, float x, float y)
{
    float facing = fmaxf(0, dot(normal, normalise(vec(-0.4F, -0.7F, 0.6F))));
    float shine = powf(fmaxf(0, dot(normal, normalise(vec(-0.25F, -0.42F, 0.87F)))), 28);
    float patina = fractal_solid(vec(x / 14, y / 14, 2), 4);
    if (material == BULB)
        return colour(0xFFF4D0);
    if (material == WOOD)
        return scale(walnut(x, y), 0.4F + facing);
    if (material == STONE)
        return scale(colour(ONYX), 0.5F + facing * patina * 4 + shine * 9);
    Vec metal = mix(colour(0x4A2A0C), colour(material == GILT ? 0xF0C45C : BRASS), facing * facing);
    return add(scale(metal, 0.6F + patina * 0.9F), scale(colour(0xFFF0C0), shine * 0.55F));
}

static float unshadowed(float x, float y, float height, Opening opening)
{
    float open = 1;
    for (int step = 1; step <= 8; step++) {
        float over = relief_at(x - step * 0.45F, y - step, opening).height - height - step * 0.7F;
        open -= smoothstep(0, 2.5F, over) * 0.13F;
    }
    return fmaxf(open, 0.2F);
}

static Vec bay_light(float x, float y, Opening opening)
{
    const float step = 0.3F;
    Relief here = relief_at(x, y, opening);
    float left = relief_at(x - step, y, opening).height - relief_at(x + step, y, opening).height;
    float up = relief_at(x, y - step, opening).height - relief_at(x, y + step, opening).height;
    Vec light = lit(here.material, normalise(vec(left, up, 2 * step)), x, y);
    if (here.material == BULB)
        return light;

    float below = y - (HUNG_AT - opening.down - FRAME - 4);
    float lamp = expf(-powf(x / 62, 2) - powf(below / (below > 0 ? 60 : 16), 2));
    float halo = expf(-powf(x / 36, 4) - fabsf(below) / 5);
    Vec lamplight = add(vec(0.95F, 0.95F, 0.95F),
                        scale(colour(0xFFD9A0), lamp * (here.material == WOOD ? 4 : 0.7F)));
    light = scale(multiply(light, lamplight), unshadowed(x, y, here.height, opening));
    return add(light, scale(colour(AMBER), halo * 0.3F));
}

Canvas *bay_new(int opening_width, int opening_height)
{
    Opening opening = {opening_width / 2.0F, opening_height / 2.0F};
    g_autofree Canvas *large = canvas_new(BAY_SIZE * SAMPLES, BAY_SIZE * SAMPLES);
    for (int row = 0; row < large->height; row++)
        for (int column = 0; column < large->width; column++) {
            float x = (column + 0.5F) / SAMPLES - BAY_SIZE / 2.0F;
            float y = (row + 0.5F) / SAMPLES - BAY_SIZE / 2.0F;
            if (fabsf(x) > opening.across || fabsf(y - HUNG_AT) > opening.down)
                *canvas_at(large, column, row) = (Pixel){bay_light(x, y, opening), 1};
        }
    return canvas_shrink(large, SAMPLES);
}

void bay_hang(Canvas *bay, Canvas *picture)
{
    int left = (BAY_SIZE - picture->width) / 2, top = (BAY_SIZE - picture->height) / 2 + HUNG_AT;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            float inset = fminf(fminf(y / 5.0F, x / 3.0F),
                                fminf(picture->width - x, picture->height - y) / 2);
            float from_lamp = hypotf(x - picture->width / 2.0F, y) / picture->height;
            float light = (0.35F + 0.65F * smoothstep(0, 1, inset)) * (1.12F - 0.14F * from_lamp);
            *canvas_at(bay, left + x, top + y) =
                (Pixel){scale(canvas_at(picture, x, y)->light, light), 1};
        }
}
