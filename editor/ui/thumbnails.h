/* Small pictures of a project's walls, as the game would show them. Emits "changed". */
#pragma once

#include "editor/formats/support.h"

#include <gtk/gtk.h>

#define RM_TYPE_THUMBNAILS rm_thumbnails_get_type()
G_DECLARE_FINAL_TYPE(RmThumbnails, rm_thumbnails, RM, THUMBNAILS, GObject)

RmThumbnails *rm_thumbnails_new(void);
/* On another thread, once the window is idle. The folder may be NULL. */
void rm_thumbnails_load(RmThumbnails *self, const char *folder);
/* Of a wall or a picture. NULL until it is loaded. */
GdkPaintable *rm_thumbnails_get(RmThumbnails *self, RmSlot slot);
