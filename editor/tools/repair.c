#include "editor/tools/repair.h"

#include "editor/model/cells.h"

/* Gives a number of its own to each picture that would otherwise get another. */
static void keep_picture_numbers(RmGrid *edited, const RmGrid *before)
{
    RmColour ordered = rm_code_colour(RM_CODE_ORDERED_PICTURE, 0);
    RmPoint at = {-1, 0};
    if (!rm_grid_find_next_lost(before, edited, ordered, &at))
        return;
    int are_before = rm_grid_count_before(before, ordered, at.x, at.y);
    int were_before = are_before + 1;
    while (rm_grid_find_next(before, ordered, &at)) {
        int number = rm_ordered_picture_number(were_before++);
        if (rm_grid_get(edited, at.x, at.y) != ordered)
            continue;
        if (rm_ordered_picture_number(are_before) == number)
            are_before++;
        else
            rm_grid_set(edited, at.x, at.y, rm_code_colour(RM_CODE_SWITCHING_PICTURE, number));
    }
}

typedef struct {
    int cell;     /* in reading order; -1 if there is no wall that way */
    int disturbs; /* cells on the way there that follow the roof state */
} Candidate;

static Candidate find_wall(const RmGrid *edited, const RmGrid *before, int from, int direction)
{
    int width = edited->width;
    Candidate found = {-1, 0};
    for (int cell = from; cell >= 0 && cell < width * edited->height; cell += direction) {
        int x = cell % width;
        int y = cell / width;
        RmCodeId code = rm_meaning_at(edited, x, y).code;
        if (code == RM_CODE_WALL || code == RM_CODE_ROOF_WALL) {
            found.cell = cell;
            break;
        }
        gboolean follows = code == RM_CODE_AREA_FLOOR ||
                           (rm_code_is_thing(code) && rm_area_at(edited, x, y) != RM_NO_AREA);
        found.disturbs += follows && rm_grid_get(edited, x, y) == rm_grid_get(before, x, y);
    }
    return found;
}

/* Hands the flip of a roof wall that was painted over to another wall, and so to two that cancel
 * if that is a roof wall too. */
static int move_flip(RmGrid *edited, const RmGrid *before, int lost)
{
    Candidate back = find_wall(edited, before, lost, -1);
    Candidate on = find_wall(edited, before, lost, 1);
    gboolean on_is_nearer = on.cell >= 0 && on.cell - lost < lost - back.cell;
    gboolean go_on = back.cell < 0 || on.disturbs < back.disturbs ||
                     (on.disturbs == back.disturbs && on_is_nearer);
    Candidate best = go_on ? on : back;
    if (best.cell >= 0) {
        int x = best.cell % edited->width;
        int y = best.cell / edited->width;
        gboolean flips = rm_meaning_at(edited, x, y).code == RM_CODE_ROOF_WALL;
        rm_grid_set(edited, x, y, rm_code_colour(flips ? RM_CODE_WALL : RM_CODE_ROOF_WALL, 0));
    }
    return best.disturbs;
}

static int keep_roofs(RmGrid *edited, const RmGrid *before)
{
    RmColour roof_wall = rm_code_colour(RM_CODE_ROOF_WALL, 0);
    g_autoptr(RmGrid) as_painted = rm_grid_copy(edited);
    int disturbed = 0;
    for (RmPoint at = {-1, 0}; rm_grid_find_next_lost(before, as_painted, roof_wall, &at);)
        disturbed += move_flip(edited, before, at.y * edited->width + at.x);
    return disturbed;
}

static gboolean has_marker(const RmGrid *grid, RmColour marker, uint8_t area)
{
    for (RmPoint at = {-1, 0}; rm_grid_find_next(grid, marker, &at);)
        if (rm_target_area_at(grid, at.x, at.y) == area)
            return TRUE;
    return FALSE;
}

/* Where it is surrounded by the area's floor, so that it cuts nothing off from the area. */
static gboolean put_marker_back(RmGrid *grid, RmColour marker, uint8_t area)
{
    RmColour floor = rm_code_colour(RM_CODE_AREA_FLOOR, area);
    RmPoint best = {0, 0};
    int most_around = 0;
    for (RmPoint at = {-1, 0}; most_around < 9 && rm_grid_find_next(grid, floor, &at);) {
        int around = 0;
        for (int i = 0; i < 9; i++)
            around += rm_grid_get(grid, at.x - 1 + i % 3, at.y - 1 + i / 3) == floor;
        if (around > most_around && rm_grid_get(grid, at.x + 1, at.y) == floor) {
            most_around = around;
            best = at;
        }
    }
    if (most_around > 0)
        rm_grid_set(grid, best.x, best.y, marker);
    return most_around > 0;
}

/* The area whose marker at this cell the edit has undone, if any. */
static uint8_t area_lit_by_edit(RmGrid *edited, const RmGrid *before, RmPoint at, gboolean erasing)
{
    RmColour marker = rm_grid_get(before, at.x, at.y);
    gboolean is_there = rm_grid_get(edited, at.x, at.y) == marker;
    gboolean pair_broken =
        marker == rm_code_colour(RM_CODE_LIGHTS_OFF, 0) &&
        rm_grid_get(edited, at.x + 1, at.y) != rm_grid_get(before, at.x + 1, at.y);
    if (is_there ? !pair_broken : erasing)
        return RM_NO_AREA;
    uint8_t area = rm_target_area_at(before, at.x, at.y);
    /* Left alone, it would do nothing, or darken another area. */
    if (is_there && area != RM_NO_AREA)
        rm_grid_set(edited, at.x, at.y, rm_floor_beneath(edited, at.x, at.y));
    return area;
}

static int keep_light(RmGrid *edited, const RmGrid *before, RmCodeId code, gboolean erasing)
{
    RmColour marker = rm_code_colour(code, 0);
    gboolean lost[RM_NO_AREA + 1] = {FALSE};
    for (int chunk = 0; chunk < rm_grid_chunk_count(before); chunk++) {
        if (rm_grid_chunk_is_shared(before, edited, chunk))
            continue;
        RmRect rect = rm_grid_chunk_rect(before, chunk);
        /* From one cell further left, as a pair may straddle two chunks. */
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x - 1; x < rect.x + rect.width; x++)
                if (rm_grid_get(before, x, y) == marker)
                    lost[area_lit_by_edit(edited, before, (RmPoint){x, y}, erasing)] = TRUE;
    }
    int moved = 0;
    for (uint8_t area = 0; area < RM_AREAS; area++)
        moved += lost[area] && !has_marker(edited, marker, area) &&
                 put_marker_back(edited, marker, area);
    return moved;
}

RmRepairs rm_repair_meaning(RmGrid *edited, const RmGrid *before, gboolean erasing)
{
    RmRepairs repairs = {0};
    keep_picture_numbers(edited, before);
    repairs.lights_moved += keep_light(edited, before, RM_CODE_LIGHTS_OFF, erasing);
    repairs.lights_moved += keep_light(edited, before, RM_CODE_HALF_DARK, erasing);
    repairs.roofs_changed = keep_roofs(edited, before);
    return repairs;
}
