/* Fills in a scene's strips and its cells' sprites, by casting a ray for each pixel column. */
#pragma once

#include "shared/render/scene.h"

void rm_cast_rays(RmScene *scene, const RmLevel *level, const RmArt *art);
