/* The editor's window. It joins a document and a toolbox to the widgets that show them. */
#pragma once

#include "editor/ui/map/canvas.h"

#define RM_APPLICATION_ID "org.raymason.Editor"

#define RM_TYPE_WINDOW rm_window_get_type()
G_DECLARE_FINAL_TYPE(RmWindow, rm_window, RM, WINDOW, AdwApplicationWindow)

/* With an empty game in it. */
RmWindow *rm_window_new(GtkApplication *application);

RmCanvas *rm_window_canvas(RmWindow *self);
RmToolbox *rm_window_toolbox(RmWindow *self);
/* Ends any stroke first, so that what is saved or played is what the designer sees. */
RmDocument *rm_window_document(RmWindow *self);
/* Takes the overview. */
void rm_window_set_document(RmWindow *self, RmDocument *document, RmOverview *overview);

/* While another document loads, this one cannot be edited. */
void rm_window_set_loading(RmWindow *self, gboolean loading);
/* Shows a spinner until each TRUE has had its FALSE. */
void rm_window_set_busy(RmWindow *self, gboolean busy);
/* A passing message, and one that must be answered. All text is plain. */
void rm_window_notify(RmWindow *self, const char *text);
AdwMessageDialog *rm_window_alert(RmWindow *self, const char *heading, const char *body);
