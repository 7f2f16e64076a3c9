/* The runtime's command line. */
#pragma once

#include "shared/base/error.h"

typedef struct {
    const char *folder, *at, *angle;
    int level; /* from 1; 0 for the title screen */
    int width, height;
    bool playtest, full_screen, help;
} RmArguments;

bool rm_arguments_parse(int argc, char **argv, RmArguments *arguments, RmError *error);
void rm_arguments_print_help(void);
