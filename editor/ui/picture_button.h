/* A button that shows one of a run of wall slots, and offers the others as thumbnails. */
#pragma once

#include "editor/ui/window.h"

typedef struct {
    RmSlot first; /* of number 0 */
    int step;     /* from one number's slot to the next */
    int least, count;
    RmSlot after; /* number 0 of a second picture to show beside each; or RM_SLOT_NONE */
} RmPictureRun;

typedef void (*RmPictureChosen)(RmWindow *window, int number);

GtkWidget *rm_picture_button_new(RmWindow *window, const char *name, RmPictureChosen chosen);
void rm_picture_button_show(GtkWidget *button, RmPictureRun run, int number);
