/* What the designer has in hand. Emits "changed". */
#pragma once

#include "editor/formats/support.h"

typedef enum {
    RM_TOOL_PENCIL,
    RM_TOOL_ERASER,
    RM_TOOL_PICKER,
    RM_TOOL_COUNT,
} RmTool;

typedef struct {
    const char *name, *help, *icon, *shortcut;
} RmToolInfo;

extern const RmToolInfo rm_tools[RM_TOOL_COUNT];

typedef struct {
    RmColour colour;
    gboolean facing_down; /* for a respawn */
} RmBrush;

#define RM_TYPE_TOOLBOX rm_toolbox_get_type()
G_DECLARE_FINAL_TYPE(RmToolbox, rm_toolbox, RM, TOOLBOX, GObject)

RmToolbox *rm_toolbox_new(void);

RmTool rm_toolbox_tool(RmToolbox *self);
void rm_toolbox_set_tool(RmToolbox *self, RmTool tool);

RmBrush rm_toolbox_brush(RmToolbox *self);
/* Each of these also takes up the pencil. */
void rm_toolbox_set_brush(RmToolbox *self, RmBrush brush);
/* With the area or picture that was last in use. */
void rm_toolbox_choose(RmToolbox *self, RmCodeId code);
/* The brush that would paint this cell. */
void rm_toolbox_pick(RmToolbox *self, const RmGrid *grid, RmPoint cell);
/* Floor of the first area that has none. FALSE if every area is in use. */
gboolean rm_toolbox_choose_new_area(RmToolbox *self, const RmGrid *grid);
