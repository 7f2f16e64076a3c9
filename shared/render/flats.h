/* Floors and ceilings. The eye is halfway between them, so a floor pixel and the ceiling pixel
 * that mirrors it share a texture position: their texels are stored in pairs, for one load. */
#pragma once

#include "shared/render/art.h"

typedef struct {
    uint32_t floor;
    uint32_t ceiling; /* zero where the sky shows; otherwise its top bit is set */
} RmTexelPair;

/* The mipmaps of each surface in turn, in rows. All zero is empty. */
typedef struct {
    int bits;
    uint32_t surface_stride;
    RmTexelPair *pairs;
} RmFlats;

void rm_flats_build(RmFlats *flats, const RmArt *art);
void rm_flats_clear(RmFlats *flats);
