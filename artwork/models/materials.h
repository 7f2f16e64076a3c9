/* What things are made of. */
#pragma once

#include "common/vec.h"

typedef enum {
    PLAIN,
    TARNISH,
    GRAIN,
    VEINS,
    MOTTLE,
    NAP,   /* the second colour shows at grazing angles */
    LIT,   /* shines, in the second colour towards its outline */
    COALS, /* shines in patches */
} Pattern;

typedef struct {
    uint32_t colour, second;
    Pattern pattern;
    float roughness, metal, glow;
} Material;

/* A material at one point. */
typedef struct {
    Vec colour, glow;
    float roughness, metal;
} Finish;

/* `soot` is from 0 to 1, and `head_on` is the cosine of the angle of view. */
Finish material_finish(const Material *material, Vec point, float head_on, float soot);

extern const Material brass, old_brass, copper, steel, gunmetal, onyx, rubber;
extern const Material oxblood_enamel, teal_enamel, cream_enamel, red_lacquer, bottle_glass, crystal;
extern const Material walnut, pine, bark, marble, limestone, soil;
extern const Material linen, kid_leather, glove_leather, teal_velvet, rose_velvet, oxblood_velvet;
extern const Material dark_leaf, leaf, young_leaf, lily_petal, rose_petal, blossom, pastry;
extern const Material green_eye, amber_lamp, opal_lamp, aqua_lamp, coals;
