/* Named clips, kept in the user's data folder for every project. */
#pragma once

#include "editor/tools/clip.h"

/* Their names, sorted. */
GPtrArray *rm_stamps_list(void);
/* Fails if the name is taken. */
gboolean rm_stamp_save(const char *name, const RmClip *clip, GError **error);
RmClip *rm_stamp_load(const char *name, GError **error);
gboolean rm_stamp_delete(const char *name, GError **error);
