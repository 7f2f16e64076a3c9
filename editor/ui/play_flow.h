/* F5. A window has at most one game running: playing again ends the one before. */
#pragma once

#include "editor/ui/window.h"

void rm_flow_play(RmWindow *window);
void rm_flow_play_from_title(RmWindow *window);
/* Nothing more is heard from the game after this. */
void rm_flow_stop_playing(RmWindow *window);
