#include "foley.h"

#include "elements.h"

#define MODES 8

typedef struct {
    float ratios[MODES];
    float decay;   /* of the lowest mode */
    float damping; /* how much sooner the higher ones die */
    float noise;   /* of the contact itself */
} Body;

static const Body bodies[] = {
    /* No bell is quite round, so its modes come in pairs that beat. */
    [MATERIAL_BELL] = {{1, 1.0023F, 2.66F, 2.667F, 4.83F, 4.85F, 7.4F, 10.3F}, 2, 0.7F, 0.25F},
    [MATERIAL_PLATE] = {{1, 1.47F, 2.09F, 2.56F, 3.38F, 4.21F, 5.62F, 7.13F}, 0.5F, 0.4F, 0.6F},
    [MATERIAL_GLASS] = {{1, 1.58F, 2.32F, 2.97F, 3.71F, 4.25F, 5.4F, 6.63F}, 0.25F, 0.3F, 0.5F},
    [MATERIAL_WOOD] = {{1, 1.62F, 2.57F, 3.31F, 4.64F, 5.9F, 7.3F, 9.1F}, 0.11F, 0.7F, 0.7F},
    [MATERIAL_STONE] = {{1, 1.31F, 1.83F, 2.24F, 2.9F, 3.47F, 4.3F, 5.2F}, 0.04F, 0.3F, 1.5F},
};

void strike(Track *track, Material material, float at, float hz, float size, float level)
{
    const Body *body = &bodies[material];
    for (int index = 0; index < MODES; index++) {
        float ratio = body->ratios[index];
        /* Each blow lands on another spot, which favours other modes. */
        float share = track_random(track, 0.25F, 0.5F) / powf(ratio, 0.6F);
        ring(track, (Ring){at, hz * ratio, index % 3 ? -level * share : level * share,
                           size * body->decay / powf(ratio, body->damping)});
    }
    float contact_hz = fminf(hz * 4, 7000);
    rush(track, (Rush){at, 0, 0.025F, contact_hz, contact_hz * 0.7F, 0.7F, level * body->noise});
}

void scatter(Track *track, Volley pieces)
{
    for (int index = 0; index < pieces.count; index++) {
        float late = powf(track_random(track, 0, 1), 1.8F);
        float hz = pieces.from_hz * powf(pieces.to_hz / pieces.from_hz, track_random(track, 0, 1));
        float size = track_random(track, 0.4F, 1.1F);
        float level = pieces.level * track_random(track, 0.3F, 1) * expf(-2.2F * late);
        strike(track, pieces.material, pieces.at + late * pieces.seconds, hz, size, level);
    }
}

void ratchet(Track *track, Volley teeth)
{
    for (int index = 0; index < teeth.count; index++) {
        float share = (float)index / (float)teeth.count;
        float hz = mixf(teeth.from_hz, teeth.to_hz, share);
        float at = teeth.at + teeth.seconds * share * teeth.to_hz / hz;
        strike(track, teeth.material, at, hz, 0.08F, teeth.level * (index % 2 ? 0.6F : 1));
    }
}

void bounce(Track *track, Material material, float at, float hz, float level)
{
    float flight = 0.17F;
    for (int index = 0; index < 10; index++) {
        strike(track, material, at, hz, 0.5F, level);
        at += flight;
        flight *= 0.72F;
        level *= 0.76F;
    }
}

void explode(Track *track, float size, float level)
{
    rush(track, (Rush){0, 0, 0.09F, 3200, 1200, 0.4F, level});
    rush(track, (Rush){0, 0.004F, 0.7F * size, 900, 160, 0.5F, level * 1.2F});
    rush(track, (Rush){0.005F, 0.02F, 1.3F * size, 150, 55, 0.7F, level * 0.8F});
    thump(track, 0, 56, 0.5F * size, level * 0.9F);
}
