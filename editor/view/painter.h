/* Draws the part of a map that is on screen, at a cost that depends on the screen alone. */
#pragma once

#include "editor/project/settings.h"
#include "editor/view/overview.h"
#include "editor/view/viewport.h"

#include <pango/pangocairo.h>

typedef struct {
    gboolean raw_colours; /* the file's own, in place of their meaning */
    gboolean grid;
    gboolean labels; /* areas' names, numbers and borders, so that none is known by colour alone */
    unsigned hidden; /* a set of layers */
    const RmLevel *roofs; /* of this size, to hatch the areas that are under the sky; may be NULL */
    RmColour backdrop;    /* beyond the map's edge */
    int scale;            /* device pixels to a point */
    const RmLevelSettings *level; /* for its areas' names; may be NULL */
} RmMapStyle;

typedef struct RmPainter RmPainter;

RmPainter *rm_painter_new(void);
void rm_painter_free(RmPainter *painter);

/* Into an ARGB32 image of the viewport's size. */
void rm_painter_draw(RmPainter *painter, cairo_surface_t *image, const RmOverview *overview,
                     const RmViewport *view, RmMapStyle style);
