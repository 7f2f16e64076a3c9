#include "editor/tools/stroke.h"

#include "editor/model/cells.h"
#include "editor/tools/placing.h"
#include "editor/tools/repair.h"

struct RmStroke {
    RmDocument *document;
    RmToolbox *toolbox;
    RmTool tool;
    RmBrush brush;
    RmPoint at;
    const char *refusal;
};

static void mark(RmStroke *stroke)
{
    RmGrid *draft = rm_document_draft(stroke->document);
    const RmGrid *before = rm_document_settled_grid(stroke->document);
    int x = stroke->at.x;
    int y = stroke->at.y;
    if (!rm_grid_contains(draft, x, y))
        return;
    if (stroke->tool == RM_TOOL_PENCIL) {
        rm_grid_set(draft, x, y, stroke->brush.colour);
        return;
    }
    /* The eraser looks at the map as it was, so that going over a cell twice is going over it once.
     */
    rm_grid_set(draft, x, y, rm_floor_beneath(before, x, y));
}

/* Steps across edges, never corners, so that a sloping wall has no gaps to see through. */
static void mark_line_to(RmStroke *stroke, RmPoint to)
{
    gint64 across = ABS(to.x - stroke->at.x);
    gint64 down = ABS(to.y - stroke->at.y);
    for (gint64 gone_across = 0, gone_down = 0; gone_across < across || gone_down < down;) {
        if ((2 * gone_across + 1) * down <= (2 * gone_down + 1) * across) {
            stroke->at.x += to.x > stroke->at.x ? 1 : -1;
            gone_across++;
        } else {
            stroke->at.y += to.y > stroke->at.y ? 1 : -1;
            gone_down++;
        }
        mark(stroke);
    }
}

static void apply(RmStroke *stroke, RmPoint to)
{
    RmDocument *document = stroke->document;
    if (stroke->tool == RM_TOOL_PICKER) {
        rm_toolbox_pick(stroke->toolbox, rm_document_grid(document), to);
    } else if (stroke->tool == RM_TOOL_PENCIL && rm_brush_is_placed(stroke->brush)) {
        rm_document_reset_draft(document);
        stroke->refusal = rm_place(rm_document_draft(document), stroke->brush, to);
        if (stroke->refusal)
            rm_document_reset_draft(document);
    } else {
        mark(stroke);
        mark_line_to(stroke, to);
    }
    stroke->at = to;
    rm_document_show_draft(document);
}

RmStroke *rm_stroke_begin(RmDocument *document, RmToolbox *toolbox, RmTool tool, RmPoint at)
{
    RmStroke *stroke = g_new(RmStroke, 1);
    *stroke = (RmStroke){
        g_object_ref(document), g_object_ref(toolbox), tool, rm_toolbox_brush(toolbox), at, NULL};
    rm_document_begin_edit(document);
    apply(stroke, at);
    return stroke;
}

void rm_stroke_move(RmStroke *stroke, RmPoint to)
{
    if (to.x != stroke->at.x || to.y != stroke->at.y)
        apply(stroke, to);
}

static const char *hint_for(const RmStroke *stroke, RmRepairs repairs)
{
    if (repairs.lights_moved)
        return _("The area stays dark: its marker has moved aside. Erase the marker to light it");
    const RmGrid *grid = rm_document_grid(stroke->document);
    if (stroke->refusal || !rm_grid_contains(grid, stroke->at.x, stroke->at.y))
        return stroke->refusal;
    if (stroke->tool == RM_TOOL_PENCIL && !rm_takes_effect_at(grid, stroke->at.x, stroke->at.y))
        return _("This does nothing until it has area floor beside it");
    if (stroke->tool == RM_TOOL_ERASER &&
        rm_grid_equal(grid, rm_document_settled_grid(stroke->document)))
        return _("There is only floor here. To change it, paint another floor over it");
    return NULL;
}

static void finish(RmStroke *stroke)
{
    const RmCode *code = &rm_codes[rm_meaning_of(stroke->brush.colour).code];
    rm_document_end_edit(
        stroke->document,
        _(stroke->tool == RM_TOOL_PENCIL ? code->name : rm_tools[stroke->tool].name));
    g_object_unref(stroke->document);
    g_object_unref(stroke->toolbox);
    g_free(stroke);
}

char *rm_stroke_end(RmStroke *stroke)
{
    RmRepairs repairs = rm_repair_meaning(rm_document_draft(stroke->document),
                                          rm_document_settled_grid(stroke->document),
                                          stroke->tool == RM_TOOL_ERASER);
    int unroofed = repairs.roofs_changed;
    char *notice =
        unroofed
            ? g_strdup_printf(
                  ngettext("The roof changed over %d cell: it can only begin or end at a wall",
                           "The roof changed over %d cells: it can only begin or end at a wall",
                           unroofed),
                  unroofed)
            : g_strdup(hint_for(stroke, repairs));
    finish(stroke);
    return notice;
}

void rm_stroke_cancel(RmStroke *stroke)
{
    rm_document_reset_draft(stroke->document);
    finish(stroke);
}
