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
    for (int slot = 0; slot < RM_SLOT_END; slot++) {
        rm_texture_free(art->textures[slot]);
        rm_bitmap_free(art->bitmaps[slot]);
    }
    free(art);
}

void rm_art_set(RmArt *art, RmSlot slot, RmTexture *texture)
{
    rm_texture_free(art->textures[slot]);
    art->textures[slot] = texture;
    art->revision++;
}

void rm_art_set_bitmap(RmArt *art, RmSlot slot, RmBitmap *bitmap)
{
    rm_bitmap_free(art->bitmaps[slot]);
    art->bitmaps[slot] = bitmap;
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

RmSlot rm_wall_slot(const RmLevel *level, RmPoint front, RmPoint step)
{
    RmCell wall = rm_level_cell(level, front.x + step.x, front.y + step.y);
    if (rm_code_has(wall.code, RM_TRAIT_SWITCHES) && wall.area != RM_NO_AREA &&
        level->areas[wall.area].cleared)
        return RM_SLOT_PICTURE_AFTER + wall.number;
    if (rm_codes[wall.code].art != RM_SLOT_NONE)
        return rm_codes[wall.code].art + wall.number;
    uint8_t area = rm_level_cell(level, front.x, front.y).area;
    bool scorched = wall.number & rm_face_bit(step);
    return RM_SLOT_WALL + 2 * level->areas[area == RM_NO_AREA ? 0 : area].wall_style + scorched;
}
