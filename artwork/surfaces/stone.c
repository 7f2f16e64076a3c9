#include "common/noise.h"
#include "common/palette.h"
#include "finishes.h"

/* Thin wandering lines that swell and fade, as a share from 0 to 1. */
static float veins(float u, float v, int across, int down, float width, int seed)
{
    float wander = fractal_tiled(u, v, 3, 3, 6, seed);
    float off = fabsf(repeat(u * across + v * down + 1.7F * wander, 1));
    float swell = smoothstep(0.3F, 0.75F, fractal_tiled(u, v, 4, 4, 2, seed + 1));
    return swell * (0.7F * bell(off, width) + 0.3F * expf(-off / (5 * width)));
}

static Material marble(const Spot *spot, uint32_t pale, uint32_t cloud, uint32_t vein)
{
    float u = spot->x / SIDE, v = spot->y / SIDE;
    int seed = 7 * spot->piece;
    float swirl = 0.3F * fractal_tiled(u, v, 4, 4, 3, seed + 5);
    float cloudy = smoothstep(0.3F, 0.8F, fractal_tiled(u + swirl, v - swirl, 6, 5, 5, seed + 6));
    float veined = veins(u, v, 3, 2, 0.035F, seed) + 0.55F * veins(u, v, -2, 5, 0.03F, seed + 2);
    return (Material){mix(mix(colour(pale), colour(cloud), cloudy), colour(vein), fminf(veined, 1)),
                      .gloss = 0.8F};
}

Material cream_marble(const Spot *spot)
{
    return marble(spot, CREAM, 0xDCCAA8, 0xA88E68);
}

/* Two slices of one block, opened like a book. */
Material matched_marble(const Spot *spot)
{
    Spot mirrored = {fabsf(spot->x - MIDDLE), spot->y, .piece = 3};
    return marble(&mirrored, 0xEFE4CC, 0xDFCBA6, 0xAE9068);
}

Material honey_marble(const Spot *spot)
{
    return marble(spot, 0xCDB48A, 0xB99A6C, 0xDDCAA6);
}

Material green_marble(const Spot *spot)
{
    return marble(spot, 0x2A5C56, 0x163C3E, 0x628C7C);
}

Material sage_marble(const Spot *spot)
{
    return marble(spot, 0x587C6C, 0x3F6258, 0x86A08A);
}

Material black_marble(const Spot *spot)
{
    return marble(spot, 0x2B2A2E, ONYX, 0x655840);
}

/* Unpolished stone, whose colour varies in patches and from piece to piece. */
static Material rough(const Spot *spot, uint32_t pale, uint32_t dark, float coarseness)
{
    float patch = mottle(spot, 7, 12, 4, spot->piece + 11), grit = mottle(spot, 96, 96, 2, 12);
    float pit = smoothstep(0.7F, 0.85F, mottle(spot, 56, 72, 2, 13));
    float share = smoothstep(0.25F, 0.8F, 0.7F * patch + 0.3F * hash(spot->piece, 0, 5));
    Vec albedo = scale(mix(colour(pale), colour(dark), share), 1 + coarseness * (grit - 0.5F) / 3);
    return (Material){albedo, .gloss = 0.1F,
                      .grain = coarseness * (1.8F * patch + 0.45F * grit - 0.6F * pit - 1.1F)};
}

Material sandstone(const Spot *spot)
{
    Material stone = rough(spot, 0xE6C898, 0xC9A070, 0.55F);
    float rain = smoothstep(0.5F, 0.85F, mottle(spot, 36, 2, 3, 14));
    stone.albedo = scale(stone.albedo, 1 - 0.22F * rain);
    return stone;
}

Material paving(const Spot *spot)
{
    Material stone = rough(spot, 0xD2B692, 0xA39284, 0.9F);
    /* Flagstone splits along its beds, which leaves shallow terraces. */
    float beds = 5 * mottle(spot, 4, 5, 5, spot->piece + 15);
    stone.grain += 0.7F * (floorf(beds) + smoothstep(0.8F, 1, beds - floorf(beds)) - 2.5F);
    return stone;
}

Material plaster(const Spot *spot)
{
    return rough(spot, 0xF0E4CA, 0xE4D4B4, 0.12F);
}

Material mortar(const Spot *spot)
{
    return rough(spot, 0xA8987E, 0x776A5A, 0.8F);
}

Material rubble(const Spot *spot)
{
    return rough(spot, 0xD2C4AA, 0x958873, 1.8F);
}

Material red_brick(const Spot *spot)
{
    return rough(spot, 0xB86C48, 0x86412F, 0.9F);
}

/* Cool and pale, so that the red and brass staff stand out against it. */
Material grey_brick(const Spot *spot)
{
    return rough(spot, 0x9AA69E, 0x66767A, 0.8F);
}

Material moss(const Spot *spot)
{
    float tuft = mottle(spot, 90, 90, 2, 16);
    Vec green = mix(colour(0x3E5A2E), colour(0x7C8C42), mottle(spot, 14, 14, 2, 17));
    return (Material){scale(green, 0.35F + 1.2F * tuft), .grain = 2 * tuft - 1};
}
