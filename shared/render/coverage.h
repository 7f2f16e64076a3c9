/* Fills outlines with exact anti-aliasing, into a white bitmap with a soft shadow. */
#pragma once

#include "shared/render/bitmap.h"

typedef struct {
    float x, y;
} RmSpot;

/* Moves the corners of a box out to hold the spot. */
void rm_spots_include(RmSpot *least, RmSpot *most, RmSpot spot);

typedef struct {
    RmRect box; /* with room for the shadow */
    int shadow;
    float *changes; /* of coverage, from each pixel to the next */
} RmCoverage;

/* For outlines that stay between the two corners, in pixels. */
RmCoverage rm_coverage_start(RmSpot least, RmSpot most, int shadow);
/* Every outline must be closed. A hole goes round the other way. */
void rm_coverage_add_edge(RmCoverage *coverage, RmSpot from, RmSpot to);
/* The bitmap covers the box. Frees the rest. */
RmBitmap *rm_coverage_finish(RmCoverage *coverage);
