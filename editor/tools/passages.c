#include "editor/tools/passages.h"

enum {
    WIDEST_GAP = 8,
    MOST_GAPS = 24,
    UNREACHED = 0,
    ORIGIN = 5,
};

/* A search from the start, over the part of the map that has been drawn on. */
typedef struct {
    const RmGrid *grid;
    RmRect box;
    uint8_t *reached_by; /* 1 + the step that led to each cell */
    RmPoint exit;        /* the first cell that was reached on the box's rim */
    int sights;          /* how many goals, bots and markers were reached */
} Search;

static void search_clear(Search *search)
{
    g_free(search->reached_by);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static uint8_t *mark_of(const Search *search, RmPoint cell)
{
    RmRect box = search->box;
    return rm_rects_overlap(box, rm_rect_of_cell(cell))
               ? &search->reached_by[(gsize)(cell.y - box.y) * box.width + cell.x - box.x]
               : NULL;
}

static RmPoint cell_before(const Search *search, RmPoint cell)
{
    RmPoint step = rm_steps[*mark_of(search, cell) - 1];
    return (RmPoint){cell.x - step.x, cell.y - step.y};
}

static RmPoint last_start(const RmGrid *grid)
{
    RmPoint start = RM_NO_CELL;
    for (RmPoint at = {-1, 0}; rm_grid_find_next(grid, rm_code_colour(RM_CODE_START, 0), &at);)
        start = at;
    return start;
}

/* Not the map's outermost cells, which keep the player in. */
static gboolean can_dig(const RmGrid *grid, RmPoint cell, RmCodeId code)
{
    return (code == RM_CODE_BUSH || code == RM_CODE_WALL || code == RM_CODE_ROOF_WALL) &&
           rm_rects_overlap(rm_rect_grown(rm_grid_bounds(grid), -1), rm_rect_of_cell(cell));
}

/* With `digging`, each wall is gone through only when all that needs fewer has been reached. */
static Search search_avoiding(const RmGrid *grid, gboolean digging, const RmRegion *avoided)
{
    RmPoint start = last_start(grid);
    RmRect box = rm_rect_union(rm_rect_grown(rm_drawn_bounds(grid), 1), rm_rect_of_cell(start));
    box = rm_rect_intersection(box, rm_grid_bounds(grid));
    Search search = {grid, box, g_malloc0((gsize)box.width * box.height), RM_NO_CELL};
    g_autoptr(GArray) now = g_array_new(FALSE, FALSE, sizeof(RmPoint));
    g_autoptr(GArray) later = g_array_new(FALSE, FALSE, sizeof(RmPoint));
    g_array_append_val(now, start);
    *mark_of(&search, start) = ORIGIN;
    RmMeaningCache meanings = {0};
    for (guint next = 0; next < now->len; next++) {
        RmPoint at = g_array_index(now, RmPoint, next);
        for (int step = 0; step < 4; step++) {
            RmPoint to = rm_point_add(at, rm_steps[step]);
            uint8_t *mark = mark_of(&search, to);
            search.exit = !mark && search.exit.x < 0 ? at : search.exit;
            RmCodeId code = rm_meaning_cached(&meanings, rm_colour_at(grid, to)).code;
            if (!mark || *mark ||
                !(rm_code_is_passable(code) ||
                  (digging && can_dig(grid, to, code) && !rm_region_contains(avoided, to))))
                continue;
            *mark = (uint8_t)(step + 1);
            search.sights += code == RM_CODE_GOAL || rm_code_has(code, RM_TRAIT_NEEDS_AREA);
            g_array_append_val(rm_code_is_passable(code) ? now : later, to);
        }
        if (next + 1 == now->len) {
            g_array_append_vals(now, later->data, later->len);
            g_array_set_size(later, 0);
        }
    }
    return search;
}

static Search search_from_start(const RmGrid *grid)
{
    return search_avoiding(grid, FALSE, NULL);
}

static bool is_passable(RmColour colour, const void *unused)
{
    return rm_code_is_passable(rm_meaning_of(colour).code);
}

/* The open ground round a level; NULL if the way must begin or end there anyway. */
static RmRegion *outside_of(const RmGrid *grid, RmPoint to)
{
    RmRect drawn = rm_drawn_bounds(grid);
    g_autoptr(RmRegion) outside =
        rm_region_flood(grid, (RmPoint){drawn.x, drawn.y}, is_passable, NULL, RM_NO_BUDGET);
    return rm_region_contains(outside, to) || rm_region_contains(outside, last_start(grid))
               ? NULL
               : g_steal_pointer(&outside);
}

static RmRegion *way_to(const RmGrid *grid, RmPoint to, const RmRegion *avoided)
{
    g_auto(Search) search = search_avoiding(grid, TRUE, avoided);
    if (!mark_of(&search, to) || *mark_of(&search, to) == UNREACHED)
        return NULL;
    GArray *spans = rm_spans_new();
    for (RmPoint at = to; *mark_of(&search, at) != ORIGIN; at = cell_before(&search, at))
        rm_spans_add(spans, at.y, at.x, at.x + 1);
    return rm_region_take(spans);
}

gboolean rm_dig_passage(RmEdit *edit, RmPoint to)
{
    RmColour indoors = rm_code_colour(RM_CODE_INDOOR_FLOOR, 0);
    g_autoptr(RmRegion) outside = outside_of(edit->grid, to);
    g_autoptr(RmRegion) outer_walls = rm_region_grown(outside);
    g_autoptr(RmRegion) way = way_to(edit->grid, to, outer_walls);
    way = way || !outside ? way : way_to(edit->grid, to, NULL);
    RM_FOR_CELLS (at, way) {
        RmCodeId code = rm_code_at(edit->grid, at);
        if (!rm_code_is_passable(code) ||
            (code == RM_CODE_OUTDOOR_FLOOR && rm_region_contains(outside, at)))
            rm_edit_set(edit, at,
                        code == RM_CODE_BUSH ? rm_floor_beneath(edit->grid, at.x, at.y) : indoors);
    }
    /* Across open ground it is a corridor. */
    g_autoptr(RmRegion) sides = outside ? rm_region_grown(way) : NULL;
    RM_FOR_CELLS (at, sides)
        if (rm_region_contains(outside, at) && !rm_region_contains(way, at) &&
            rm_is_plain_floor(rm_colour_at(edit->grid, at)))
            rm_edit_set(edit, at, rm_code_colour(RM_CODE_WALL, 0));
    return way != NULL;
}

/* The line of bare floor through a cell, between two things that block; empty if it is too wide. */
static RmRect gap_at(const RmGrid *grid, RmPoint cell, RmPoint along)
{
    RmRect gap = {0};
    for (int way = -1; way <= 1; way += 2)
        for (RmPoint at = cell; rm_code_is_passable(rm_code_at(grid, at));
             at = (RmPoint){at.x + way * along.x, at.y + way * along.y}) {
            gap = rm_rect_union(gap, rm_rect_of_cell(at));
            RmCodeId code = rm_code_at(grid, at);
            if (gap.width * gap.height > WIDEST_GAP || code == RM_CODE_GOAL ||
                !rm_code_has(code, RM_TRAIT_FLOOR))
                return (RmRect){0};
        }
    return gap;
}

/* The outermost gap on the way out that shuts the player off from nothing. */
static RmRect close_a_gap(RmGrid **grid, const Search *search)
{
    int tries = 0;
    for (RmPoint at = search->exit; *mark_of(search, at) != ORIGIN && tries < MOST_GAPS;
         at = cell_before(search, at)) {
        RmRect gap = gap_at(*grid, at, rm_steps[*mark_of(search, at) % 4]);
        if (gap.width == 0)
            continue;
        g_autoptr(RmGrid) trial = rm_grid_copy(*grid);
        rm_grid_fill(trial, gap, rm_code_colour(RM_CODE_WALL, 0));
        g_auto(Search) after = search_from_start(trial);
        tries++;
        if (after.sights == search->sights) {
            rm_grid_free(*grid);
            *grid = g_steal_pointer(&trial);
            return gap;
        }
    }
    return (RmRect){0};
}

static gboolean leaks(const RmGrid *grid)
{
    g_auto(Search) search = search_from_start(grid);
    return search.exit.x >= 0;
}

static void wall_the_edge(RmEdit *edit)
{
    g_autoptr(RmRegion) reached =
        rm_region_flood(edit->grid, last_start(edit->grid), is_passable, NULL, RM_NO_BUDGET);
    g_autoptr(RmRegion) inner = rm_region_of_rect(rm_rect_grown(rm_grid_bounds(edit->grid), -1));
    g_autoptr(RmRegion) edge = rm_region_subtract(reached, inner);
    g_autoptr(RmRegion) things =
        rm_region_select(edit->grid, edge, rm_colour_is_thing, NULL, RM_NO_BUDGET);
    g_autoptr(RmRegion) goals = rm_region_select(edit->grid, edge, rm_colour_has_code,
                                                 &(RmCodeId){RM_CODE_GOAL}, RM_NO_BUDGET);
    const RmRegion *in_the_way = things ? things : goals;
    if (in_the_way)
        rm_edit_refuse(edit, (RmPoint){in_the_way->spans[0].first, in_the_way->spans[0].y}, "%s",
                       _("This stands on the map’s edge. Move it in, or resize the map"));
    rm_edit_paint(edit, edge, rm_code_colour(RM_CODE_WALL, 0));
}

void rm_close_leaks(RmEdit *edit)
{
    RmColour wall = rm_code_colour(RM_CODE_WALL, 0);
    g_autoptr(RmGrid) trial = rm_grid_copy(edit->grid);
    RmRect gaps[MOST_GAPS];
    int count = 0;
    for (; count < MOST_GAPS; count++) {
        g_auto(Search) search = search_from_start(trial);
        gaps[count] = search.exit.x < 0 ? (RmRect){0} : close_a_gap(&trial, &search);
        if (gaps[count].width == 0)
            break;
    }
    if (count == 0 || leaks(trial)) {
        wall_the_edge(edit);
        return;
    }
    /* An early wall may have become needless, once one further in was built. */
    for (int i = 0; i < count; i++) {
        g_autoptr(RmGrid) without = rm_grid_copy(edit->grid);
        for (int later = i + 1; later < count; later++)
            rm_grid_fill(without, gaps[later], wall);
        g_autoptr(RmRegion) gap = leaks(without) ? rm_region_of_rect(gaps[i]) : NULL;
        rm_edit_paint(edit, gap, wall);
    }
}
