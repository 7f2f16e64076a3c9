/* Converted pictures, kept in the user's cache folder. An entry that is missing or damaged, or
 * cannot be written, only costs time. Any number of threads and programs may use it at once. */
#pragma once

#include "editor/project/convert.h"

/* The key is text that changes whenever the result would. */
gboolean rm_art_cache_get(const char *key, RmConverted *converted);
void rm_art_cache_put(const char *key, const RmConverted *converted);
/* Drops the entries that have not been used for a month. */
void rm_art_cache_prune(void);
