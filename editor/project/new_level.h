#pragma once

#include "shared/level/grid.h"

/* A small walled level that can be played at once, with room around it to grow. */
RmGrid *rm_new_level(void);
