/* A game's textures by slot, and which of them each cell shows. */
#pragma once

#include "shared/level/level.h"
#include "shared/render/bitmap.h"

typedef struct {
    RmTexture *textures[RM_SLOT_END]; /* of the slots that are in the world */
    RmBitmap *bitmaps[RM_SLOT_END];   /* of the others */
    unsigned revision;
} RmArt;

/* A floor with what is over it. */
typedef enum {
    RM_SURFACE_CORRIDOR,
    RM_SURFACE_ROOM,
    RM_SURFACE_OUTDOORS,
    RM_SURFACE_GOAL,
    RM_SURFACE_COUNT,
} RmSurface;

typedef struct {
    RmSlot floor;
    RmSlot ceiling; /* RM_SLOT_NONE for the sky */
} RmSurfaceArt;

extern const RmSurfaceArt rm_surface_art[RM_SURFACE_COUNT];

RmArt *rm_art_new(void);
void rm_art_free(RmArt *art);
/* Takes the texture, which must be a sprite exactly if the slot is. Between frames only. */
void rm_art_set(RmArt *art, RmSlot slot, RmTexture *texture);

/* Takes the bitmap. */
void rm_art_set_bitmap(RmArt *art, RmSlot slot, RmBitmap *bitmap);

/* An empty slot gives the base texture or base sprite, which are never empty. */
static inline const RmTexture *rm_art_get(const RmArt *art, RmSlot slot)
{
    if (!art->textures[slot])
        slot = rm_slot_is_sprite(slot) ? RM_SLOT_BASE_SPRITE : RM_SLOT_BASE_TEXTURE;
    return art->textures[slot];
}

RmSurface rm_surface_of(RmCell cell);
/* The face that a step from an open cell into a wall meets. */
RmSlot rm_wall_slot(const RmLevel *level, RmPoint front, RmPoint step);
