/* INI text as people type it, with line numbers, and changes that leave every other byte alone. */
#pragma once

#include "editor/formats/support.h"

/* Names are in lower case, with single spaces between the words and numbers of a section's, and
 * underscores between those of a key. */
typedef struct {
    int line; /* from 1 */
    char *section;
    char *key;                              /* NULL on a section's own line */
    char *value;                            /* without its quotes or comment */
    gsize value_start, value_end, line_end; /* in the text */
} RmIniEntry;

/* An array of RmIniEntry. An error's message begins with the line. */
GArray *rm_ini_parse(GBytes *text, GError **error);
/* The text with one value set or added. The names are as rm_ini_parse() gives them. */
GBytes *rm_ini_with(GBytes *text, const char *section, const char *key, const char *value,
                    GError **error);

/* Returns FALSE. */
gboolean rm_ini_blame_line(GError **error, int line);
