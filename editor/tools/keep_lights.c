#include "editor/tools/keeping.h"

/* It leaves plain floor where area floor would claim something beside it. */
static void take_away(RmGrid *grid, RmPoint marker)
{
    RmCodeId plain = rm_is_under_sky(grid, marker) ? RM_CODE_OUTDOOR_FLOOR : RM_CODE_INDOOR_FLOOR;
    if (!rm_set_if_harmless(grid, marker, rm_without_thing(grid, marker), marker))
        rm_grid_set(grid, marker.x, marker.y, rm_code_colour(plain, 0));
}

void rm_drop_stray_markers(RmEdit *edit)
{
    for (RmAreaLight light = RM_LIGHT_DIM; light < RM_LIGHT_COUNT; light++) {
        g_autoptr(RmRegion) markers =
            rm_bystanders(edit, rm_colour_is, &(RmColour){rm_light_marker(light)});
        RM_FOR_CELLS (cell, markers) {
            uint8_t was = rm_target_area_at(edit->before, cell.x, cell.y);
            if (was != RM_NO_AREA && was != rm_target_area_at(edit->grid, cell.x, cell.y))
                take_away(edit->grid, cell);
        }
    }
}

static void remove_markers(RmGrid *grid, int area, RmAreaLight light)
{
    g_autoptr(RmRegion) markers = rm_find_markers(grid, rm_light_marker(light));
    RM_FOR_CELLS (cell, markers)
        if (rm_target_area_at(grid, cell.x, cell.y) == area)
            take_away(grid, cell);
}

static void relight(RmEdit *edit, int area, RmAreaLight light)
{
    for (RmAreaLight darker = light + 1; darker < RM_LIGHT_COUNT; darker++)
        remove_markers(edit->grid, area, darker);
    RmAreaLight lights[RM_AREAS];
    rm_area_lights(edit->grid, lights);
    g_autoptr(RmRegion) floor = lights[area] != light ? rm_area_floor(edit->grid, area) : NULL;
    if (!floor)
        return;
    RmPoint cell = rm_put_in_area(edit->grid, area, rm_light_marker(light), RM_NO_CELL);
    g_autofree char *name = rm_area_name(rm_edit_level(edit), area);
    if (cell.x < 0)
        rm_edit_refuse(edit, (RmPoint){floor->spans[0].first, floor->spans[0].y},
                       _("%s needs two free cells of floor side by side, to be dark"), name);
    else if (!edit->relit[area] && !edit->placed)
        rm_edit_tell(edit, NULL, "%s", _("The area stays dark, and its marker has moved aside"));
    else if (!edit->touched)
        edit->touched = rm_region_ref(floor);
}

void rm_keep_lights(RmEdit *edit)
{
    RmAreaLight before[RM_AREAS], after[RM_AREAS];
    rm_area_lights(edit->before, before);
    rm_area_lights(edit->grid, after);
    for (int area = 0; area < RM_AREAS; area++) {
        RmAreaLight wanted = edit->relit[area] ? edit->lights[area] : before[area];
        if (after[area] != wanted)
            relight(edit, area, wanted);
    }
}
