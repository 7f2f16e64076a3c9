/* The editor's window. It joins a document and a toolbox to the widgets that show them.
 *
 * Emits "refresh" once for many changes to the document, the toolbox, the findings or the
 * thumbnails. Its parts follow that. */
#pragma once

#include "editor/ui/map/canvas.h"

#define RM_APPLICATION_ID "org.raymason.Editor"

#define RM_TYPE_WINDOW rm_window_get_type()
G_DECLARE_FINAL_TYPE(RmWindow, rm_window, RM, WINDOW, AdwApplicationWindow)

/* With an empty game in it. */
RmWindow *rm_window_new(GtkApplication *application);

RmCanvas *rm_window_canvas(RmWindow *self);
RmChecker *rm_window_checker(RmWindow *self);
/* For reading. */
RmDesk rm_window_view(RmWindow *self);
/* For doing: ends any gesture first, so that what is changed, saved or played is what is seen. */
RmDesk rm_window_desk(RmWindow *self);
/* For an edit whose cost may grow with the map. */
void rm_window_work(RmWindow *self, RmJob job);
void rm_window_set_document(RmWindow *self, RmDocument *document);

/* NULL until it is loaded. */
GdkPaintable *rm_window_thumbnail(RmWindow *self, RmSlot slot);
/* Shows the side panel at "areas", "checks" or "history". */
void rm_window_show_page(RmWindow *self, const char *name);

/* While another document loads, this one cannot be edited. */
void rm_window_set_loading(RmWindow *self, gboolean loading);
/* Shows a spinner until each TRUE has had its FALSE. */
void rm_window_set_busy(RmWindow *self, gboolean busy);
/* A passing message, and one that must be answered. All text is plain. */
void rm_window_notify(RmWindow *self, const char *text);
AdwMessageDialog *rm_window_alert(RmWindow *self, const char *heading, const char *body);
