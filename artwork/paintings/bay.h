/* The wall that a picture hangs on, with its frame and lamp. */
#pragma once

#include "common/canvas.h"

#define BAY_SIZE 256

/* For g_free(). The opening is in pixels, and both sizes are even. */
Canvas *bay_new(int opening_width, int opening_height);
/* Puts the picture in the opening, under the lamp's light and the frame's shadow. */
void bay_hang(Canvas *bay, Canvas *picture);
