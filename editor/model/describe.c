/* A cell in words. */
#include "editor/model/cells.h"

static char *name_cell(const RmGrid *grid, int x, int y)
{
    RmColour colour = rm_grid_get(grid, x, y);
    RmCodeId id = rm_meaning_of(colour).code;
    const RmCode *code = &rm_codes[id];
    if (id == RM_CODE_UNKNOWN)
        return g_strdup_printf("%s (%u, %u, %u)", _(code->name), colour >> 16, colour >> 8 & 0xFF,
                               colour & 0xFF);
    if (code->number == RM_NUMBER_PICTURE || id == RM_CODE_ORDERED_PICTURE)
        return g_strdup_printf("%s %d", _(code->name), rm_picture_number_at(grid, x, y));
    return g_strdup(_(code->name));
}

char *rm_describe_cell(const RmGrid *grid, const RmLevelSettings *level, int x, int y)
{
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    g_autofree char *name = name_cell(grid, x, y);
    g_strv_builder_add(parts, name);

    RmCodeId code = rm_meaning_at(grid, x, y).code;
    uint8_t area = rm_target_area_at(grid, x, y);
    gboolean switches = rm_code_has(code, RM_TRAIT_SWITCHES);
    if (area != RM_NO_AREA && (switches || !rm_code_has(code, RM_TRAIT_WALL))) {
        g_autofree char *area_name = rm_area_name(level, area);
        g_strv_builder_add(parts, area_name);
    } else if (switches) {
        g_strv_builder_add(parts, _("in no area, so it never switches"));
    } else if (!rm_takes_effect_at(grid, x, y)) {
        g_strv_builder_add(parts, _("needs area floor beside it"));
    }
    if (code == RM_CODE_RESPAWN)
        g_strv_builder_add(parts,
                           rm_respawn_faces_down(grid, x, y) ? _("facing down") : _("facing up"));
    if (code == RM_CODE_AREA_FLOOR)
        g_strv_builder_add(parts,
                           rm_roof_state_is_sky_at(grid, x, y) ? _("under the sky") : _("roofed"));
    g_auto(GStrv) words = g_strv_builder_end(parts);
    return g_strjoinv(" · ", words);
}
