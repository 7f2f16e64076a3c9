#include "shared/render/flats.h"

#include <stdlib.h>

void rm_flats_build(RmFlats *flats, const RmArt *art)
{
    rm_flats_clear(flats);
    for (RmSlot slot = RM_SLOT_FLOOR; slot < RM_SLOT_SKY; slot++)
        flats->bits = rm_max(flats->bits, rm_art_get(art, slot)->bits);
    flats->surface_stride = (uint32_t)rm_mipmap_offset(flats->bits + 1);
    flats->pairs = rm_alloc((size_t)flats->surface_stride * RM_SURFACE_COUNT, sizeof *flats->pairs);

    RmTexelPair *pair = flats->pairs;
    for (int surface = 0; surface < RM_SURFACE_COUNT; surface++) {
        RmSurfaceArt slots = rm_surface_art[surface];
        const RmTexture *floor = rm_art_get(art, slots.floor);
        const RmTexture *ceiling = slots.ceiling ? rm_art_get(art, slots.ceiling) : NULL;
        for (int bits = 1; bits <= flats->bits; bits++)
            for (int y = 0; y < 1 << bits; y++)
                for (int x = 0; x < 1 << bits; x++)
                    *pair++ = (RmTexelPair){rm_texture_texel(floor, bits, x, y),
                                            ceiling ? rm_texture_texel(ceiling, bits, x, y) : 0};
    }
}

void rm_flats_clear(RmFlats *flats)
{
    free(flats->pairs);
    *flats = (RmFlats){0};
}
