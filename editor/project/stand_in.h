/* Plain art for the slots that a project leaves empty. */
#pragma once

#include "editor/formats/image.h"

/* Raise this whenever a drawing changes: it is part of the cache key. */
#define RM_STAND_IN_VERSION 1

RmImage *rm_stand_in_draw(RmSlot slot);
