#include "editor/tools/keeping.h"

/* Gives a number of its own to each picture that would otherwise get another. */
void rm_keep_picture_numbers(RmEdit *edit)
{
    const RmGrid *before = edit->before;
    RmColour ordered = rm_code_colour(RM_CODE_ORDERED_PICTURE, 0);
    RmPoint at = {-1, 0};
    if (!rm_grid_find_next_lost(before, edit->grid, ordered, &at))
        return;
    int are_before = rm_grid_count_before(before, ordered, at.x, at.y);
    int were_before = are_before + 1;
    while (rm_grid_find_next(before, ordered, &at)) {
        int number = rm_ordered_picture_number(were_before++);
        if (rm_grid_get(edit->grid, at.x, at.y) != ordered)
            continue;
        if (rm_ordered_picture_number(are_before) == number)
            are_before++;
        else
            rm_grid_set(edit->grid, at.x, at.y, rm_code_colour(RM_CODE_SWITCHING_PICTURE, number));
    }
}
