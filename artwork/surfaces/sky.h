/* The pictures that are light rather than relief. */
#pragma once

#include "common/canvas.h"

Canvas *dusk_sky(void);
Canvas *ceiling_mottle(void);
