/* What is drawn over the map: chosen cells, and findings. */
#pragma once

#include "editor/model/region.h"
#include "editor/view/viewport.h"
#include "shared/level/checks.h"

#include <cairo.h>

#define RM_SELECTION_TINT 0x3584E4
#define RM_TROUBLE_TINT 0xE01B24

/* Into an ARGB32 image of the viewport's size: a tint, and a dashed edge that shows on any colour.
 */
void rm_draw_region(cairo_surface_t *image, const RmViewport *view, const RmRegion *region,
                    RmColour tint, int scale);
/* Errors as circles and warnings as triangles. */
void rm_draw_findings(cairo_surface_t *image, const RmViewport *view, const RmFindings *findings,
                      int scale);
