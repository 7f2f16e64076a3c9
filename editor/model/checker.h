/* Keeps an analysis of the document's level, on another thread. Emits "changed" when that goes out
 * of date, and when a new one is ready. */
#pragma once

#include "editor/model/analysis.h"
#include "editor/model/document.h"

#define RM_TYPE_CHECKER rm_checker_get_type()
G_DECLARE_FINAL_TYPE(RmChecker, rm_checker, RM, CHECKER, GObject)

RmChecker *rm_checker_new(RmDocument *document);
/* NULL unless it is of the map as it stands. It lasts until the next "changed". */
const RmAnalysis *rm_checker_current(RmChecker *self);
/* The same, or the last one of a map of this size, for what may lag a moment but must not blink. */
const RmAnalysis *rm_checker_latest(RmChecker *self);
