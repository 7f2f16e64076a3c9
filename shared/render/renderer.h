/* Draws the first-person view. The pixels are the same on every instruction set and at every
 * thread count. */
#pragma once

#include "shared/base/workers.h"
#include "shared/game/game.h"
#include "shared/render/art.h"
#include "shared/render/frame.h"

typedef struct RmRenderer RmRenderer;

/* The level and the art must outlive the renderer. */
RmRenderer *rm_renderer_new(const RmLevel *level, const RmArt *art);
void rm_renderer_free(RmRenderer *renderer);

/* A new renderer uses the best instructions that the processor has; this gives them up. */
void rm_renderer_use_baseline(RmRenderer *renderer);
const char *rm_renderer_instruction_set(const RmRenderer *renderer);

/* The camera must be inside the level. */
void rm_renderer_draw(RmRenderer *renderer, RmPose camera, const RmFrame *frame,
                      RmWorkers *workers);
