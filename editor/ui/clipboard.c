#include "editor/ui/clipboard.h"

#include "editor/tools/selection.h"

#define MIME_TYPE "application/x-raymason-clip"

static void offer(RmWindow *window, const RmClip *clip)
{
    g_autoptr(GBytes) bytes = rm_clip_encode(clip);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(MIME_TYPE, bytes);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
}

void rm_clipboard_copy(RmWindow *window)
{
    g_autoptr(RmClip) clip = rm_selection_copy(rm_window_desk(window));
    if (clip)
        offer(window, clip);
}

void rm_clipboard_cut(RmWindow *window)
{
    RmDesk desk = rm_window_desk(window);
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    if (clip && rm_selection_delete(desk, _("Cut")))
        offer(window, clip);
}

/* Takes the window's reference. The bytes are NULL if none came. */
static void finish(RmWindow *window, GBytes *bytes)
{
    g_autoptr(RmClip) clip = bytes ? rm_clip_decode(bytes) : NULL;
    gboolean is_open = gtk_window_get_application(GTK_WINDOW(window)) != NULL;
    if (is_open && clip) {
        rm_take_up_clip(rm_window_desk(window), clip, FALSE);
        gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(window)));
    } else if (is_open) {
        rm_window_notify(window, _("The clipboard holds no part of a map"));
    }
    g_object_unref(window);
}

static void on_received(GObject *source, GAsyncResult *result, void *window)
{
    gboolean ok = g_output_stream_splice_finish(G_OUTPUT_STREAM(source), result, NULL) >= 0;
    g_autoptr(GBytes) bytes =
        ok ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(source)) : NULL;
    finish(window, bytes);
}

static void on_opened(GObject *source, GAsyncResult *result, void *window)
{
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(source), result, NULL, NULL);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    if (stream)
        g_output_stream_splice_async(memory, stream,
                                     G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE |
                                         G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                     G_PRIORITY_DEFAULT, NULL, on_received, window);
    else
        finish(window, NULL);
}

void rm_clipboard_paste(RmWindow *window)
{
    gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                             (const char *[]){MIME_TYPE, NULL}, G_PRIORITY_DEFAULT, NULL, on_opened,
                             g_object_ref(window));
}
