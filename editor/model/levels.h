/* Changes to the list of levels, and to single settings. Each is one undo step. */
#pragma once

#include "editor/model/document.h"

/* These two put the new level after the one in hand, and take it up. */
gboolean rm_level_add(RmDocument *document, GError **error);
gboolean rm_level_duplicate(RmDocument *document, GError **error);
/* The map's file stays where it is. */
gboolean rm_level_remove(RmDocument *document, int level, GError **error);
/* The level in hand goes earlier (-1) or later (1). */
gboolean rm_level_move(RmDocument *document, int by, GError **error);

/* A NULL value puts back the usual one. Changes under one name join into one step. */
gboolean rm_document_set(RmDocument *document, const char *step_name, const char *section,
                         const char *key, const char *value, GError **error);
