#include "editor/ui/notice.h"

#include "editor/ui/widgets.h"

enum {
    SECONDS_SHOWN = 5
};

struct _RmNotice {
    AdwBin parent;
    GtkLabel *label;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(RmNotice, rm_notice, ADW_TYPE_BIN)

static void hide(RmNotice *self)
{
    rm_notice_show(self, NULL);
}

/* It stays for as long as the pointer is on it. */
static gboolean expire(void *data)
{
    if (!(gtk_widget_get_state_flags(data) & GTK_STATE_FLAG_PRELIGHT))
        hide(data);
    return G_SOURCE_CONTINUE;
}

void rm_notice_show(RmNotice *self, const char *text)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    if (text) {
        gtk_label_set_text(self->label, text);
        self->timeout = g_timeout_add_seconds(SECONDS_SHOWN, expire, self);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

static gboolean on_key(RmNotice *self, guint key)
{
    if (key == GDK_KEY_Escape)
        hide(self);
    return GDK_EVENT_PROPAGATE;
}

/* Left to itself, an overlay makes room for the text at one letter a line. */
static gboolean fill_overlay(GtkWidget *overlay, GtkWidget *child, GdkRectangle *place)
{
    *place = (GdkRectangle){0, 0, gtk_widget_get_width(overlay), gtk_widget_get_height(overlay)};
    return RM_IS_NOTICE(child);
}

RmNotice *rm_notice_add_to(GtkOverlay *overlay)
{
    RmNotice *self = g_object_new(RM_TYPE_NOTICE, "visible", FALSE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self));
    g_signal_connect(overlay, "get-child-position", G_CALLBACK(fill_overlay), NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(overlay), keys);
    return self;
}

/* It fills the overlay, but only the message takes clicks. */
static gboolean contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&RM_NOTICE(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(rm_notice_parent_class)->dispose(object);
}

static void rm_notice_class_init(RmNoticeClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->contains = contains;
}

static void rm_notice_init(RmNotice *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "hexpand", TRUE,
                               "xalign", 0.0, "margin-start", 6, NULL);
    GtkWidget *close =
        rm_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Dismiss"), NULL);
    g_object_set(close, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(close, "circular");
    /* The name brings the theme's look for a toast. */
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "css-name", "toast", "halign", GTK_ALIGN_CENTER,
                               "valign", GTK_ALIGN_END, NULL);
    gtk_box_append(box, GTK_WIDGET(self->label));
    gtk_box_append(box, rm_on_click(close, G_CALLBACK(hide), self));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}
