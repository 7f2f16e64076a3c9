/* Windows that open over the editor's. */
#pragma once

#include "editor/ui/window.h"

/* questions.c */
void rm_ask_level_name(RmWindow *window);
void rm_ask_stamp_name(RmWindow *window);
void rm_ask_map_size(RmWindow *window);

/* settings.c */
void rm_show_game_settings(RmWindow *window);

/* command_list.c */
void rm_show_command_search(RmWindow *window);
void rm_show_shortcuts(RmWindow *window);
