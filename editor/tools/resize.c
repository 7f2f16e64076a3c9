#include "editor/tools/selection.h"

static gboolean resize(RmDesk desk, int width, int height, RmPoint corner, const char *step_name)
{
    g_autoptr(RmEdit) edit = rm_edit_new(desk);
    edit->locked = 0;
    if (MIN(width, height) < RM_MAP_MIN_SIZE || MAX(width, height) > RM_MAP_MAX_SIZE) {
        rm_edit_refuse(edit, RM_NO_CELL, _("A map is from %d to %d cells each way"),
                       RM_MAP_MIN_SIZE, RM_MAP_MAX_SIZE);
        return rm_edit_commit(edit, step_name);
    }
    /* What is cut off is first cleared like any other cells, which keeps the meaning of the rest.
     * Blank cells can then come and go without changing the order of anything. */
    RmRect kept = rm_rect_intersection(rm_grid_bounds(edit->grid),
                                       (RmRect){-corner.x, -corner.y, width, height});
    g_autoptr(RmRegion) all = rm_region_of_rect(rm_grid_bounds(edit->grid));
    g_autoptr(RmRegion) inside = rm_region_of_rect(kept);
    g_autoptr(RmRegion) cut_off = rm_region_subtract(all, inside);
    RmColour outdoors = rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0);
    gboolean solid = rm_is_plain_wall(rm_grid_get(edit->before, 1, 1));
    g_autoptr(RmRegion) blank = rm_region_select(
        edit->grid, cut_off, rm_colour_is,
        &(RmColour){solid ? rm_code_colour(RM_CODE_WALL, 0) : outdoors}, RM_NO_BUDGET);
    int lost = rm_region_size(cut_off) - rm_region_size(blank);
    if (lost > 0)
        rm_edit_tell(edit, NULL,
                     ngettext("%d painted cell was cut off. Undo brings it back",
                              "%d painted cells were cut off. Undo brings them back", lost),
                     lost);
    rm_edit_paint(edit, cut_off, outdoors);
    if (rm_edit_repair(edit)) {
        RmGrid *resized =
            rm_grid_new(width, height, solid ? rm_code_colour(RM_CODE_WALL, 0) : outdoors);
        for (int y = kept.y; y < kept.y + kept.height; y++) {
            RmColour row[RM_MAP_MAX_SIZE];
            rm_grid_read_row(edit->grid, kept.x, y, kept.width, row);
            rm_grid_write_row(resized, kept.x + corner.x, y + corner.y, kept.width, row);
        }
        rm_grid_free(edit->grid);
        edit->grid = resized;
        rm_region_replace(&edit->marked, rm_region_moved(edit->marked, corner));
        rm_region_replace(&edit->touched, NULL);
        rm_toolbox_select(desk.toolbox, NULL);
    }
    return rm_edit_commit(edit, step_name);
}

gboolean rm_resize_map(RmDesk desk, int width, int height, RmPoint corner)
{
    return resize(desk, width, height, corner, _("Resize Map"));
}

void rm_crop_map(RmDesk desk)
{
    const RmRegion *selection = rm_toolbox_selection(desk.toolbox);
    RmRect rect = selection ? selection->bounds : rm_drawn_bounds(rm_document_grid(desk.document));
    resize(desk, MAX(rect.width, RM_MAP_MIN_SIZE), MAX(rect.height, RM_MAP_MIN_SIZE),
           (RmPoint){-rect.x, -rect.y}, _("Crop Map"));
}
