/* Works the roof edges out again. In reading order a map is stretches of plain wall, where the roof
 * state may flip, and stretches between that want one state or the other. The cheapest choice of
 * flips is a shortest path through two states. */
#include "editor/tools/keeping.h"

/* Each outweighs any likely number of those before it. */
#define DIFFERS 1LL      /* a cell's state is not what it was, though nothing shows it */
#define FLIP (1LL << 13) /* a wall changes */
#define ROW_LEAKS (1LL << 16)
#define WISH_FAILS (1LL << 22)
#define ROOF_CHANGES (1LL << 36)
#define SPREADS (1LL << 61) /* all that follows would be turned about */

typedef enum {
    WALLS,
    CELLS,
    ROW_END,
} StretchKind;

typedef struct {
    RmSpan span;
    uint8_t kind;
    bool sky;        /* the state that it wants; of walls, whether they flip as they are */
    bool changes[2]; /* of walls, whether the best way to leave in each state changes them */
    int64_t cost;    /* for each cell, of having the other state */
} Stretch;

static gboolean follows_roof_state(const RmGrid *grid, RmPoint cell, RmCodeId code)
{
    return code == RM_CODE_AREA_FLOOR ||
           (rm_code_is_thing(code) && rm_area_at(grid, cell.x, cell.y) != RM_NO_AREA);
}

static void read_wishes(const RmEdit *edit, int y, uint8_t *wishes)
{
    memset(wishes, RM_ROOF_UNSAID, (size_t)edit->grid->width);
    for (RmRoof roof = RM_ROOF_ROOFED; roof < RM_ROOF_COUNT; roof++) {
        const RmRegion *region = edit->roofs[roof];
        for (const RmSpan *span = region ? rm_region_row(region, y) : NULL;
             span && span < region->spans + region->count && span->y == y; span++)
            memset(wishes + span->first, roof, (size_t)(span->end - span->first));
    }
}

static Stretch stretch_of_cells(const RmEdit *edit, RmSpan span, RmCodeId was, RmCodeId is,
                                RmRoof wish, bool was_sky)
{
    RmPoint cell = {span.first, span.y};
    Stretch stretch = {span, CELLS, was_sky, .cost = DIFFERS};
    if (!follows_roof_state(edit->grid, cell, is) ||
        (span.end - span.first <= 2 && rm_is_sealed(edit->grid, cell)))
        return stretch;
    if (wish != RM_ROOF_UNSAID)
        return (Stretch){span, CELLS, wish == RM_ROOF_SKY, .cost = WISH_FAILS};
    if (follows_roof_state(edit->before, cell, was))
        stretch.cost = ROOF_CHANGES;
    return stretch;
}

/* `was_sky` is the old map's state, and moves on with the row. */
static void add_row(GArray *stretches, const RmEdit *edit, int y, bool *was_sky)
{
    int width = edit->grid->width;
    RmColour old[RM_MAP_MAX_SIZE], new[RM_MAP_MAX_SIZE],
        edge = rm_code_colour(RM_CODE_ROOF_WALL, 0);
    uint8_t wishes[RM_MAP_MAX_SIZE];
    rm_grid_read_row(edit->before, 0, y, width, old);
    rm_grid_read_row(edit->grid, 0, y, width, new);
    read_wishes(edit, y, wishes);
    for (int x = 0, end = 0; x < width; x = end) {
        Stretch stretch = {{y, x}, WALLS};
        for (; end < width && rm_is_plain_wall(new[end]); end++) {
            stretch.sky ^= new[end] == edge;
            *was_sky ^= old[end] == edge;
        }
        if (end == x) {
            RmCodeId was = rm_meaning_of(old[x]).code, is = rm_meaning_of(new[x]).code;
            gboolean alone = old[x] == edge || rm_code_is_thing(was) || rm_code_is_thing(is);
            for (end++; !alone && end < width && new[end] == new[x] && old[end] == old[x] &&
                        wishes[end] == wishes[x];)
                end++;
            *was_sky ^= old[x] == edge;
            stretch = stretch_of_cells(edit, (RmSpan){y, x, end}, was, is, wishes[x], *was_sky);
        }
        stretch.span.end = end;
        g_array_append_val(stretches, stretch);
    }
    g_array_append_vals(stretches, &(Stretch){{y, 0, 1}, ROW_END, *was_sky, .cost = ROW_LEAKS}, 1);
}

/* Returns the best state to end in. */
static bool find_best_flips(GArray *stretches, bool first_state)
{
    int64_t costs[2] = {first_state ? SPREADS : 0, first_state ? 0 : SPREADS};
    for (guint i = 0; i < stretches->len; i++) {
        Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (stretch->kind != WALLS) {
            int64_t *cost = &costs[!stretch->sky];
            *cost =
                MIN(*cost + stretch->cost * (stretch->span.end - stretch->span.first), 2 * SPREADS);
            continue;
        }
        int64_t before[2] = {costs[0], costs[1]};
        for (int state = 0; state < 2; state++) {
            int64_t kept = before[state ^ stretch->sky],
                    changed = before[state ^ !stretch->sky] + FLIP;
            stretch->changes[state] = changed < kept;
            costs[state] = MIN(kept, changed);
        }
    }
    return costs[1] < costs[0];
}

/* Takes an edge away if there is one, and else puts one next to the sky. */
static void flip_walls(RmGrid *grid, RmSpan walls, bool sky_follows)
{
    RmColour edge = rm_code_colour(RM_CODE_ROOF_WALL, 0);
    for (int x = walls.first; x < walls.end; x++)
        if (rm_grid_get(grid, x, walls.y) == edge) {
            rm_grid_set(grid, x, walls.y, rm_code_colour(RM_CODE_WALL, 0));
            return;
        }
    rm_grid_set(grid, sky_follows ? walls.end - 1 : walls.first, walls.y, edge);
}

static void redo_rows(RmEdit *edit, int top, int bottom, GArray *changed, GArray *unmet)
{
    bool first_state = rm_roof_state_is_sky_at(edit->before, 0, top), state = first_state;
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    for (int y = top; y < bottom; y++)
        add_row(stretches, edit, y, &state);
    if (bottom < edit->grid->height)
        g_array_index(stretches, Stretch, stretches->len - 1).cost = SPREADS;
    state = find_best_flips(stretches, first_state);
    for (guint i = stretches->len; i-- > 0;) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (stretch->kind == WALLS && stretch->changes[state])
            flip_walls(edit->grid, stretch->span, state);
        if (stretch->kind == WALLS)
            state ^= stretch->sky ^ stretch->changes[state];
        else if (stretch->kind == CELLS && stretch->sky != state && stretch->cost >= WISH_FAILS)
            g_array_append_val(stretch->cost == WISH_FAILS ? unmet : changed, stretch->span);
    }
}

static gboolean has_plain_wall(const RmGrid *grid, int y)
{
    int x = 0;
    while (x < grid->width && !rm_is_plain_wall(rm_grid_get(grid, x, y)))
        x = rm_grid_run_end(grid, x, y, 1);
    return x < grid->width;
}

/* Those that lost an edge or have a wish, and on from them each way to a row with a wall. */
static void find_rows(const RmEdit *edit, bool *rows)
{
    RmColour edge = rm_code_colour(RM_CODE_ROOF_WALL, 0);
    bool seeds[RM_MAP_MAX_SIZE] = {false};
    for (RmPoint at = {-1, 0}; rm_grid_find_next_lost(edit->before, edit->grid, edge, &at);
         at.x = edit->grid->width - 1)
        seeds[at.y] = true;
    gboolean has_edges = rm_grid_find_next(edit->before, edge, &(RmPoint){-1, 0});
    for (RmRoof roof = has_edges ? RM_ROOF_ROOFED : RM_ROOF_SKY; roof < RM_ROOF_COUNT; roof++)
        RM_FOR_SPANS (span, edit->roofs[roof])
            seeds[span->y] = true;
    for (int way = -1; way <= 1; way += 2) {
        bool going = false;
        for (int y = way > 0 ? 0 : edit->grid->height - 1; y >= 0 && y < edit->grid->height;
             y += way) {
            rows[y] |= seeds[y] || going;
            going = seeds[y] || (going && !has_plain_wall(edit->grid, y));
        }
    }
}

void rm_keep_roofs(RmEdit *edit)
{
    bool rows[RM_MAP_MAX_SIZE + 1] = {false};
    find_rows(edit, rows);
    GArray *changed_spans = rm_spans_new(), *unmet_spans = rm_spans_new();
    for (int top = 0, bottom = 0; top < edit->grid->height; top = ++bottom) {
        while (rows[bottom])
            bottom++;
        if (bottom > top)
            redo_rows(edit, top, bottom, changed_spans, unmet_spans);
    }
    g_autoptr(RmRegion) changed = rm_region_take(changed_spans);
    g_autoptr(RmRegion) unmet = rm_region_take(unmet_spans);
    g_autoptr(RmRegion) both = rm_region_union(changed, unmet);
    int count = rm_region_size(both);
    if (!both)
        return;
    rm_edit_tell(edit, both,
                 changed ? ngettext("The roof changed over the %d marked cell: along a row, an "
                                    "area’s roof can change only at a plain wall",
                                    "The roof changed over the %d marked cells: along a row, an "
                                    "area’s roof can change only at a plain wall",
                                    count)
                         : ngettext("The %d marked cell cannot have that roof: along a row, an "
                                    "area’s roof can change only at a plain wall",
                                    "The %d marked cells cannot have that roof: along a row, an "
                                    "area’s roof can change only at a plain wall",
                                    count),
                 count);
}
