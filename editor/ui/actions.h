/* Everything that the window can be told to do. One list gives the actions their keys, and fills
 * the command search and the shortcuts window. */
#pragma once

#include "editor/ui/window.h"

typedef struct {
    char *action; /* detailed, with its "win." */
    char *label;  /* translated, as the group is */
    const char *group;
    const char *keys; /* the first accelerator; NULL if it has none */
} RmCommand;

void rm_actions_add_to(RmWindow *window, GtkWidget *side_panel);
/* An array of RmCommand, by group. */
const GArray *rm_window_commands(RmWindow *window);
/* Such as "Shift+L"; empty for NULL. */
char *rm_keys_label(const char *accelerator);
