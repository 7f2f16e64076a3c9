#pragma once

#include "editor/ui/window.h"

/* While an edit takes long, the window says so and takes no input but Escape, which cancels it. */
void rm_waiting_attach(RmWindow *window, RmWorker *worker);
