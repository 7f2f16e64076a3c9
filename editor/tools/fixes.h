/* Quick fixes for findings. Each is one undo step. */
#pragma once

#include "editor/model/analysis.h"
#include "editor/tools/edit.h"

/* What the fix does, translated; NULL if the check has none. */
const char *rm_fix_name(RmCheck check);
/* The finding must be of the map as it stands. */
void rm_fix(RmDesk desk, const RmFinding *finding);
/* Marks the gaps that the fix for an open border would close, which may be far from the edge. */
void rm_mark_leaks(RmDesk desk);
void rm_fix_all(RmDesk desk, RmCheck check);
