/* New, open, save and close, with the questions that each may have to ask. None of them drops
 * unsaved work without asking, and none waits for the disk. */
#pragma once

#include "editor/ui/window.h"

void rm_flow_new_empty(RmWindow *window);
void rm_flow_new_starter(RmWindow *window);
void rm_flow_open_map(RmWindow *window);
void rm_flow_open_folder(RmWindow *window);
void rm_flow_open_path(RmWindow *window, const char *path);
void rm_flow_save(RmWindow *window);
void rm_flow_save_as(RmWindow *window);
void rm_flow_close(RmWindow *window);
