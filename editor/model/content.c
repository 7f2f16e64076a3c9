/* Where on a map anything has been drawn. */
#include "editor/model/cells.h"

enum {
    ALWAYS_SHOWN_WHOLE = 48
};

/* Without the map's outermost cells, which are often just a wall round the whole of it. */
static RmRect inner_part(const RmGrid *grid, int chunk)
{
    RmRect rect = rm_grid_chunk_rect(grid, chunk);
    int x = MAX(rect.x, 1);
    int y = MAX(rect.y, 1);
    int width = MIN(rect.x + rect.width, grid->width - 1) - x;
    int height = MIN(rect.y + rect.height, grid->height - 1) - y;
    return width > 0 && height > 0 ? (RmRect){x, y, width, height} : (RmRect){0};
}

static RmRect content_of_chunk(const RmGrid *grid, int chunk, RmColour background)
{
    RmRect rect = inner_part(grid, chunk);
    RmRect bounds = {0};
    if (rm_grid_chunk_is_plain(grid, chunk))
        return rm_grid_get(grid, rect.x, rect.y) == background ? bounds : rect;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        RmColour row[RM_CHUNK_SIZE];
        rm_grid_read_row(grid, rect.x, y, rect.width, row);
        int first = 0;
        int end = rect.width;
        while (first < end && row[first] == background)
            first++;
        while (end > first && row[end - 1] == background)
            end--;
        bounds = rm_rect_union(bounds, (RmRect){rect.x + first, y, end - first, 1});
    }
    return bounds;
}

RmRect rm_drawn_bounds(const RmGrid *grid)
{
    RmRect whole = {0, 0, grid->width, grid->height};
    RmColour background = rm_grid_get(grid, 1, 1);
    RmCodeId code = rm_meaning_of(background).code;
    if (code != RM_CODE_OUTDOOR_FLOOR && code != RM_CODE_WALL)
        return whole;
    RmRect bounds = {0};
    int count = rm_grid_chunk_count(grid);
    /* From both ends at once: the chunks between them then seldom need to be read. */
    for (int i = 0; i < count; i++) {
        int chunk = i % 2 ? count - 1 - i / 2 : i / 2;
        RmRect with_chunk = rm_rect_union(bounds, inner_part(grid, chunk));
        if (with_chunk.width != bounds.width || with_chunk.height != bounds.height)
            bounds = rm_rect_union(bounds, content_of_chunk(grid, chunk, background));
    }
    return bounds.width ? (RmRect){bounds.x - 1, bounds.y - 1, bounds.width + 2, bounds.height + 2}
                        : whole;
}

RmRect rm_content_bounds(const RmGrid *grid)
{
    return MAX(grid->width, grid->height) <= ALWAYS_SHOWN_WHOLE ? rm_grid_bounds(grid)
                                                                : rm_drawn_bounds(grid);
}
