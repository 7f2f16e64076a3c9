#include "materials.h"

#include "common/noise.h"
#include "common/palette.h"

const Material brass = {0xF0C878, 0xC09548, TARNISH, 0.12F, 1};
const Material old_brass = {BRASS, 0x7C5A26, TARNISH, 0.3F, 1};
const Material copper = {0xE58E5C, COPPER, TARNISH, 0.22F, 1};
const Material steel = {0xC9CCD4, 0x8B8E98, TARNISH, 0.14F, 1};
const Material gunmetal = {0x687080, GUNMETAL, TARNISH, 0.22F, 0.9F};
const Material onyx = {ONYX, ONYX, PLAIN, 0.08F};
const Material rubber = {0x17130F, 0, PLAIN, 1};

const Material oxblood_enamel = {0x961C24, 0x70171D, TARNISH, 0.12F};
const Material teal_enamel = {0x1A666A, 0x184C50, TARNISH, 0.1F};
const Material cream_enamel = {CREAM, 0xCBB994, TARNISH, 0.15F};
const Material red_lacquer = {0xA5281E, 0, PLAIN, 0.08F};
const Material bottle_glass = {0x16482A, 0, PLAIN, 0.03F, 0.3F};
const Material crystal = {0xDDEBEE, 0, PLAIN, 0.04F, 0.65F};

const Material walnut = {0x7C4622, 0x3E2212, GRAIN, 0.2F};
const Material pine = {0xC99E66, 0x9C7040, GRAIN, 0.8F};
const Material bark = {0x8A6646, 0x3C2818, MOTTLE, 1};
const Material marble = {CREAM, 0x9A8C78, VEINS, 0.12F};
const Material limestone = {0xD9CBAE, 0xB5A586, MOTTLE, 0.9F};
const Material soil = {0x4C6428, 0x2A2414, MOTTLE, 1};

const Material linen = {0xF2EADA, 0, PLAIN, 1};
const Material kid_leather = {0xE6DAC2, 0xD2C2A4, TARNISH, 0.6F};
const Material glove_leather = {0x3A2C2A, 0x201818, MOTTLE, 0.42F};
const Material teal_velvet = {0x14585E, 0x58C0BA, NAP, 1};
const Material rose_velvet = {0xB04E48, 0xF5AE9A, NAP, 1};
const Material oxblood_velvet = {OXBLOOD, 0xD8585A, NAP, 1};

const Material dark_leaf = {0x24522A, 0, PLAIN, 0.6F};
const Material leaf = {0x467E32, 0, PLAIN, 0.45F};
const Material young_leaf = {0x7FA83E, 0, PLAIN, 0.45F};
const Material lily_petal = {0xFFF6E4, 0, PLAIN, 1, 0, 0.12F};
const Material rose_petal = {0xC81E34, 0xF05060, NAP, 1};
const Material blossom = {DUSK_ROSE, 0xFFC8B8, NAP, 1};
const Material pastry = {0xD08A38, 0x8E4A1C, MOTTLE, 0.7F};

/* The game lets a pixel glow only while its red and blue are under half of its green. */
const Material green_eye = {0x48FF3C, 0x009A14, LIT, 1, 0, 2.2F};
const Material amber_lamp = {AMBER, 0xE05A10, LIT, 1, 0, 2.2F};
const Material opal_lamp = {0xFFE6B4, 0xE88E38, LIT, 1, 0, 2.2F};
const Material aqua_lamp = {0x8CF0E4, 0x1F9C9F, LIT, 1, 0, 1.5F};
const Material coals = {0xFF7018, 0x200400, COALS, 1, 0, 4};

/* How much of the second colour shows. */
static float pattern_share(Pattern pattern, Vec point, float head_on)
{
    switch (pattern) {
    case TARNISH: {
        float scratches = noise_solid(multiply(point, vec(0.5F, 7, 0.5F)));
        return smoothstep(0.42F, 0.85F, fractal_solid(scale(point, 0.4F), 3) + 0.1F * scratches);
    }
    case GRAIN: {
        float rings = 9 * fractal_solid(multiply(point, vec(0.45F, 0.05F, 0.45F)), 3);
        return rings - floorf(rings);
    }
    case VEINS:
        return 0.7F * smoothstep(0.035F, 0, fabsf(fractal_solid(scale(point, 0.11F), 4) - 0.5F));
    case MOTTLE:
        return smoothstep(0.3F, 0.75F, fractal_solid(scale(point, 0.7F), 3));
    case NAP:
        return (1 - head_on) * (1 - head_on) * (0.6F + 0.6F * noise_solid(scale(point, 0.5F)));
    case LIT:
        return 1 - powf(head_on, 5);
    case COALS:
        return powf(smoothstep(0.72F, 0.36F, fractal_solid(scale(point, 0.6F), 2)), 0.4F);
    default:
        return 0;
    }
}

Finish material_finish(const Material *material, Vec point, float head_on, float soot)
{
    float share = pattern_share(material->pattern, point, head_on);
    Vec tint = mix(colour(material->colour), colour(material->second), share);
    Finish finish = {tint, scale(tint, material->glow), material->roughness, material->metal};
    if (material->pattern == LIT || material->pattern == COALS)
        finish.colour = vec(0, 0, 0);
    if (material->pattern == TARNISH)
        finish.roughness += 0.12F * share;
    if (soot > 0) {
        float cover = soot * smoothstep(0.36F, 0.7F, fractal_solid(scale(point, 0.13F), 4));
        finish.colour = mix(finish.colour, vec(0.02F, 0.016F, 0.014F), cover);
        finish.roughness = mixf(finish.roughness, 1, cover * cover);
    }
    return finish;
}
