/* Recently used projects, kept in the desktop's own list. */
#pragma once

#include "editor/project/project.h"

void rm_recent_add(const RmProject *project);
/* Fills the menu, now and whenever the list changes, with items for "win.open-path". */
void rm_recent_keep_menu(GMenu *menu);
/* For display, with ~ for the home folder. */
char *rm_recent_short_path(const char *path);
