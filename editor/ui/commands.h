/* The commands that take no argument, in the order that they are listed in. */
#pragma once

#include "editor/ui/window.h"

typedef struct {
    const char *name; /* NULL ends the list */
    const char *label, *group;
    void (*run)(RmWindow *window); /* NULL if the action has a state, and is made elsewhere */
    const char *keys[5];
} RmPlainCommand;

extern const RmPlainCommand rm_plain_commands[];

/* Takes up a level, or offers to remove it if its map cannot be read. */
void rm_command_go_to_level(RmWindow *window, int level);
