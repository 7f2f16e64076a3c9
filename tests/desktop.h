/* A virtual X display, driven with xdotool's real key and pointer events. */
#pragma once

#include "tests/programs.h"

void desktop_start(void);
void desktop_stop(void);

/* Fails the test if the condition does not come true in good time. */
#define WAIT_UNTIL(condition)                                                                      \
    for (gint64 deadline = g_get_monotonic_time() + 40 * G_TIME_SPAN_SECOND; !(condition);         \
         g_usleep(20000))                                                                          \
        if (g_get_monotonic_time() > deadline)                                                     \
    g_error("%s: gave up waiting for %s", G_STRLOC, #condition)

typedef unsigned long WindowId;

void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* A visible window whose title or class matches the pattern; 0 if there is none. */
WindowId desktop_find(const char *title);
/* Waits for such a window, and gives it the keyboard. */
WindowId desktop_focus(const char *title);
/* The whole screen, with any menus that are open. */
WindowId desktop_screen(void);
RmImage *desktop_capture(WindowId window);
/* The box around a window's pixels that are near a colour; empty if there are none. */
RmRect desktop_locate(WindowId window, RmColour colour, int tolerance);
