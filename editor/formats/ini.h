/* INI text as people type it, with line numbers, and changes that leave every other byte alone. */
#pragma once

#include "editor/formats/support.h"

/* Names are in lower case, with single spaces between the words and numbers of a section's, and
 * underscores between those of a key. */
typedef struct {
    int line; /* from 1 */
    char *section;
    char *key;   /* NULL on a section's own line */
    char *value; /* without its quotes or comment */
    /* In the text. On a section's own line, the value is its name. */
    gsize line_start, value_start, value_end, line_end;
} RmIniEntry;

/* An array of RmIniEntry. An error's message begins with the line. */
GArray *rm_ini_parse(GBytes *text, GError **error);
/* The text with one value set, added or, for NULL, removed. The names are as rm_ini_parse() gives
 * them. */
GBytes *rm_ini_with(GBytes *text, const char *section, const char *key, const char *value,
                    GError **error);
/* Gives a section's new name, which may be the same, or NULL to remove it with its keys. */
typedef char *(*RmIniRenamer)(const char *section, const void *data);
/* The text must be one that parses. */
GBytes *rm_ini_rename_sections(GBytes *text, RmIniRenamer rename, const void *data);

/* Returns FALSE. */
gboolean rm_ini_blame_line(GError **error, int line);
