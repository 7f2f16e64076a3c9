/* Things being hit, dropped, wound and blown up. */
#pragma once

#include "track.h"

typedef enum {
    MATERIAL_BELL,
    MATERIAL_PLATE,
    MATERIAL_GLASS,
    MATERIAL_WOOD,
    MATERIAL_STONE,
} Material;

/* Many small things, struck one after another at pitches between the two given. */
typedef struct {
    Material material;
    int count;
    float at, seconds;
    float from_hz, to_hz, level;
} Volley;

/* Size stretches the material's own ringing time. */
void strike(Track *track, Material material, float at, float hz, float size, float level);
/* Pieces that land at random, fewer and softer as time goes on. */
void scatter(Track *track, Volley pieces);
/* A pawl running over teeth. It slows as its pitch falls and hurries as it rises. */
void ratchet(Track *track, Volley teeth);
/* Something dropped, bouncing ever faster until it lies still. */
void bounce(Track *track, Material material, float at, float hz, float level);
void explode(Track *track, float size, float level);
