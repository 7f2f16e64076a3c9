#include "tests/desk.h"

RmDesk desk_with(RmGrid *grid)
{
    g_autoptr(RmProject) project = rm_project_new_empty();
    g_autoptr(RmSheet) sheet = rm_sheet_new("pic256/worldmap.gif", grid);
    g_autoptr(RmDraft) draft = rm_draft_new(project->settings, &sheet);
    return (RmDesk){rm_document_new(project, draft, 0), rm_toolbox_new()};
}

RmDesk desk_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    RmDocument *document = rm_document_open(path, &error);
    g_assert_no_error(error);
    return (RmDesk){document, rm_toolbox_new()};
}

void desk_clear(RmDesk *desk)
{
    g_object_unref(desk->document);
    g_object_unref(desk->toolbox);
}

const RmGrid *grid_of(RmDesk desk)
{
    return rm_document_grid(desk.document);
}

const char *notice_of(RmDesk desk)
{
    const char *notice = rm_toolbox_notice(desk.toolbox);
    return notice ? notice : "";
}

int steps_of(RmDesk desk)
{
    return rm_history_position(rm_document_history(desk.document));
}

const RmAreaSettings *area_of(RmDesk desk, int area)
{
    return &rm_document_level_settings(desk.document)->areas[area];
}

void end_gesture(RmDesk desk, RmGesture *gesture)
{
    rm_gesture_apply(gesture, desk);
    rm_gesture_free(gesture);
}

const RmGrid *drag(RmDesk desk, RmTool tool, int from_x, int from_y, int to_x, int to_y)
{
    RmGesture *gesture =
        rm_gesture_begin(desk, tool, (RmPoint){from_x, from_y}, RM_COMBINE_REPLACE);
    rm_gesture_move(gesture, (RmPoint){to_x, to_y});
    rm_gesture_preview(gesture, rm_grid_bounds(grid_of(desk)));
    end_gesture(desk, gesture);
    return grid_of(desk);
}

const RmGrid *click(RmDesk desk, RmTool tool, int x, int y)
{
    return drag(desk, tool, x, y, x, y);
}

const RmGrid *paint(RmDesk desk, RmCodeId code, int x, int y)
{
    rm_toolbox_choose(desk.toolbox, code);
    return click(desk, RM_TOOL_PENCIL, x, y);
}

void select_cells(RmDesk desk, int from_x, int from_y, int to_x, int to_y)
{
    rm_toolbox_select(desk.toolbox, NULL);
    drag(desk, RM_TOOL_SELECT, from_x, from_y, to_x, to_y);
}

static void keep_result(GObject *source, GAsyncResult *result, void *kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

gboolean save_document(RmDocument *document, const char *path, gboolean overwrite, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;
    rm_document_save(document, path, overwrite, keep_result, (void *)&result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return rm_document_save_finish(document, result, error);
}
