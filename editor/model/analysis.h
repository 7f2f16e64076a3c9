/* All that is worked out from a whole map: its compiled level, its census and its findings. */
#pragma once

#include "editor/project/settings.h"
#include "shared/level/checks.h"

/* Never changes once made. */
typedef struct {
    RmLevel *level;
    RmCensus census;
    RmFindings findings;
} RmAnalysis;

/* Reads every cell, so the window does it on another thread. */
RmAnalysis *rm_analyse(const RmGrid *grid);
void rm_analysis_free(RmAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmAnalysis, rm_analysis_free)

/* What it means for the game. `level` may be NULL. */
char *rm_finding_message(const RmFinding *finding, const RmLevelSettings *level);
