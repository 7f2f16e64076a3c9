#include "editor/view/overview.h"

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

RmOverview *rm_overview_new(const RmGrid *grid)
{
    RmOverview *overview = g_new0(RmOverview, 1);
    overview->levels[0] = rm_grid_copy(grid);
    RmMeaningCache meanings = {0};
    for (int level = 1; level < RM_OVERVIEW_LEVELS; level++) {
        const RmGrid *large = overview->levels[level - 1];
        int width = (large->width + 1) / 2;
        int height = (large->height + 1) / 2;
        g_autofree RmColour *colours = g_new(RmColour, (size_t)width * height);
        for (int y = 0; y < height; y++)
            halve_row(&meanings, large, 0, 2 * y, large->width, colours + (size_t)y * width);
        overview->levels[level] = rm_grid_from_colours(width, height, colours);
    }
    return overview;
}

void rm_overview_free(RmOverview *overview)
{
    for (int level = 0; level < RM_OVERVIEW_LEVELS; level++)
        rm_grid_free(overview->levels[level]);
    g_free(overview);
}

static void refresh(RmOverview *overview, RmMeaningCache *meanings, RmRect rect)
{
    for (int level = 1; level < RM_OVERVIEW_LEVELS; level++) {
        RmRect small = {rect.x / 2, rect.y / 2, (rect.width + 1) / 2, (rect.height + 1) / 2};
        for (int y = small.y; y < small.y + small.height; y++) {
            RmColour row[RM_CHUNK_SIZE] = {0};
            halve_row(meanings, overview->levels[level - 1], rect.x, 2 * y, rect.width, row);
            for (int i = 0; i < small.width; i++)
                rm_grid_set(overview->levels[level], small.x + i, y, row[i]);
        }
        rect = small;
    }
}

void rm_overview_follow(RmOverview *overview, const RmGrid *grid)
{
    g_autoptr(RmGrid) old = overview->levels[0];
    overview->levels[0] = rm_grid_copy(grid);
    RmMeaningCache meanings = {0};
    for (int chunk = 0; chunk < rm_grid_chunk_count(grid); chunk++)
        if (!rm_grid_chunk_is_shared(old, grid, chunk))
            refresh(overview, &meanings, rm_grid_chunk_rect(grid, chunk));
}
