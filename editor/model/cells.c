#include "editor/model/cells.h"

enum {
    FLOOR_SEARCH_REACH = 4,
    MOST_FLOORS = (2 * FLOOR_SEARCH_REACH + 1) * (2 * FLOOR_SEARCH_REACH + 1),
};

gboolean rm_is_plain_floor(RmColour colour)
{
    RmCodeId code = rm_meaning_of(colour).code;
    return code == RM_CODE_INDOOR_FLOOR || code == RM_CODE_OUTDOOR_FLOOR ||
           code == RM_CODE_AREA_FLOOR;
}

/* The floors within reach of a cell; unless `through_walls`, those that can be walked to. */
static int list_floors(const RmGrid *grid, RmPoint from, int reach, gboolean through_walls,
                       RmColour floors[MOST_FLOORS])
{
    RmPoint queue[MOST_FLOORS] = {{0, 0}};
    gboolean seen[2 * FLOOR_SEARCH_REACH + 1][2 * FLOOR_SEARCH_REACH + 1] = {{FALSE}};
    int count = 0, queued = 1;
    seen[reach][reach] = TRUE;
    for (int next = 0; next < queued; next++) {
        floors[count] = rm_colour_at(grid, rm_point_add(from, queue[next]));
        if (next > 0 && !through_walls &&
            rm_colour_has_traits(floors[count], &(unsigned){RM_TRAIT_WALL}))
            continue;
        count += rm_is_plain_floor(floors[count]);
        for (int step = 0; step < 4; step++) {
            RmPoint to = rm_point_add(queue[next], rm_steps[step]);
            if (MAX(ABS(to.x), ABS(to.y)) > reach || seen[reach + to.y][reach + to.x])
                continue;
            seen[reach + to.y][reach + to.x] = TRUE;
            queue[queued++] = to;
        }
    }
    return count;
}

/* A tie goes to the cell's own floor, and then away from outdoor floor, which is black. */
static gboolean find_commonest_floor(const RmGrid *grid, int x, int y, int reach,
                                     gboolean through_walls, RmColour *commonest)
{
    RmColour floors[MOST_FLOORS];
    int count = list_floors(grid, (RmPoint){x, y}, reach, through_walls, floors);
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
    if (!find_commonest_floor(grid, x, y, 1, TRUE, &floor) &&
        !find_commonest_floor(grid, x, y, FLOOR_SEARCH_REACH, FALSE, &floor))
        find_commonest_floor(grid, x, y, FLOOR_SEARCH_REACH, TRUE, &floor);
    return floor;
}

gboolean rm_area_is_used(const RmGrid *grid, int area)
{
    return rm_grid_find_next(grid, rm_code_colour(RM_CODE_AREA_FLOOR, area), &(RmPoint){-1, 0});
}

/* The number of open cells beside it, and one of them. */
static int openings(const RmGrid *grid, RmPoint cell, RmPoint *opening)
{
    int count = 0;
    for (int step = 0; step < 4; step++)
        if (!rm_code_has(rm_code_at(grid, rm_point_add(cell, rm_steps[step])), RM_TRAIT_WALL)) {
            *opening = rm_point_add(cell, rm_steps[step]);
            count++;
        }
    return count;
}

gboolean rm_is_sealed(const RmGrid *grid, RmPoint cell)
{
    RmPoint other = cell;
    int count = openings(grid, cell, &other);
    return count == 0 || (count == 1 && openings(grid, other, &other) == 1);
}

RmColour rm_without_thing(const RmGrid *grid, RmPoint cell)
{
    return rm_is_sealed(grid, cell) ? rm_code_colour(RM_CODE_WALL, 0)
                                    : rm_floor_beneath(grid, cell.x, cell.y);
}

gboolean rm_is_under_sky(const RmGrid *grid, RmPoint cell)
{
    if (rm_area_at(grid, cell.x, cell.y) != RM_NO_AREA)
        return rm_roof_state_is_sky_at(grid, cell.x, cell.y);
    return rm_code_has(rm_code_at(grid, cell), RM_TRAIT_UNDER_SKY);
}

gboolean rm_follows_another_respawn(const RmGrid *grid, RmPoint at)
{
    gboolean follows = FALSE;
    for (int i = 0; i < 4; i++)
        follows |=
            rm_code_at(grid, (RmPoint){at.x - 1 + i % 3, at.y - 1 + i / 3}) == RM_CODE_RESPAWN;
    return follows;
}

bool rm_colour_is(RmColour colour, const void *wanted)
{
    return colour == *(const RmColour *)wanted;
}

bool rm_colour_has_code(RmColour colour, const void *code)
{
    return rm_meaning_of(colour).code == *(const RmCodeId *)code;
}

bool rm_colour_has_traits(RmColour colour, const void *traits)
{
    return rm_code_has(rm_meaning_of(colour).code, *(const unsigned *)traits);
}

bool rm_colour_is_thing(RmColour colour, const void *unused)
{
    return rm_code_is_thing(rm_meaning_of(colour).code);
}

gboolean rm_is_plain_wall(RmColour colour)
{
    return colour == rm_codes[RM_CODE_WALL].first || colour == rm_codes[RM_CODE_ROOF_WALL].first;
}

RmRegion *rm_find_colour(const RmGrid *grid, RmColour colour)
{
    return rm_region_find(grid, rm_colour_is, &colour);
}

RmRegion *rm_find_markers(const RmGrid *grid, RmColour colour)
{
    GArray *spans = rm_spans_new();
    for (RmPoint at = {-1, 0}; rm_grid_find_next(grid, colour, &at);) {
        int end = rm_grid_run_end(grid, at.x, at.y, 1);
        rm_spans_add(spans, at.y, at.x, end);
        at.x = end - 1;
    }
    return rm_region_take(spans);
}

RmRegion *rm_area_floor(const RmGrid *grid, int area)
{
    g_autoptr(RmRegion) all = rm_find_colour(grid, rm_area_colour(area));
    GArray *spans = rm_spans_new();
    RM_FOR_SPANS (span, all)
        if (span->end - span->first > 2 || !rm_is_sealed(grid, (RmPoint){span->first, span->y}))
            g_array_append_val(spans, *span);
    return rm_region_take(spans);
}

uint8_t rm_unused_area(const RmGrid *grid, const RmLevelSettings *level)
{
    for (int named = 0; named < 2; named++)
        for (uint8_t area = 0; area < RM_AREAS; area++)
            if ((level->areas[area].name != NULL) == named && !rm_area_is_used(grid, area))
                return area;
    return RM_NO_AREA;
}

void rm_area_lights(const RmGrid *grid, RmAreaLight lights[RM_AREAS])
{
    memset(lights, 0, RM_AREAS * sizeof *lights);
    for (RmAreaLight light = RM_LIGHT_DIM; light < RM_LIGHT_COUNT; light++) {
        g_autoptr(RmRegion) markers = rm_find_markers(grid, rm_light_marker(light));
        RM_FOR_CELLS (cell, markers) {
            uint8_t area = rm_target_area_at(grid, cell.x, cell.y);
            if (area != RM_NO_AREA)
                lights[area] = light;
        }
    }
}
