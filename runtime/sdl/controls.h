/* Turns SDL's keyboard and mouse events into input records. */
#pragma once

#include "shared/game/game.h"

#include <SDL.h>

/* Starts as all zero. */
typedef struct {
    bool held[SDL_NUM_SCANCODES];
    bool tapped[SDL_NUM_SCANCODES]; /* pressed since the last tick, even if let go again */
    int mouse_x;
} RmControls;

void rm_controls_handle(RmControls *controls, const SDL_Event *event);
/* Takes the mouse's movement with it. */
RmInput rm_controls_read(RmControls *controls);
/* Call when a tick has used the input. */
void rm_controls_forget_taps(RmControls *controls);
