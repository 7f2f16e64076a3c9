/* A passing message over the bottom of a widget. The next one takes its place.
 *
 * It stands in for AdwToastOverlay, which in libadwaita 1.2 crashes if a toast is dismissed while
 * it is still sliding in. */
#pragma once

#include <adwaita.h>

#define RM_TYPE_NOTICE rm_notice_get_type()
G_DECLARE_FINAL_TYPE(RmNotice, rm_notice, RM, NOTICE, AdwBin)

/* The overlay owns it. */
RmNotice *rm_notice_add_to(GtkOverlay *overlay);
/* The text is plain. NULL hides the notice. */
void rm_notice_show(RmNotice *self, const char *text);
