#include "editor/view/overview.h"

enum {
    /* Some ten milliseconds. */
    MOST_EFFORT = 8192,
    EFFORT_OF_DETAIL = 24,
};

static int prominence(RmMeaningCache *meanings, RmColour colour)
{
    RmCodeId code = rm_meaning_cached(meanings, colour).code;
    if (code == RM_CODE_START || code == RM_CODE_GOAL)
        return 4;
    if (code == RM_CODE_OUTDOOR_FLOOR)
        return 0;
    if (rm_code_has(code, RM_TRAIT_FLOOR))
        return 1;
    return rm_code_has(code, RM_TRAIT_WALL) ? 2 : 3;
}

static RmColour merge(RmMeaningCache *meanings, RmColour a, RmColour b)
{
    return a == b || prominence(meanings, a) >= prominence(meanings, b) ? a : b;
}

/* One row of the next level, from the cells of `large` that begin at an even x and y. */
static void halve_row(RmMeaningCache *meanings, const RmGrid *large, int x, int y, int count,
                      RmColour *small)
{
    RmColour upper[RM_MAP_MAX_SIZE + 1];
    RmColour lower[RM_MAP_MAX_SIZE + 1];
    rm_grid_read_row(large, x, y, count, upper);
    rm_grid_read_row(large, x, MIN(y + 1, large->height - 1), count, lower);
    upper[count] = upper[count - 1];
    lower[count] = lower[count - 1];
    for (int i = 0; i < count; i += 2)
        small[i / 2] = merge(meanings, merge(meanings, upper[i], upper[i + 1]),
                             merge(meanings, lower[i], lower[i + 1]));
}

RmOverview *rm_overview_new(void)
{
    return g_new0(RmOverview, 1);
}

static void empty(RmOverview *overview)
{
    for (int level = 0; level < RM_OVERVIEW_LEVELS; level++)
        g_clear_pointer(&overview->levels[level], rm_grid_free);
    g_clear_pointer(&overview->stale, g_free);
}

void rm_overview_free(RmOverview *overview)
{
    empty(overview);
    g_free(overview);
}

static void start_blank(RmOverview *overview, int width, int height)
{
    empty(overview);
    for (int level = 0; level < RM_OVERVIEW_LEVELS;
         level++, width = (width + 1) / 2, height = (height + 1) / 2)
        overview->levels[level] =
            rm_grid_new(width, height, rm_code_colour(RM_CODE_OUTDOOR_FLOOR, 0));
    overview->stale = g_new0(bool, rm_grid_chunk_count(overview->levels[0]));
}

static void refresh(RmOverview *overview, RmMeaningCache *meanings, RmRect rect, gboolean plain)
{
    RmColour first = rm_grid_get(overview->levels[0], rect.x, rect.y);
    for (int level = 1; level < RM_OVERVIEW_LEVELS; level++) {
        RmRect small = {rect.x / 2, rect.y / 2, (rect.width + 1) / 2, (rect.height + 1) / 2};
        if (plain)
            rm_grid_fill(overview->levels[level], small, first);
        for (int y = small.y; !plain && y < small.y + small.height; y++) {
            RmColour row[RM_CHUNK_SIZE] = {0};
            halve_row(meanings, overview->levels[level - 1], rect.x, 2 * y, rect.width, row);
            rm_grid_write_row(overview->levels[level], small.x, y, small.width, row);
        }
        rect = small;
    }
}

gboolean rm_overview_follow(RmOverview *overview, const RmGrid *grid)
{
    if (!overview->levels[0] || !rm_grid_same_size(overview->levels[0], grid))
        start_blank(overview, grid->width, grid->height);
    g_autoptr(RmGrid) old = overview->levels[0];
    overview->levels[0] = rm_grid_copy(grid);
    RmMeaningCache meanings = {0};
    int effort = 0;
    gboolean complete = TRUE;
    for (int chunk = 0; chunk < rm_grid_chunk_count(grid); chunk++) {
        overview->stale[chunk] |= !rm_grid_chunk_is_shared(old, grid, chunk);
        if (overview->stale[chunk] && effort < MOST_EFFORT) {
            gboolean plain = rm_grid_chunk_is_plain(grid, chunk);
            refresh(overview, &meanings, rm_grid_chunk_rect(grid, chunk), plain);
            overview->stale[chunk] = false;
            effort += plain ? 1 : EFFORT_OF_DETAIL;
        }
        complete &= !overview->stale[chunk];
    }
    return complete;
}
