/* A document and a toolbox, worked as the canvas works them. */
#pragma once

#include "tests/support.h"

#include "editor/model/analysis.h"
#include "editor/tools/gesture.h"

/* An untitled game of one level. Takes the grid. */
RmDesk desk_with(RmGrid *grid);
RmDesk desk_open(const char *path);
void desk_clear(RmDesk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmDesk, desk_clear)

const RmGrid *grid_of(RmDesk desk);
/* Never NULL. */
const char *notice_of(RmDesk desk);
int steps_of(RmDesk desk);
const RmAreaSettings *area_of(RmDesk desk, int area);

/* Also frees it. */
void end_gesture(RmDesk desk, RmGesture *gesture);
/* These return the map afterwards. */
const RmGrid *drag(RmDesk desk, RmTool tool, int from_x, int from_y, int to_x, int to_y);
const RmGrid *click(RmDesk desk, RmTool tool, int x, int y);
const RmGrid *paint(RmDesk desk, RmCodeId code, int x, int y);
void select_cells(RmDesk desk, int from_x, int from_y, int to_x, int to_y);

#define SET_OPTION(desk, field, value)                                                             \
    do {                                                                                           \
        RmToolOptions changed = rm_toolbox_options((desk).toolbox);                                \
        changed.field = (value);                                                                   \
        rm_toolbox_set_options((desk).toolbox, changed);                                           \
    } while (0)

/* Waits for the save. A NULL path saves in place. */
gboolean save_document(RmDocument *document, const char *path, gboolean overwrite, GError **error);
