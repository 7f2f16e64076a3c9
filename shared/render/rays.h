/* Fills in a scene's strips and sprites, by casting a ray for each pixel column. */
#pragma once

#include "shared/render/scene.h"

/* Room for a sprite in every cell of the field. */
#define RM_SPRITES_MAX (RM_FIELD_SIZE * RM_FIELD_SIZE)

void rm_cast_rays(RmScene *scene, const RmLevel *level, const RmArt *art);
