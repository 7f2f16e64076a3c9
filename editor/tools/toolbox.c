#include "editor/tools/toolbox.h"

#include "editor/model/cells.h"

const RmToolInfo rm_tools[RM_TOOL_COUNT] = {
    [RM_TOOL_PENCIL] = {N_("Pencil"), N_("Paints with the chosen brush"), "pencil", "b",
                        RM_TOOL_PAINTS | RM_TOOL_HAS_SIZE},
    [RM_TOOL_LINE] = {N_("Line"),
                      N_("Paints a straight line, with no gaps to see or shoot through"), "line",
                      "<Shift>l", RM_TOOL_PAINTS | RM_TOOL_HAS_SIZE},
    [RM_TOOL_RECTANGLE] = {N_("Rectangle"), N_("Paints a rectangle, from corner to corner"),
                           "rectangle", "<Shift>r", RM_TOOL_PAINTS | RM_TOOL_CAN_FILL},
    [RM_TOOL_ELLIPSE] = {N_("Ellipse"), N_("Paints an ellipse, with no gaps in its rim"), "ellipse",
                         "<Shift>e", RM_TOOL_PAINTS | RM_TOOL_CAN_FILL},
    [RM_TOOL_FILL] = {N_("Fill"),
                      N_("Paints all the like cells that join the one under the pointer"), "fill",
                      "<Shift>f", RM_TOOL_PAINTS},
    [RM_TOOL_REPLACE] = {N_("Replace All"),
                         N_("Paints every like cell of the level, or of the selection"), "replace",
                         "<Shift>x", RM_TOOL_PAINTS},
    [RM_TOOL_ROOM] = {N_("Room"), N_("Drag out a room. For a doorway, paint floor on its wall"),
                      "room", "c"},
    [RM_TOOL_ERASER] =
        {N_("Eraser"),
         N_("Leaves the floor that lies around. The right button erases with any tool"), "eraser",
         "e", RM_TOOL_HAS_SIZE},
    [RM_TOOL_PICKER] = {N_("Picker"),
                        N_("Takes the brush from a cell. Ctrl+click picks while painting"),
                        "picker", "i"},
    [RM_TOOL_SELECT] = {N_("Select"), N_("Drag to select or to move. Shift adds, Ctrl takes away"),
                        "select", "v", RM_TOOL_SELECTS},
    [RM_TOOL_WAND] = {N_("Wand"), N_("Selects the like cells that join this one"), "wand",
                      "<Shift>w", RM_TOOL_SELECTS},
    [RM_TOOL_SELECT_AREA] = {N_("Select Area"),
                             N_("Selects an area with its walls and all that stands in it"),
                             "select-area", "<Shift>v", RM_TOOL_SELECTS},
    [RM_TOOL_PASTE] = {N_("Paste"), N_("Click to put it down. Escape cancels")},
};

const RmToolInfo rm_roof_brushes[RM_ROOF_COUNT] = {
    [RM_ROOF_ROOFED] = {N_("Roofed"),
                        N_("Gives floor a ceiling. An area’s roof can change only at a wall"),
                        "roof", "j"},
    [RM_ROOF_SKY] = {N_("Under sky"),
                     N_("Opens floor to the sky. An area’s roof can change only at a wall"), "sky",
                     "y"},
};

const char *rm_brush_name(RmBrush brush)
{
    return _(brush.roof ? rm_roof_brushes[brush.roof].name
                        : rm_codes[rm_meaning_of(brush.colour).code].name);
}

struct _RmToolbox {
    GObject parent;
    RmTool tool, last_painting_tool, tool_before_clip;
    RmToolOptions options;
    RmBrush brush;
    int last_numbers[RM_NUMBER_PICTURE + 1];
    RmRegion *selection, *marked;
    RmFloating *floating;
    RmClip *clip;
    gboolean clip_repeats;
    char *notice;
};

G_DEFINE_FINAL_TYPE(RmToolbox, rm_toolbox, G_TYPE_OBJECT)

static guint changed_signal, notice_signal;

static void finalize(GObject *object)
{
    RmToolbox *self = RM_TOOLBOX(object);
    rm_region_unref(self->selection);
    rm_region_unref(self->marked);
    rm_floating_unref(self->floating);
    g_clear_pointer(&self->clip, rm_clip_unref);
    g_free(self->notice);
    G_OBJECT_CLASS(rm_toolbox_parent_class)->finalize(object);
}

static void rm_toolbox_class_init(RmToolboxClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = rm_signal_new(klass, "changed");
    notice_signal = rm_signal_new(klass, "notice");
}

static void rm_toolbox_init(RmToolbox *self)
{
    self->brush.colour = rm_code_colour(RM_CODE_WALL, 0);
    self->options.size = 1;
}

RmToolbox *rm_toolbox_new(void)
{
    return g_object_new(RM_TYPE_TOOLBOX, NULL);
}

void rm_toolbox_become(RmToolbox *self, RmToolbox *other)
{
    self->tool = other->tool;
    self->last_painting_tool = other->last_painting_tool;
    self->tool_before_clip = other->tool_before_clip;
    self->options = other->options;
    self->brush = other->brush;
    memcpy(self->last_numbers, other->last_numbers, sizeof self->last_numbers);
    rm_region_replace(&self->selection, rm_region_ref(other->selection));
    g_clear_pointer(&self->clip, rm_clip_unref);
    self->clip = other->clip ? rm_clip_ref(other->clip) : NULL;
    rm_toolbox_set_floating(self, other->floating);
    self->clip_repeats = other->clip_repeats;
    g_signal_emit(self, changed_signal, 0);
    rm_toolbox_tell(self, other->notice, other->marked);
}

RmTool rm_toolbox_tool(RmToolbox *self)
{
    return self->tool;
}

void rm_toolbox_set_tool(RmToolbox *self, RmTool tool)
{
    if (tool == RM_TOOL_PASTE && !self->clip)
        return;
    self->tool = tool;
    if (rm_tools[tool].traits & RM_TOOL_PAINTS)
        self->last_painting_tool = tool;
    if (tool != RM_TOOL_PASTE)
        g_clear_pointer(&self->clip, rm_clip_unref);
    g_signal_emit(self, changed_signal, 0);
}

RmToolOptions rm_toolbox_options(RmToolbox *self)
{
    return self->options;
}

void rm_toolbox_set_options(RmToolbox *self, RmToolOptions options)
{
    options.size = CLAMP(options.size, 1, RM_LARGEST_BRUSH);
    self->options = options;
    g_signal_emit(self, changed_signal, 0);
}

RmBrush rm_toolbox_brush(RmToolbox *self)
{
    return self->brush;
}

void rm_toolbox_set_brush(RmToolbox *self, RmBrush brush)
{
    RmMeaning meaning = rm_meaning_of(brush.colour);
    self->brush = brush;
    self->last_numbers[rm_codes[meaning.code].number] = meaning.number;
    rm_toolbox_set_tool(self, self->last_painting_tool);
}

void rm_toolbox_choose(RmToolbox *self, RmCodeId code)
{
    const RmCode *row = &rm_codes[code];
    int number = row->number ? MAX(self->last_numbers[row->number], row->first_number) : 0;
    /* Nobody means to flood a room with bots or pictures, and the next click would. */
    gboolean comes_singly = rm_code_is_thing(code) || row->art;
    if (comes_singly && self->last_painting_tool == RM_TOOL_FILL)
        self->last_painting_tool = RM_TOOL_PENCIL;
    rm_toolbox_set_brush(self, (RmBrush){rm_code_colour(code, number), self->brush.facing_down});
}

void rm_toolbox_pick(RmToolbox *self, const RmGrid *grid, RmPoint cell)
{
    if (!rm_grid_contains(grid, cell.x, cell.y))
        return;
    RmBrush brush = {rm_grid_get(grid, cell.x, cell.y), self->brush.facing_down};
    RmCodeId code = rm_meaning_of(brush.colour).code;
    /* Painting these two as they are would change cells far away. */
    if (code == RM_CODE_ROOF_WALL)
        brush.colour = rm_code_colour(RM_CODE_WALL, 0);
    else if (code == RM_CODE_ORDERED_PICTURE)
        brush.colour =
            rm_code_colour(RM_CODE_SWITCHING_PICTURE, rm_picture_number_at(grid, cell.x, cell.y));
    else if (code == RM_CODE_RESPAWN)
        brush.facing_down = rm_respawn_faces_down(grid, cell.x, cell.y);

    /* The area brushes follow whatever was picked in an area. */
    uint8_t area = rm_target_area_at(grid, cell.x, cell.y);
    if (area != RM_NO_AREA)
        self->last_numbers[RM_NUMBER_AREA] = area;
    rm_toolbox_set_brush(self, brush);
}

int rm_toolbox_area(RmToolbox *self)
{
    return self->last_numbers[RM_NUMBER_AREA];
}

void rm_toolbox_set_area(RmToolbox *self, int area)
{
    RmCodeId code = rm_meaning_of(self->brush.colour).code;
    self->last_numbers[RM_NUMBER_AREA] = area;
    if (rm_codes[code].number == RM_NUMBER_AREA)
        self->brush.colour = rm_code_colour(code, area);
    g_signal_emit(self, changed_signal, 0);
}

const RmRegion *rm_toolbox_selection(RmToolbox *self)
{
    return self->selection;
}

void rm_toolbox_select(RmToolbox *self, const RmRegion *region)
{
    if (region == self->selection)
        return;
    rm_region_replace(&self->selection, rm_region_ref(region));
    rm_toolbox_set_floating(self, NULL);
    g_signal_emit(self, changed_signal, 0);
}

RmFloating *rm_toolbox_floating(RmToolbox *self)
{
    return self->floating;
}

void rm_toolbox_set_floating(RmToolbox *self, RmFloating *floating)
{
    rm_floating_ref(floating);
    rm_floating_unref(self->floating);
    self->floating = floating;
}

RmClip *rm_toolbox_clip(RmToolbox *self)
{
    return self->clip;
}

void rm_toolbox_hold_clip(RmToolbox *self, RmClip *clip, gboolean repeat)
{
    rm_clip_ref(clip);
    if (self->clip)
        rm_clip_unref(self->clip);
    else
        self->tool_before_clip = self->tool;
    self->clip = clip;
    self->clip_repeats = repeat;
    rm_toolbox_set_tool(self, RM_TOOL_PASTE);
}

gboolean rm_toolbox_clip_repeats(RmToolbox *self)
{
    return self->clip_repeats;
}

void rm_toolbox_drop_clip(RmToolbox *self)
{
    if (self->clip)
        rm_toolbox_set_tool(self, self->tool_before_clip);
}

void rm_toolbox_tell(RmToolbox *self, const char *notice, const RmRegion *marked)
{
    if (!notice && !self->notice)
        return;
    g_free(self->notice);
    self->notice = g_strdup(notice);
    rm_region_replace(&self->marked, rm_region_ref(marked));
    g_signal_emit(self, notice_signal, 0);
}

const char *rm_toolbox_notice(RmToolbox *self)
{
    return self->notice;
}

const RmRegion *rm_toolbox_marked(RmToolbox *self)
{
    return self->marked;
}
