/* A plain player for tests. It hunts every bot that it can walk to, and then goes to the goal,
 * with no means but the input record. */
#pragma once

#include "tests/playing.h"

RmInput champion_input(const RmGame *game);
