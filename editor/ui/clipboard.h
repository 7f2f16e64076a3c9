/* The selection to and from the desktop's clipboard, and so between levels and windows. */
#pragma once

#include "editor/ui/window.h"

void rm_clipboard_cut(RmWindow *window);
void rm_clipboard_copy(RmWindow *window);
/* Takes up the clip, for a click to put it down. */
void rm_clipboard_paste(RmWindow *window);
