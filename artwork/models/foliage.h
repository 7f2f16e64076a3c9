/* Masses of leaves. */
#pragma once

#include "model.h"

/* Leaves over a dark heart. `squareness` is 2 for an egg, and more for a clipped block. */
void foliage(Place middle, Vec radii, float squareness, int leaves, float size, uint32_t *seed);
