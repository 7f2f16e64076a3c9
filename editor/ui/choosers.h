/* The dialogs that ask for a path. */
#pragma once

#include "editor/model/document.h"

#include <gtk/gtk.h>

typedef enum {
    RM_CHOOSE_MAP,
    RM_CHOOSE_FOLDER,
    RM_CHOOSE_SAVE_PROJECT, /* suggests what the project is now: a folder or a lone map */
    RM_CHOOSE_SAVE_GIF,
    RM_CHOOSE_SAVE_PNG,
} RmChoice;

/* The path is NULL if the designer chose none. */
typedef void (*RmPathChosen)(const char *path, void *data);

void rm_choose_path(GtkWindow *parent, RmChoice choice, RmDocument *document, RmPathChosen chosen,
                    void *data);
