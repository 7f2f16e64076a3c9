/* What the designer has in hand. Emits "changed", and "notice" when there is something to tell. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/layers.h"
#include "editor/tools/floating.h"

#define RM_LARGEST_BRUSH 32

typedef enum {
    RM_TOOL_PENCIL,
    RM_TOOL_LINE,
    RM_TOOL_RECTANGLE,
    RM_TOOL_ELLIPSE,
    RM_TOOL_FILL,
    RM_TOOL_REPLACE,
    RM_TOOL_ROOM,
    RM_TOOL_ERASER,
    RM_TOOL_PICKER,
    RM_TOOL_SELECT,
    RM_TOOL_WAND,
    RM_TOOL_SELECT_AREA,
    RM_TOOL_PASTE, /* only while there is a clip in hand */
    RM_TOOL_COUNT,
} RmTool;

typedef enum {
    RM_TOOL_PAINTS = 1 << 0, /* with the brush */
    RM_TOOL_HAS_SIZE = 1 << 1,
    RM_TOOL_CAN_FILL = 1 << 2,
    RM_TOOL_SELECTS = 1 << 3,
} RmToolTrait;

typedef struct {
    const char *name, *help, *icon, *shortcut;
    unsigned traits;
} RmToolInfo;

extern const RmToolInfo rm_tools[RM_TOOL_COUNT];

typedef enum {
    RM_ROOF_UNSAID,
    RM_ROOF_ROOFED,
    RM_ROOF_SKY,
    RM_ROOF_COUNT,
} RmRoof;

extern const RmToolInfo rm_roof_brushes[RM_ROOF_COUNT];

typedef struct {
    RmColour colour;
    gboolean facing_down; /* for a respawn */
    RmRoof roof;          /* if it is said, the brush paints that and no colour */
} RmBrush;

const char *rm_brush_name(RmBrush brush);

typedef enum {
    RM_ROOM_NEW_AREA,
    RM_ROOM_CHOSEN_AREA,
    RM_ROOM_NO_AREA,
} RmRoomFloor;

typedef struct {
    int size;
    gboolean filled;
    RmRoomFloor room_floor;
    gboolean room_under_sky;
    gboolean paste_as_new_areas;
    unsigned hidden, locked; /* sets of layers */
} RmToolOptions;

#define RM_TYPE_TOOLBOX rm_toolbox_get_type()
G_DECLARE_FINAL_TYPE(RmToolbox, rm_toolbox, RM, TOOLBOX, GObject)

/* What every edit needs. */
typedef struct {
    RmDocument *document;
    RmToolbox *toolbox;
} RmDesk;

RmToolbox *rm_toolbox_new(void);
/* Takes on all that another holds. */
void rm_toolbox_become(RmToolbox *self, RmToolbox *other);

RmTool rm_toolbox_tool(RmToolbox *self);
void rm_toolbox_set_tool(RmToolbox *self, RmTool tool);
RmToolOptions rm_toolbox_options(RmToolbox *self);
void rm_toolbox_set_options(RmToolbox *self, RmToolOptions options);

RmBrush rm_toolbox_brush(RmToolbox *self);
/* Each of these also takes up the last tool that paints. */
void rm_toolbox_set_brush(RmToolbox *self, RmBrush brush);
/* With the area or picture that was last in use. */
void rm_toolbox_choose(RmToolbox *self, RmCodeId code);
/* The brush that would paint this cell. */
void rm_toolbox_pick(RmToolbox *self, const RmGrid *grid, RmPoint cell);

/* The area that the area brushes paint, and that the inspector shows. */
int rm_toolbox_area(RmToolbox *self);
void rm_toolbox_set_area(RmToolbox *self, int area);

const RmRegion *rm_toolbox_selection(RmToolbox *self);
void rm_toolbox_select(RmToolbox *self, const RmRegion *region);
/* What the selection is, until another is made. May be NULL. */
RmFloating *rm_toolbox_floating(RmToolbox *self);
void rm_toolbox_set_floating(RmToolbox *self, RmFloating *floating);

RmClip *rm_toolbox_clip(RmToolbox *self);
/* Takes up the paste tool. With `repeat`, it stays in hand after each use. */
void rm_toolbox_hold_clip(RmToolbox *self, RmClip *clip, gboolean repeat);
gboolean rm_toolbox_clip_repeats(RmToolbox *self);
/* Back to the tool from before the clip. */
void rm_toolbox_drop_clip(RmToolbox *self);

/* The last notice, and the cells that it is about. Either may be NULL. */
void rm_toolbox_tell(RmToolbox *self, const char *notice, const RmRegion *marked);
const char *rm_toolbox_notice(RmToolbox *self);
const RmRegion *rm_toolbox_marked(RmToolbox *self);
