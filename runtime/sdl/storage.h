/* A player's options and progress, as files in the user's own data folder. */
#pragma once

#include "shared/shell/shell.h"

/* `game` names the folder. */
void rm_storage_fetch(const char *game, RmRecordKind kind, RmRecord *record);
/* A failure is reported, and leaves the old file whole. */
void rm_storage_store(const char *game, RmRecordKind kind, const RmRecord *record);
