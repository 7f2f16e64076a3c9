#include "editor/model/layers.h"

const char *const rm_layer_names[RM_LAYER_COUNT] = {N_("Walls"), N_("Areas"), N_("Bots"),
                                                    N_("Decorations")};

unsigned rm_layer_of(RmCodeId code)
{
    if (rm_code_has(code, RM_TRAIT_WALL))
        return 1U << RM_LAYER_WALLS;
    if (rm_code_has(code, RM_TRAIT_BOT))
        return 1U << RM_LAYER_BOTS;
    if (rm_code_has(code, RM_TRAIT_BLOCKS))
        return 1U << RM_LAYER_DECORATIONS;
    gboolean of_an_area = rm_codes[code].number == RM_NUMBER_AREA ||
                          rm_code_has(code, RM_TRAIT_NEEDS_AREA) || code == RM_CODE_LIGHTS_OFF;
    return of_an_area ? 1U << RM_LAYER_AREAS : 0;
}

static gboolean is_held(unsigned locked, RmCodeId code, RmCodeId other)
{
    return locked & rm_layer_of(code) && !(code == RM_CODE_AREA_FLOOR && rm_code_is_thing(other));
}

gboolean rm_layers_forbid(unsigned locked, RmColour before, RmColour after)
{
    if (!locked)
        return FALSE;
    RmCodeId from = rm_meaning_of(before).code, to = rm_meaning_of(after).code;
    return is_held(locked, from, to) || is_held(locked, to, from);
}
