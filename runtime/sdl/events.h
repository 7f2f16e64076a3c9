/* Turns SDL's keyboard, mouse, gamepad and window events into the shell's. */
#pragma once

#include "shared/shell/shell.h"

#include <SDL.h>

/* Gamepads that are plugged in, now or later, then send events. */
void rm_events_start_gamepads(void);
void rm_events_handle(RmShell *shell, const SDL_Event *event);
/* As RmHost wants it. */
const char *rm_events_name_key(void *unused, RmControl key);
