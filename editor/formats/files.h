/* Whole files in and out. Every error names its file. */
#pragma once

#include "editor/formats/support.h"

/* Refuses what is not an ordinary file, and files over 512 MiB. */
GBytes *rm_file_read(const char *path, GError **error);
/* Through a temporary file and a rename, so that a failure leaves the old file whole. Keeps the
 * file's permissions, follows symbolic links, and respects a read-only file. */
gboolean rm_file_write(const char *path, GBytes *contents, GError **error);
/* What that would refuse before it wrote anything. */
gboolean rm_file_check_writable(const char *path, GError **error);

/* Whether both paths lead to one existing file. */
gboolean rm_same_file(const char *a, const char *b);

/* The path of a folder's entry, whatever its letter case; NULL if there is none. */
char *rm_folder_find(const char *folder, const char *name);
/* The same for a path of several parts, which is given even if nothing is there. */
char *rm_folder_resolve(const char *folder, const char *relative);
/* The names in a folder, sorted; empty if it cannot be read. */
GPtrArray *rm_folder_list(const char *folder);
/* For folders that Raymason made itself. Does not follow symbolic links. */
void rm_folder_remove(const char *folder);

/* The entries of a folder's subfolder, for finding many whatever their letter case. */
typedef GHashTable RmFolderIndex;
RmFolderIndex *rm_folder_index_new(const char *folder, const char *subfolder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmFolderIndex, g_hash_table_unref)
/* The path of the stem with the first of the extensions that is there; NULL if none is. */
const char *rm_folder_index_find(RmFolderIndex *index, const char *stem,
                                 const char *const *extensions);

/* What the last part of a path finally leads to. */
char *rm_path_follow_links(const char *path);
/* The extension is given with its dot, and matches any letter case. */
gboolean rm_path_has_extension(const char *path, const char *extension);
/* The path with another extension. */
char *rm_path_with_extension(const char *path, const char *extension);
