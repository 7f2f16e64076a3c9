#include "runtime/sdl/loop.h"

#include "runtime/sdl/events.h"

enum {
    SECOND = 1000000
};

typedef struct {
    RmShell *shell;
    RmDisplay *display;
    RmSpeaker *speaker;
    RmWorkers *workers;
    bool closed;
    bool exposed; /* the window needs a frame even if nothing has changed */
} Loop;

static int64_t microseconds_now(void)
{
    return (int64_t)((double)SDL_GetPerformanceCounter() * SECOND /
                     (double)SDL_GetPerformanceFrequency());
}

static void handle_events(Loop *loop)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        rm_events_handle(loop->shell, &event);
        loop->closed |= event.type == SDL_QUIT;
        if (event.type != SDL_WINDOWEVENT)
            continue;
        loop->exposed = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            rm_speaker_set_paused(loop->speaker, event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    }
}

static bool show(Loop *loop, RmError *error)
{
    RmShell *shell = loop->shell;
    rm_display_set_full_screen(loop->display, shell->options.values[RM_OPTION_FULL_SCREEN]);
    rm_display_capture_mouse(loop->display, shell->screen == RM_SCREEN_PLAY);
    if (!shell->stale && !loop->exposed)
        return true;
    loop->exposed = false;
    if (!rm_display_fit_frame(loop->display, error))
        return false;
    rm_shell_draw(shell, &loop->display->frame, loop->workers);
    rm_display_present(loop->display);
    return true;
}

/* Where presenting does not wait for the screen, wait here: but a little less than a frame, so as
 * never to miss one where it does. */
static void wait_for_next_frame(const Loop *loop, int64_t began)
{
    int64_t spare = SECOND / rm_display_rate(loop->display) - (microseconds_now() - began);
    if (spare >= 2000)
        SDL_Delay((uint32_t)(spare / 1000 - 1));
}

bool rm_play(RmShell *shell, RmDisplay *display, RmSpeaker *speaker, RmWorkers *workers,
             RmError *error)
{
    Loop loop = {shell, display, speaker, workers};
    if (!show(&loop, error))
        return false;
    /* Looking for devices can be slow, and the first frame does not wait for it. */
    rm_speaker_start(speaker);
    rm_events_start_gamepads();

    for (int64_t last = microseconds_now(); !loop.closed && !shell->over;) {
        if (rm_shell_is_at_rest(shell))
            SDL_WaitEvent(NULL);
        bool was_resting = rm_shell_is_at_rest(shell);
        handle_events(&loop);
        int64_t now = microseconds_now();
        rm_shell_advance(shell, was_resting ? 0 : now - last);
        last = now;
        if (!show(&loop, error))
            return false;
        wait_for_next_frame(&loop, now);
    }
    return true;
}
