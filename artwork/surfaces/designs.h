#pragma once

#include "spot.h"

Design facade_wall, lobby_wall, suite_wall, boiler_wall, ballroom_wall;
/* Goes over any of the walls, and leaves their left and right edges alone. */
Design rocket_damage;

Design marble_floor, flagstone_floor, compass_floor;
Design corridor_ceiling, room_ceiling;
Design stand_in;
