/* A map at half, a quarter and so on of its size, so that a distant view reads no more cells than
 * it has pixels. Where cells merge, things win over walls and walls over floors. */
#pragma once

#include "editor/formats/support.h"

#define RM_OVERVIEW_LEVELS 5

/* Level 0 is a copy of the map. */
typedef struct {
    RmGrid *levels[RM_OVERVIEW_LEVELS];
    bool *stale; /* for each chunk of the map */
} RmOverview;

/* It must follow a map before it is read. */
RmOverview *rm_overview_new(void);
void rm_overview_free(RmOverview *overview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmOverview, rm_overview_free)

/* Works only on the chunks that have changed, and only for a part of a frame. FALSE if the smaller
 * levels need more calls. */
gboolean rm_overview_follow(RmOverview *overview, const RmGrid *grid);
