#include "shared/level/slots.h"

#include <stdio.h>

static const RmSlotFamily families[] = {
    {"basetext", RM_SLOT_BASE_TEXTURE, 1, true, false},
    {"walltext", RM_SLOT_WALL, 2 * RM_WALL_STYLES, true, false},
    {"wallabs", RM_SLOT_PICTURE_BEFORE, RM_PICTURES, true, false},
    {"wallsur", RM_SLOT_PICTURE_AFTER, RM_PICTURES, true, false},
    {"floortext", RM_SLOT_FLOOR, RM_SLOT_CEILING - RM_SLOT_FLOOR, true, false},
    {"ceiltext", RM_SLOT_CEILING, RM_SLOT_SKY - RM_SLOT_CEILING, true, false},
    {"sky", RM_SLOT_SKY, 1, true, false},
    {"lightmap", RM_SLOT_LIGHTMAP, 1, false, false},
    {"objbase", RM_SLOT_BASE_SPRITE, 1, true, false},
    {"obj", RM_SLOT_ROCKET, 1, true, false},
    {"obj01", RM_SLOT_EXPLOSION, RM_EXPLOSION_FRAMES, true, true},
    {"obj02", RM_SLOT_BOT, RM_BOT_FRAMES, true, true},
    {"obj03", RM_SLOT_BUSH, 1, true, false},
    {"obj04", RM_SLOT_DECORATION, RM_DECORATIONS, true, false},
};

const RmSlotFamily *rm_slot_family(RmSlot slot)
{
    int index = RM_LENGTH(families) - 1;
    while (index > 0 && families[index].first > slot)
        index--;
    return &families[index];
}

RmSlotName rm_slot_name(RmSlot slot)
{
    const RmSlotFamily *family = rm_slot_family(slot);
    RmSlotName name;
    if (family->numbered)
        snprintf(name.text, sizeof name.text, "%s%02d", family->stem, (int)(slot - family->first));
    else
        snprintf(name.text, sizeof name.text, "%s", family->stem);
    return name;
}
