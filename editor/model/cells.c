#include "editor/model/cells.h"

enum {
    ALWAYS_SHOWN_WHOLE = 48,
    FLOOR_SEARCH_REACH = 4,
    MOST_FLOORS = (2 * FLOOR_SEARCH_REACH + 1) * (2 * FLOOR_SEARCH_REACH + 1),
};

static gboolean is_plain_floor(RmColour colour)
{
    RmCodeId code = rm_meaning_of(colour).code;
    return code == RM_CODE_INDOOR_FLOOR || code == RM_CODE_OUTDOOR_FLOOR ||
           code == RM_CODE_AREA_FLOOR;
}

/* A tie goes to the cell's own floor, and then away from outdoor floor, which is black. */
static gboolean find_commonest_floor(const RmGrid *grid, int x, int y, int reach,
                                     RmColour *commonest)
{
    RmColour floors[MOST_FLOORS];
    int count = 0;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++) {
            floors[count] = rm_grid_get(grid, x + dx, y + dy);
            count += is_plain_floor(floors[count]);
        }
    RmColour own = rm_grid_get(grid, x, y);
    int best_score = 0;
    for (int i = 0; i < count; i++) {
        int score = floors[i] == own ? 2 : floors[i] != 0;
        for (int other = 0; other < count; other++)
            score += 4 * (floors[other] == floors[i]);
        if (score > best_score) {
            best_score = score;
            *commonest = floors[i];
        }
    }
    return count > 0;
}

RmColour rm_floor_beneath(const RmGrid *grid, int x, int y)
{
    uint8_t area = rm_area_at(grid, x, y);
    if (area != RM_NO_AREA && rm_meaning_at(grid, x, y).code != RM_CODE_AREA_FLOOR)
        return rm_code_colour(RM_CODE_AREA_FLOOR, area);
    RmColour floor = rm_code_colour(RM_CODE_INDOOR_FLOOR, 0);
    if (!find_commonest_floor(grid, x, y, 1, &floor))
        find_commonest_floor(grid, x, y, FLOOR_SEARCH_REACH, &floor);
    return floor;
}

gboolean rm_area_is_used(const RmGrid *grid, int area)
{
    return rm_grid_find_next(grid, rm_code_colour(RM_CODE_AREA_FLOOR, area), &(RmPoint){-1, 0});
}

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

RmRect rm_content_bounds(const RmGrid *grid)
{
    RmRect whole = {0, 0, grid->width, grid->height};
    RmColour background = rm_grid_get(grid, 1, 1);
    RmCodeId code = rm_meaning_of(background).code;
    if (MAX(whole.width, whole.height) <= ALWAYS_SHOWN_WHOLE ||
        (code != RM_CODE_OUTDOOR_FLOOR && code != RM_CODE_WALL))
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
