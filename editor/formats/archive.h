/* Writes zip archives in memory, with the same bytes every time. */
#pragma once

#include "editor/formats/support.h"

typedef struct RmArchive RmArchive;

RmArchive *rm_archive_new(void);
/* The contents must last until the archive is finished. */
void rm_archive_add(RmArchive *archive, const char *name, GBytes *contents, gboolean compress);
/* Frees the archive, which must have at least one entry. */
GBytes *rm_archive_finish(RmArchive *archive);
