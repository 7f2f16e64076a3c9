/* The game's window, and the frame that is shown in it. */
#pragma once

#include "shared/base/error.h"
#include "shared/render/bitmap.h"
#include "shared/render/frame.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    RmFrame frame;
    bool full_screen, has_mouse; /* as last asked for */
} RmDisplay;

/* Errors hold SDL's own message, which lasts until the next SDL call. */
bool rm_display_open(RmDisplay *display, const char *title, int width, int height, RmError *error);
void rm_display_close(RmDisplay *display);

/* The icon may be NULL. */
void rm_display_set_icon(RmDisplay *display, const RmBitmap *icon);
void rm_display_set_full_screen(RmDisplay *display, bool full_screen);
void rm_display_capture_mouse(RmDisplay *display, bool capture);
/* Makes the frame the size of the window, in real pixels. */
bool rm_display_fit_frame(RmDisplay *display, RmError *error);
void rm_display_present(RmDisplay *display);
/* The screen's frames a second. */
int rm_display_rate(const RmDisplay *display);
