/* Whole files in and out. Every error names its file. */
#pragma once

#include "editor/formats/support.h"

/* Refuses what is not an ordinary file, and files over 512 MiB. */
GBytes *rm_file_read(const char *path, GError **error);
/* Through a temporary file and a rename, so that a failure leaves the old file whole. Keeps the
 * file's permissions, follows symbolic links, and respects a read-only file. */
gboolean rm_file_write(const char *path, GBytes *contents, GError **error);

/* Whether both paths lead to one existing file. */
gboolean rm_same_file(const char *a, const char *b);

/* The path of a folder's entry, whatever its letter case; NULL if there is none. */
char *rm_folder_find(const char *folder, const char *name);
/* The names in a folder, sorted; empty if it cannot be read. */
GPtrArray *rm_folder_list(const char *folder);
/* For folders that Raymason made itself. Does not follow symbolic links. */
void rm_folder_remove(const char *folder);

/* The extension is given with its dot, and matches any letter case. */
gboolean rm_path_has_extension(const char *path, const char *extension);
/* The path with another extension. */
char *rm_path_with_extension(const char *path, const char *extension);
