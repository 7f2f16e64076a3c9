/* What builds have worked out, kept in the user's cache folder. An entry that is missing or
 * damaged, or cannot be written, only costs time. Any number of threads and programs may use it at
 * once. */
#pragma once

#include "editor/formats/support.h"

/* Raise this whenever the same key would give other bytes: it empties the cache. */
#define RM_CACHE_VERSION 2

/* The key is text that changes whenever the result would. NULL if there is no entry. */
GBytes *rm_cache_get(const char *key);
void rm_cache_put(const char *key, GBytes *contents);
/* A key for what is made from a file, for a purpose. */
char *rm_cache_key_of_file(const char *purpose, const char *path);
/* If this program has added anything, drops the entries that have not been used for a month. */
void rm_cache_prune(void);
