#include "editor/ui/clipboard.h"

#include "editor/tools/selection.h"

#define MIME_TYPE "application/x-raymason-clip"

static void copy(RmDesk desk, RmJob *job)
{
    g_autoptr(RmClip) clip = rm_selection_copy(desk);
    gboolean cuts = job->numbers[0];
    g_bytes_unref(job->data);
    job->data =
        clip && (!cuts || rm_selection_delete(desk, _("Cut"))) ? rm_clip_encode(clip) : NULL;
}

static void offer(void *window, RmJob *job)
{
    g_autoptr(GdkContentProvider) content =
        job->data ? gdk_content_provider_new_for_bytes(MIME_TYPE, job->data) : NULL;
    if (content)
        gdk_clipboard_set_content(gtk_widget_get_clipboard(window), content);
}

void rm_clipboard_copy(RmWindow *window)
{
    rm_window_work(window,
                   (RmJob){copy, {FALSE}, NULL, (GDestroyNotify)g_bytes_unref, offer, window});
}

void rm_clipboard_cut(RmWindow *window)
{
    rm_window_work(window,
                   (RmJob){copy, {TRUE}, NULL, (GDestroyNotify)g_bytes_unref, offer, window});
}

static void take_up(RmDesk desk, RmJob *job)
{
    g_autoptr(RmClip) clip = job->data ? rm_clip_decode(job->data) : NULL;
    if (clip)
        rm_take_up_clip(desk, clip, FALSE);
    else
        rm_toolbox_tell(desk.toolbox, _("The clipboard holds no part of a map"), NULL);
}

/* Takes the window's reference. The bytes are NULL if none came. */
static void finish(RmWindow *window, GBytes *bytes)
{
    if (gtk_window_get_application(GTK_WINDOW(window))) {
        gtk_widget_grab_focus(GTK_WIDGET(rm_window_canvas(window)));
        rm_window_work(window, (RmJob){take_up, .data = bytes ? g_bytes_ref(bytes) : NULL,
                                       (GDestroyNotify)g_bytes_unref});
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
