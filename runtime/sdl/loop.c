#include "runtime/sdl/loop.h"

#include "runtime/sdl/controls.h"
#include "shared/game/pacer.h"

enum {
    SECOND = 1000000,
    FADE_AT_GOAL = 700000,
};

typedef struct {
    RmDisplay *display;
    RmControls controls;
    bool quit;
    bool stale; /* the window needs a frame even if the player has not moved */
} Loop;

static int64_t microseconds_now(void)
{
    return (int64_t)((double)SDL_GetPerformanceCounter() * SECOND /
                     (double)SDL_GetPerformanceFrequency());
}

static void handle_key(Loop *loop, SDL_Keysym key)
{
    if (key.sym == SDLK_ESCAPE)
        loop->quit = true;
    else if (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT))
        rm_display_toggle_full_screen(loop->display);
    else if (key.sym == SDLK_TAB && !(key.mod & KMOD_ALT))
        SDL_SetRelativeMouseMode(!SDL_GetRelativeMouseMode());
}

static void handle_events(Loop *loop)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        rm_controls_handle(&loop->controls, &event);
        if (event.type == SDL_QUIT)
            loop->quit = true;
        else if (event.type == SDL_KEYDOWN && !event.key.repeat)
            handle_key(loop, event.key.keysym);
        else if (event.type == SDL_MOUSEBUTTONDOWN)
            SDL_SetRelativeMouseMode(SDL_TRUE);
        else if (event.type == SDL_WINDOWEVENT)
            loop->stale = true;
    }
}

static bool same_pose(RmPose a, RmPose b)
{
    return a.x == b.x && a.y == b.y && a.angle == b.angle;
}

bool rm_play(RmGame *game, RmRenderer *renderer, RmDisplay *display, RmWorkers *workers,
             RmError *error)
{
    Loop loop = {.display = display, .stale = true};
    RmPacer pacer;
    rm_pacer_start(&pacer, game);
    RmPose shown = game->player;
    int64_t fade_left = FADE_AT_GOAL;
    SDL_SetRelativeMouseMode(SDL_TRUE);

    for (int64_t last = microseconds_now(); !loop.quit && fade_left > 0;) {
        handle_events(&loop);
        int64_t now = microseconds_now();
        uint32_t ticks_before = game->ticks;
        rm_pacer_advance(&pacer, now - last, rm_controls_read(&loop.controls));
        if (game->ticks != ticks_before)
            rm_controls_forget_taps(&loop.controls);

        RmPose view = rm_pacer_view(&pacer);
        if (loop.stale || game->finished || !same_pose(view, shown)) {
            if (!rm_display_fit_frame(display, error))
                return false;
            rm_renderer_draw(renderer, view, &display->frame, workers);
            rm_display_present(display, (uint8_t)(255 * fade_left / FADE_AT_GOAL));
            shown = view;
            loop.stale = false;
        }
        if (game->finished)
            fade_left -= now - last;
        last = now;

        /* Where presenting does not wait for the screen, wait here: but a little less than a
         * frame, so as never to miss one where it does. */
        int64_t spare = SECOND / rm_display_rate(display) - (microseconds_now() - now);
        if (spare >= 2000)
            SDL_Delay((uint32_t)(spare / 1000 - 1));
    }
    return true;
}
