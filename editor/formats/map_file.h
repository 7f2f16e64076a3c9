/* A map as an image file: one pixel a cell, and every colour kept exactly. */
#pragma once

#include "editor/formats/support.h"

/* Of the files that maps are read from, in order of preference. NULL ends it. */
extern const char *const rm_map_extensions[];

RmGrid *rm_map_read(const char *path, GError **error);
/* As GIF or PNG, by the extension. Fails with RM_ERROR_NEEDS_FORMAT for any other, and for a GIF
 * of too many colours. */
GBytes *rm_map_encode(const RmGrid *grid, const char *path, GError **error);
gboolean rm_map_write(const RmGrid *grid, const char *path, GError **error);
/* ".gif" if the map fits in one, else ".png". */
const char *rm_map_best_extension(const RmGrid *grid);
