/* A compiled level as it is kept in a built game. Only the runtime of the same build reads it. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/level/level.h"

RmBytes rm_level_encode(const RmLevel *level);
/* On failure returns NULL and an untranslated cause. */
RmLevel *rm_level_decode(const uint8_t *data, size_t size, const char **cause);
