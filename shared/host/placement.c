#include "shared/host/placement.h"

#include "shared/render/frame.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(RmError *error, const char *option, const char *value, const char *cause)
{
    char subject[sizeof error->subject];
    snprintf(subject, sizeof subject, "%s %s", option, value);
    return rm_error_set(error, subject, cause);
}

static bool parse_pair(const char *text, const char *separators, long pair[2])
{
    char *end = NULL;
    pair[0] = strtol(text, &end, 10);
    if (end == text || *end == '\0' || !strchr(separators, *end))
        return false;
    const char *second = end + 1;
    pair[1] = strtol(second, &end, 10);
    return end != second && *end == '\0';
}

bool rm_parse_placement(const RmLevel *level, const char *at, const char *angle, RmSpawn *spawn,
                        RmError *error)
{
    if (at) {
        long cell[2];
        if (!parse_pair(at, ",", cell))
            return refuse(error, "--at", at, N_("give a cell as X,Y, such as 12,30"));
        if (cell[0] < 0 || cell[1] < 0 || cell[0] >= level->width || cell[1] >= level->height)
            return refuse(error, "--at", at, N_("that cell is outside the map"));
        *spawn = (RmSpawn){true, (int)cell[0], (int)cell[1], 0};
        if (rm_level_cell(level, spawn->x, spawn->y).flags & RM_CELL_WALL)
            return refuse(error, "--at", at, N_("that cell is a wall"));
    } else {
        *spawn = rm_level_entry(level);
        if (!spawn->exists)
            return rm_error_set(error, "", N_("the level has no floor to stand on"));
    }
    if (angle) {
        char *end = NULL;
        double degrees = strtod(angle, &end);
        if (end == angle || *end != '\0' || !isfinite(degrees))
            return refuse(error, "--angle", angle,
                          N_("give a number of degrees, such as 90 or 22.5"));
        spawn->facing = rm_angle_from_degrees(degrees);
    }
    return true;
}

bool rm_parse_frame_size(const char *text, int *width, int *height, RmError *error)
{
    long size[2];
    if (!parse_pair(text, "xX", size) || size[0] < 1 || size[1] < 1 ||
        size[0] > RM_FRAME_MAX_SIZE || size[1] > RM_FRAME_MAX_SIZE)
        return refuse(error, "--size", text,
                      N_("give a size as WIDTHxHEIGHT, each from 1 to 16384, such as 1280x720"));
    *width = (int)size[0];
    *height = (int)size[1];
    return true;
}
