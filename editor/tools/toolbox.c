#include "editor/tools/toolbox.h"

#include "editor/model/cells.h"

const RmToolInfo rm_tools[RM_TOOL_COUNT] = {
    [RM_TOOL_PENCIL] = {N_("Pencil"), N_("Paints with the chosen brush"), "pencil", "b"},
    [RM_TOOL_ERASER] =
        {N_("Eraser"),
         N_("Leaves the floor that lies around. The right button erases with any tool"), "eraser",
         "e"},
    [RM_TOOL_PICKER] = {N_("Picker"),
                        N_("Takes the brush from a cell. Ctrl+click picks with any tool"), "picker",
                        "i"},
};

struct _RmToolbox {
    GObject parent;
    RmTool tool;
    RmBrush brush;
    int last_numbers[RM_NUMBER_PICTURE + 1];
};

G_DEFINE_FINAL_TYPE(RmToolbox, rm_toolbox, G_TYPE_OBJECT)

static guint changed_signal;

static void rm_toolbox_class_init(RmToolboxClass *klass)
{
    changed_signal = g_signal_new("changed", RM_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rm_toolbox_init(RmToolbox *self)
{
    self->brush.colour = rm_code_colour(RM_CODE_WALL, 0);
}

RmToolbox *rm_toolbox_new(void)
{
    return g_object_new(RM_TYPE_TOOLBOX, NULL);
}

RmTool rm_toolbox_tool(RmToolbox *self)
{
    return self->tool;
}

void rm_toolbox_set_tool(RmToolbox *self, RmTool tool)
{
    self->tool = tool;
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
    rm_toolbox_set_tool(self, RM_TOOL_PENCIL);
}

void rm_toolbox_choose(RmToolbox *self, RmCodeId code)
{
    const RmCode *row = &rm_codes[code];
    int number = row->number ? MAX(self->last_numbers[row->number], row->first_number) : 0;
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

gboolean rm_toolbox_choose_new_area(RmToolbox *self, const RmGrid *grid)
{
    for (int area = 0; area < RM_AREAS; area++)
        if (!rm_area_is_used(grid, area)) {
            self->last_numbers[RM_NUMBER_AREA] = area;
            rm_toolbox_choose(self, RM_CODE_AREA_FLOOR);
            return TRUE;
        }
    return FALSE;
}
