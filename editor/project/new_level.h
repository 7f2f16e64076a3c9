#pragma once

#include "shared/level/grid.h"

/* A bare room with a start and a goal, and space around it to grow. */
RmGrid *rm_new_level(void);
