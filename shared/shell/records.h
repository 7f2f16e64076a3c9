/* What is kept between runs: the player's options and progress, as lines of "key = numbers".
 * A line that is missing, unknown or out of range leaves its default. */
#pragma once

#include "shared/shell/controls.h"

#define RM_RECORD_SIZE 4096

typedef enum {
    RM_OPTION_MUSIC,
    RM_OPTION_EFFECTS,
    RM_OPTION_MOUSE_SPEED,
    RM_OPTION_FIELD_OF_VIEW,
    RM_OPTION_RESOLUTION,
    RM_OPTION_FULL_SCREEN,
    RM_OPTION_COUNT,
} RmOption;

typedef struct {
    const char *key;
    RmPhrase name;
    int least, most, step, usual;
    const char *unit; /* NULL for a switch */
} RmOptionInfo;

extern const RmOptionInfo rm_options[RM_OPTION_COUNT];

typedef struct {
    int values[RM_OPTION_COUNT];
    RmBindings bindings;
} RmOptions;

/* Levels count from 1, and 0 is none. */
typedef struct {
    int level;   /* to continue with */
    int reached; /* the furthest that was ever next */
} RmProgress;

typedef struct {
    char text[RM_RECORD_SIZE];
} RmRecord;

RmOptions rm_options_read(const char *text);
RmRecord rm_options_write(const RmOptions *options);
RmProgress rm_progress_read(const char *text);
RmRecord rm_progress_write(RmProgress progress);
