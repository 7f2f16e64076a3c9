/* The named places that a game's pictures go in. */
#pragma once

#include "shared/base/util.h"

#define RM_WALL_STYLES 5
#define RM_PICTURES 27
#define RM_EXPLOSION_FRAMES 16
#define RM_BOT_FRAMES 22
#define RM_DECORATIONS 6
#define RM_WEAPON_FRAMES 4

/* The first slot of each family; the others follow it. */
typedef enum {
    RM_SLOT_NONE,
    RM_SLOT_BASE_TEXTURE,
    RM_SLOT_WALL,
    RM_SLOT_PICTURE_BEFORE = RM_SLOT_WALL + 2 * RM_WALL_STYLES,
    RM_SLOT_PICTURE_AFTER = RM_SLOT_PICTURE_BEFORE + RM_PICTURES,
    RM_SLOT_FLOOR = RM_SLOT_PICTURE_AFTER + RM_PICTURES,
    RM_SLOT_CEILING = RM_SLOT_FLOOR + 3,
    RM_SLOT_SKY = RM_SLOT_CEILING + 2,
    RM_SLOT_LIGHTMAP,
    RM_SLOT_BASE_SPRITE,
    RM_SLOT_ROCKET,
    RM_SLOT_EXPLOSION,
    RM_SLOT_BOT = RM_SLOT_EXPLOSION + RM_EXPLOSION_FRAMES,
    RM_SLOT_BUSH = RM_SLOT_BOT + RM_BOT_FRAMES,
    RM_SLOT_DECORATION,
    RM_SLOT_WEAPON = RM_SLOT_DECORATION + RM_DECORATIONS,
    RM_SLOT_CROSSHAIR = RM_SLOT_WEAPON + RM_WEAPON_FRAMES,
    RM_SLOT_ICON,
    RM_SLOT_TITLE,
    RM_SLOT_CLOSING,
    RM_SLOT_END,
} RmSlot;

#define RM_SLOT_FIRST RM_SLOT_BASE_TEXTURE

/* The first two are in the world, and square. The others lie on the screen, in any shape. */
typedef enum {
    RM_FORM_TEXTURE,
    RM_FORM_SPRITE,  /* has a mask */
    RM_FORM_OVERLAY, /* has a mask */
    RM_FORM_SCREEN,
} RmSlotForm;

typedef struct {
    const char *stem;
    RmSlot first;
    int count;
    bool numbered; /* two digits follow the stem */
    bool animation;
    RmSlotForm form;
} RmSlotFamily;

typedef struct {
    char text[24];
} RmSlotName;

const RmSlotFamily *rm_slot_family(RmSlot slot);
/* The file name without folder or extension, such as "walltext03". */
RmSlotName rm_slot_name(RmSlot slot);

static inline bool rm_slot_is_sprite(RmSlot slot)
{
    return slot >= RM_SLOT_BASE_SPRITE && slot < RM_SLOT_WEAPON;
}

static inline bool rm_slot_is_in_world(RmSlot slot)
{
    return slot < RM_SLOT_WEAPON;
}

static inline bool rm_slot_has_mask(RmSlot slot)
{
    RmSlotForm form = rm_slot_family(slot)->form;
    return form == RM_FORM_SPRITE || form == RM_FORM_OVERLAY;
}
