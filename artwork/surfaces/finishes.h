/* What the hotel is made of. Every finish tiles both ways. */
#pragma once

#include "spot.h"

/* Stone, in stone.c */
Finish cream_marble, matched_marble, honey_marble, green_marble, sage_marble, black_marble;
Finish sandstone, paving, plaster, mortar, rubble, red_brick, grey_brick, moss;

/* The rest, in finishes.c */
Finish brass, gilt, copper, iron;
Finish walnut_upright, walnut_level, walnut_burr;
Finish teal_paper, teal_enamel, oxblood_lacquer, oxblood_velvet, white_enamel, blank_card;
/* For these two the spot's tone is how brightly they shine. */
Finish lit_glass, embers;
