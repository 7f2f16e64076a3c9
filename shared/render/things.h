/* Adds to a scene whatever stands or flies in it. */
#pragma once

#include "shared/game/game.h"
#include "shared/render/scene.h"

/* At a place that is given in cells from the camera. */
float rm_light_at(const RmScene *scene, float dx, float dy);

/* The sprite of a cell, given relative to the camera's. */
void rm_show_cell_sprite(RmScene *scene, RmPoint relative, const RmTexture *texture);
/* Bots, rockets and explosions, `share` of the way from the tick before to the last. The scene's
 * walls must be known. */
void rm_show_movers(RmScene *scene, const RmArt *art, const RmGame *game, RmFixed share);
void rm_sort_sprites(RmScene *scene);
