#pragma once

#include "runtime/sdl/display.h"
#include "runtime/sdl/speaker.h"
#include "shared/shell/shell.h"

/* Until the player quits. */
bool rm_play(RmShell *shell, RmDisplay *display, RmSpeaker *speaker, RmWorkers *workers,
             RmError *error);
