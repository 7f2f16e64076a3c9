/* Turns what happens in a game into what is heard. */
#pragma once

#include "shared/audio/mixer.h"
#include "shared/game/campaign.h"

/* Call after each tick. The random numbers are apart from the game's, which they never affect. */
void rm_soundtrack_follow(RmMixer *mixer, const RmGame *game, const RmLevelPlan *plan,
                          RmRandom *random);
/* Ends every loop but the music, for when the game is not running. */
void rm_soundtrack_rest(RmMixer *mixer);
