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

/* The block is counted in chunks. */
static gboolean is_stale_and_plain(const RmOverview *overview, RmRect block)
{
    const RmGrid *grid = overview->levels[0];
    RmColour first = rm_grid_get(grid, block.x * RM_CHUNK_SIZE, block.y * RM_CHUNK_SIZE);
    for (int y = block.y; y < block.y + block.height; y++)
        for (int x = block.x; x < block.x + block.width; x++)
            if (!overview->stale[y * grid->chunks_across + x] ||
                !rm_grid_chunk_is_plain(grid, y * grid->chunks_across + x) ||
                rm_grid_get(grid, x * RM_CHUNK_SIZE, y * RM_CHUNK_SIZE) != first)
                return FALSE;
    return TRUE;
}

/* Wide stretches of one colour go at once, so that the smaller levels share their chunks too. */
static void refresh_plain_blocks(RmOverview *overview, int side)
{
    const RmGrid *grid = overview->levels[0];
    RmRect all = {0, 0, grid->chunks_across, grid->chunks_down};
    for (int top = 0; top < all.height; top += side)
        for (int left = 0; left < all.width; left += side) {
            RmRect block = rm_rect_intersection((RmRect){left, top, side, side}, all);
            if (!is_stale_and_plain(overview, block))
                continue;
            RmRect cells = {left * RM_CHUNK_SIZE, top * RM_CHUNK_SIZE, side * RM_CHUNK_SIZE,
                            side * RM_CHUNK_SIZE};
            refresh(overview, NULL, rm_rect_intersection(cells, rm_grid_bounds(grid)), TRUE);
            for (int y = top; y < top + block.height; y++)
                memset(&overview->stale[y * all.width + left], false, (size_t)block.width);
        }
}

gboolean rm_overview_follow(RmOverview *overview, const RmGrid *grid)
{
    if (!overview->levels[0] || !rm_grid_same_size(overview->levels[0], grid))
        start_blank(overview, grid->width, grid->height);
    g_autoptr(RmGrid) old = overview->levels[0];
    overview->levels[0] = rm_grid_copy(grid);
    for (int chunk = 0; chunk < rm_grid_chunk_count(grid); chunk++)
        overview->stale[chunk] |= !rm_grid_chunk_is_shared(old, grid, chunk);
    for (int side = RM_MAP_MAX_SIZE / RM_CHUNK_SIZE; side > 1; side /= 2)
        refresh_plain_blocks(overview, side);
    RmMeaningCache meanings = {0};
    int effort = 0;
    gboolean complete = TRUE;
    for (int chunk = 0; chunk < rm_grid_chunk_count(grid); chunk++) {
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
