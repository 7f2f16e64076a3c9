/* Draws the first-person view. The pixels are the same on every instruction set and at every
 * thread count. */
#pragma once

#include "shared/base/workers.h"
#include "shared/game/game.h"
#include "shared/render/art.h"
#include "shared/render/frame.h"

#define RM_FIELD_OF_VIEW 90

typedef struct RmRenderer RmRenderer;

typedef struct {
    RmPose camera;      /* inside the level */
    int field_of_view;  /* degrees across a 16:9 frame */
    const RmGame *game; /* in this level; NULL to show the level alone */
    RmFixed share;      /* of the way from the game's tick before to its last */
} RmView;

/* The level and the art must outlive the renderer. */
RmRenderer *rm_renderer_new(const RmLevel *level, const RmArt *art);
void rm_renderer_free(RmRenderer *renderer);

/* A new renderer uses the best instructions that the processor has; this gives them up. */
void rm_renderer_use_baseline(RmRenderer *renderer);
const char *rm_renderer_instruction_set(const RmRenderer *renderer);

void rm_renderer_draw(RmRenderer *renderer, const RmView *view, const RmFrame *frame,
                      RmWorkers *workers);
/* In the last frame, up to 255. */
int rm_renderer_light_at_camera(const RmRenderer *renderer);
