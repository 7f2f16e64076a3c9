#include "shared/shell/records.h"

#include "shared/audio/mixer.h"
#include "shared/render/renderer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "format = 1\n"

const RmOptionInfo rm_options[RM_OPTION_COUNT] = {
    [RM_OPTION_MUSIC] = {"music", RM_SAY_MUSIC_VOLUME, 0, RM_VOLUME_MAX, 5, 80, "%"},
    [RM_OPTION_EFFECTS] = {"effects", RM_SAY_EFFECTS_VOLUME, 0, RM_VOLUME_MAX, 5, 80, "%"},
    [RM_OPTION_MOUSE_SPEED] = {"mouse_speed", RM_SAY_MOUSE_SPEED, 10, 300, 10, 100, "%"},
    [RM_OPTION_FIELD_OF_VIEW] = {"field_of_view", RM_SAY_FIELD_OF_VIEW, 60, 120, 5,
                                 RM_FIELD_OF_VIEW, "°"},
    [RM_OPTION_RESOLUTION] = {"resolution", RM_SAY_RESOLUTION, 25, 100, 5, 100, "%"},
    [RM_OPTION_FULL_SCREEN] = {"full_screen", RM_SAY_FULL_SCREEN, 0, 1, 1, 0, NULL},
};

/* The number at that position on the key's line, if it is there and within the limits. */
static int number_of(const char *text, const char *key, int position, int least, int most,
                     int usual)
{
    size_t length = strlen(key);
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        if (strncmp(line, key, length) != 0 || line[length + strspn(line + length, " ")] != '=')
            continue;
        const char *next = strchr(line, '=') + 1;
        long value = 0;
        for (int i = 0; i <= position; i++) {
            char *end = NULL;
            value = strtol(next, &end, 10);
            if (end == next)
                return usual;
            next = end;
        }
        return value >= least && value <= most ? (int)value : usual;
    }
    return usual;
}

RmOptions rm_options_read(const char *text)
{
    RmOptions options = {.bindings = rm_default_bindings()};
    for (int i = 0; i < RM_OPTION_COUNT; i++) {
        const RmOptionInfo *info = &rm_options[i];
        options.values[i] = number_of(text, info->key, 0, info->least, info->most, info->usual);
    }
    for (int action = 0; action < RM_ACTION_COUNT; action++)
        for (int column = 0; column < RM_BINDING_COLUMNS; column++) {
            int control = number_of(text, rm_actions[action].key, column, 0, RM_CONTROL_END, -1);
            if (control >= 0 && rm_can_bind(control, column))
                rm_bind(&options.bindings, action, column, control);
        }
    return options;
}

RmRecord rm_options_write(const RmOptions *options)
{
    RmRecord record = {HEADING};
    size_t used = strlen(record.text);
    for (int i = 0; i < RM_OPTION_COUNT; i++)
        used += (size_t)snprintf(record.text + used, RM_RECORD_SIZE - used, "%s = %d\n",
                                 rm_options[i].key, options->values[i]);
    for (int action = 0; action < RM_ACTION_COUNT; action++) {
        const RmControl *controls = options->bindings.of[action];
        used += (size_t)snprintf(record.text + used, RM_RECORD_SIZE - used, "%s = %d %d %d\n",
                                 rm_actions[action].key, controls[0], controls[1], controls[2]);
    }
    return record;
}

RmProgress rm_progress_read(const char *text)
{
    return (RmProgress){number_of(text, "level", 0, 0, RM_LEVELS_MAX, 0),
                        number_of(text, "reached", 0, 0, RM_LEVELS_MAX, 0)};
}

RmRecord rm_progress_write(RmProgress progress)
{
    RmRecord record;
    snprintf(record.text, RM_RECORD_SIZE, HEADING "level = %d\nreached = %d\n", progress.level,
             progress.reached);
    return record;
}
