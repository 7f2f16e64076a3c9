/* The rulebook's figures by name. game.ini, the built game and the manual all come from these. */
#pragma once

#include "shared/game/rulebook.h"

typedef enum {
    RM_FIGURE_FIXED,
    RM_FIGURE_WHOLE,
    RM_FIGURE_SWITCH,
    RM_FIGURE_FRAMES, /* an RmFrameList; the limits hold for each frame */
} RmFigureType;

typedef struct {
    const char *key; /* NULL ends a list */
    const char *title;
    size_t offset;
    RmFigureType type;
    int32_t least, most;
    const char *help;
} RmFigure;

typedef struct {
    const char *name; /* NULL ends the list */
    const char *title;
    size_t offset;
    const RmFigure *figures;
} RmFigureGroup;

extern const RmFigureGroup rm_figure_groups[];

/* An int32_t or an RmFrameList. */
static inline void *rm_figure_in(RmRules *rules, const RmFigureGroup *group, const RmFigure *figure)
{
    return (char *)rules + group->offset + figure->offset;
}
