#include "tests/editor_rig.h"

#include "editor/formats/map_file.h"

void write_demo(void)
{
    g_autoptr(RmGrid) grid =
        MAP("?#########", "#...G....#", "#........#", "#........#", "#........#", "#........#",
            "#........#", "#...S....#", "#........#", "#########?");
    test_write_map(MAP_PATH, grid);
    test_write_picture("demo/rawpic/wallabs00.png", PICTURE_COLOUR);
}

gboolean find_map(Editor *editor)
{
    editor->map = desktop_locate(editor->window, CORNER, 0);
    return editor->map.width > 100 && abs(editor->map.width - editor->map.height) < 3;
}

Editor open_editor(const char *folder, const char *title)
{
    Editor editor = {program_start(G_SUBPROCESS_FLAGS_NONE, ARGS(EDITOR, folder))};
    editor.window = desktop_focus(title);
    xdotool("key ctrl+r");
    WAIT_UNTIL(find_map(&editor));
    return editor;
}

Editor open_demo(void)
{
    write_demo();
    desktop_start();
    return open_editor("demo", CLEAN);
}

void assert_quits(GSubprocess *process)
{
    g_autoptr(GError) error = NULL;
    WAIT_UNTIL(!g_subprocess_get_identifier(process));
    g_subprocess_wait_check(process, NULL, &error);
    g_assert_no_error(error);
    g_object_unref(process);
    g_autoptr(GPtrArray) left_behind = rm_folder_list("tmp");
    g_assert_cmpuint(left_behind->len, ==, 0);
    desktop_stop();
}

static RmPoint middle_of(const Editor *editor, int x, int y)
{
    const RmRect *map = &editor->map;
    return (RmPoint){map->x + (2 * x + 1) * map->width / (2 * MAP_SIZE),
                     map->y + (2 * y + 1) * map->height / (2 * MAP_SIZE)};
}

RmColour colour_shown(const Editor *editor, int x, int y)
{
    g_autoptr(RmImage) image = desktop_capture(editor->window);
    RmPoint at = middle_of(editor, x, y);
    return rm_image_row(image, at.y)[at.x];
}

void point_at(const Editor *editor, int x, int y)
{
    RmPoint at = middle_of(editor, x, y);
    xdotool("mousemove --window %lu %d %d", editor->window, at.x, at.y);
}

void drag_pointer(const Editor *editor, int button, RmPoint from, RmPoint to)
{
    point_at(editor, from.x, from.y);
    xdotool("mousedown %d", button);
    point_at(editor, to.x, to.y);
    xdotool("mouseup %d", button);
}

RmGrid *save(void)
{
    desktop_focus(MODIFIED);
    xdotool("key ctrl+s");
    desktop_focus(CLEAN);
    return rm_map_read(MAP_PATH, NULL);
}
