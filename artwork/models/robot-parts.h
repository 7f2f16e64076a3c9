/* The pieces of the clockwork bellhop. Limbs are built for the viewer's right, and mirrored. */
#pragma once

#include "model.h"

#include <stdbool.h>

void robot_head(Place head, bool damaged);
/* From the waist up. `clockwork` is how far the works have turned, in degrees. */
void robot_torso(Place waist, bool damaged, float clockwork);
/* `lift` is from 0, standing, to 1, at the top of a stride. `crouch` bends the knee. */
void robot_leg(Place hip, float lift, float crouch);
/* `swing` is from -1, back, to 1, forward. */
void robot_free_arm(Place shoulder, float swing);
void robot_cannon_arm(Place shoulder, float swing);
