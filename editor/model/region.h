/* A set of cells, as runs along rows, so that a large plain shape costs little. Never changes once
 * made. NULL is the empty region. */
#pragma once

#include "editor/formats/support.h"

typedef struct {
    int y, first, end;
} RmSpan;

typedef struct {
    RmRect bounds;
    int count;
    RmSpan spans[]; /* in reading order; none touches another */
} RmRegion;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare. */
#define RM_FOR_SPANS(span, region)                                                                 \
    for (const RmSpan *span = (region) ? (region)->spans : NULL;                                   \
         span && span < (region)->spans + (region)->count; span++)
/* `break` leaves only the span. */
#define RM_FOR_CELLS(cell, region)                                                                 \
    RM_FOR_SPANS (cell##_span, region)                                                             \
        for (RmPoint cell = {cell##_span->first, cell##_span->y}; cell.x < cell##_span->end;       \
             cell.x++)
/* NOLINTEND(bugprone-macro-parentheses) */

GArray *rm_spans_new(void);
void rm_spans_add(GArray *spans, int y, int first, int end);
/* Frees the spans, which may be in any order and overlap. */
RmRegion *rm_region_take(GArray *spans);
RmRegion *rm_region_ref(const RmRegion *region);
void rm_region_unref(RmRegion *region);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmRegion, rm_region_unref)
/* Takes the new one. */
void rm_region_replace(RmRegion **place, RmRegion *region);

RmRegion *rm_region_of_rect(RmRect rect);
RmRegion *rm_region_union(const RmRegion *a, const RmRegion *b);
RmRegion *rm_region_subtract(const RmRegion *a, const RmRegion *b);
RmRegion *rm_region_within(const RmRegion *region, RmRect rect);
RmRegion *rm_region_moved(const RmRegion *region, RmPoint by);
/* With the cells that touch it, at corners too. */
RmRegion *rm_region_grown(const RmRegion *region);

/* The first span of a row or a later one; the end of the spans if there is none. */
const RmSpan *rm_region_row(const RmRegion *region, int y);
gboolean rm_region_contains(const RmRegion *region, RmPoint cell);
int rm_region_size(const RmRegion *region);

#define RM_NO_BUDGET G_MAXINT
/* These two stop early, with a part of the answer, after about `budget` spans. */
RmRegion *rm_region_flood(const RmGrid *grid, RmPoint from, RmColourTest test, const void *data,
                          int budget);
RmRegion *rm_region_select(const RmGrid *grid, const RmRegion *among, RmColourTest test,
                           const void *data, int budget);
/* Over the whole map. */
RmRegion *rm_region_find(const RmGrid *grid, RmColourTest test, const void *data);
void rm_region_fill(const RmRegion *region, RmGrid *grid, RmColour colour);
