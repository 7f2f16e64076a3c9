#include "shared/level/slots.h"

#include <stdio.h>

static const RmSlotFamily families[] = {
    {"basetext", RM_SLOT_BASE_TEXTURE, 1, true},
    {"walltext", RM_SLOT_WALL, 2 * RM_WALL_STYLES, true},
    {"wallabs", RM_SLOT_PICTURE_BEFORE, RM_PICTURES, true},
    {"wallsur", RM_SLOT_PICTURE_AFTER, RM_PICTURES, true},
    {"floortext", RM_SLOT_FLOOR, RM_SLOT_CEILING - RM_SLOT_FLOOR, true},
    {"ceiltext", RM_SLOT_CEILING, RM_SLOT_SKY - RM_SLOT_CEILING, true},
    {"sky", RM_SLOT_SKY, 1, true},
    {"lightmap", RM_SLOT_LIGHTMAP, 1, false},
    {"objbase", RM_SLOT_BASE_SPRITE, 1, true, .form = RM_FORM_SPRITE},
    {"obj", RM_SLOT_ROCKET, 1, true, .form = RM_FORM_SPRITE},
    {"obj01", RM_SLOT_EXPLOSION, RM_EXPLOSION_FRAMES, true, .form = RM_FORM_SPRITE,
     .animation = true},
    {"obj02", RM_SLOT_BOT, RM_BOT_FRAMES, true, .form = RM_FORM_SPRITE, .animation = true},
    {"obj03", RM_SLOT_BUSH, 1, true, .form = RM_FORM_SPRITE},
    {"obj04", RM_SLOT_DECORATION, RM_DECORATIONS, true, .form = RM_FORM_SPRITE},
    {"weapon", RM_SLOT_WEAPON, RM_WEAPON_FRAMES, true, .form = RM_FORM_OVERLAY, .animation = true},
    {"crosshair", RM_SLOT_CROSSHAIR, 1, false, .form = RM_FORM_OVERLAY},
    {"icon", RM_SLOT_ICON, 1, false, .form = RM_FORM_OVERLAY},
    {"title", RM_SLOT_TITLE, 1, false, .form = RM_FORM_SCREEN},
    {"closing", RM_SLOT_CLOSING, 1, false, .form = RM_FORM_SCREEN},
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
