/* A map at half, a quarter and so on of its size, so that a distant view reads no more cells than
 * it has pixels. Where cells merge, things win over walls and walls over floors. */
#pragma once

#include "editor/formats/support.h"

#define RM_OVERVIEW_LEVELS 5

/* Level 0 is a copy of the map. */
typedef struct {
    RmGrid *levels[RM_OVERVIEW_LEVELS];
} RmOverview;

/* Reads every cell, so a large map's is made on another thread. */
RmOverview *rm_overview_new(const RmGrid *grid);
void rm_overview_free(RmOverview *overview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmOverview, rm_overview_free)

/* Follows a map of the same size, at the cost of the chunks that have changed. */
void rm_overview_follow(RmOverview *overview, const RmGrid *grid);
