/* The game's window, and the frame that is shown in it. */
#pragma once

#include "shared/base/error.h"
#include "shared/render/frame.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    RmFrame frame;
} RmDisplay;

/* Errors hold SDL's own message, which lasts until the next SDL call. */
bool rm_display_open(RmDisplay *display, const char *title, int width, int height, RmError *error);
void rm_display_close(RmDisplay *display);

void rm_display_toggle_full_screen(RmDisplay *display);
/* Makes the frame the size of the window, in real pixels. */
bool rm_display_fit_frame(RmDisplay *display, RmError *error);
void rm_display_present(RmDisplay *display, uint8_t brightness);
/* The screen's frames a second. */
int rm_display_rate(const RmDisplay *display);
