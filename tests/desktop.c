#include "tests/desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>

static GSubprocess *server;
static Display *display;

void desktop_start(void)
{
    server = program_start(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
        ARGS("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"));
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    g_assert_nonnull(number);
    g_autofree char *name = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", name, TRUE);
    display = XOpenDisplay(name);
    g_assert_nonnull(display);
}

void desktop_stop(void)
{
    XCloseDisplay(display);
    g_subprocess_send_signal(server, SIGTERM);
    g_subprocess_wait(server, NULL, NULL);
    g_clear_object(&server);
}

void xdotool(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *commands = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = g_strconcat("xdotool ", commands, NULL);
    g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
    g_free(program_output((const char *const *)arguments));
}

WindowId desktop_find(const char *title)
{
    g_auto(Outcome) outcome =
        program_run(ARGS("xdotool", "search", "--onlyvisible", "--name", "--class", title));
    return g_ascii_strtoull(outcome.out, NULL, 10);
}

WindowId desktop_focus(const char *title)
{
    WindowId window = 0;
    g_test_message("waiting for a window titled %s", title);
    WAIT_UNTIL((window = desktop_find(title)) != 0);
    xdotool("windowfocus %lu", window);
    return window;
}

WindowId desktop_screen(void)
{
    return DefaultRootWindow(display);
}

RmImage *desktop_capture(WindowId window)
{
    XWindowAttributes shape;
    g_assert_true(XGetWindowAttributes(display, window, &shape));
    XImage *shot = XGetImage(display, window, 0, 0, shape.width, shape.height, AllPlanes, ZPixmap);
    RmImage *image = rm_image_new(shape.width, shape.height);
    for (int y = 0; y < shape.height; y++)
        memcpy(rm_image_row(image, y), shot->data + y * shot->bytes_per_line, shape.width * 4);
    XDestroyImage(shot);
    return image;
}

RmRect desktop_locate(WindowId window, RmColour colour, int tolerance)
{
    g_autoptr(RmImage) image = desktop_capture(window);
    RmRect box = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (test_colour_distance(rm_image_row(image, y)[x], colour) <= tolerance)
                box = rm_rect_union(box, (RmRect){x, y, 1, 1});
    return box;
}
