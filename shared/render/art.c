#include "shared/render/art.h"

#include <stdlib.h>

const RmSurfaceArt rm_surface_art[RM_SURFACE_COUNT] = {
    [RM_SURFACE_CORRIDOR] = {RM_SLOT_FLOOR, RM_SLOT_CEILING},
    [RM_SURFACE_ROOM] = {RM_SLOT_FLOOR, RM_SLOT_CEILING + 1},
    [RM_SURFACE_OUTDOORS] = {RM_SLOT_FLOOR + 1, RM_SLOT_NONE},
    [RM_SURFACE_GOAL] = {RM_SLOT_FLOOR + 2, RM_SLOT_NONE},
};

RmArt *rm_art_new(void)
{
    static const uint32_t grey[] = {0x808080, 0x808080, 0x808080, 0x808080};
    static const uint8_t ghostly[] = {128, 128, 128, 128};
    RmArt *art = rm_alloc(1, sizeof *art);
    rm_art_set(art, RM_SLOT_BASE_TEXTURE, rm_texture_new(2, grey, NULL));
    rm_art_set(art, RM_SLOT_BASE_SPRITE, rm_texture_new(2, grey, ghostly));
    return art;
}

void rm_art_free(RmArt *art)
{
    if (!art)
        return;
    for (int slot = 0; slot < RM_SLOT_END; slot++)
        rm_texture_free(art->textures[slot]);
    free(art);
}

void rm_art_set(RmArt *art, RmSlot slot, RmTexture *texture)
{
    rm_texture_free(art->textures[slot]);
    art->textures[slot] = texture;
    art->revision++;
}

RmSurface rm_surface_of(RmCell cell)
{
    if (cell.code == RM_CODE_GOAL)
        return RM_SURFACE_GOAL;
    if (cell.flags & RM_CELL_SKY)
        return RM_SURFACE_OUTDOORS;
    return cell.area == RM_NO_AREA ? RM_SURFACE_CORRIDOR : RM_SURFACE_ROOM;
}

RmSlot rm_wall_slot(const RmLevel *level, RmCell wall, RmCell front)
{
    RmSlot pictures = rm_codes[wall.code].art;
    if (pictures != RM_SLOT_NONE)
        return pictures + wall.number;
    return RM_SLOT_WALL + 2 * level->areas[front.area == RM_NO_AREA ? 0 : front.area].wall_style;
}
