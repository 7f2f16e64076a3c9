#include "editor/model/region.h"

GArray *rm_spans_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(RmSpan));
}

void rm_spans_add(GArray *spans, int y, int first, int end)
{
    RmSpan *last = spans->len ? &g_array_index(spans, RmSpan, spans->len - 1) : NULL;
    if (first >= end)
        return;
    if (last && last->y == y && first >= last->first && first <= last->end)
        last->end = MAX(last->end, end);
    else
        g_array_append_vals(spans, &(RmSpan){y, first, end}, 1);
}

static int in_reading_order(const void *left, const void *right)
{
    const RmSpan *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->first - b->first;
}

RmRegion *rm_region_take(GArray *spans)
{
    RmSpan *all = (RmSpan *)spans->data;
    guint ordered = 1, count = 0;
    while (ordered < spans->len && in_reading_order(&all[ordered - 1], &all[ordered]) <= 0)
        ordered++;
    if (ordered < spans->len)
        g_array_sort(spans, in_reading_order);
    int left = G_MAXINT, right = G_MININT;
    for (guint i = 0; i < spans->len; i++) {
        RmSpan span = all[i];
        left = MIN(left, span.first);
        right = MAX(right, span.end);
        if (count > 0 && all[count - 1].y == span.y && span.first <= all[count - 1].end)
            all[count - 1].end = MAX(all[count - 1].end, span.end);
        else
            all[count++] = span;
    }
    RmRegion *region = count ? g_atomic_rc_box_alloc(sizeof *region + count * sizeof *all) : NULL;
    if (region) {
        region->bounds = (RmRect){left, all[0].y, right - left, all[count - 1].y - all[0].y + 1};
        region->count = (int)count;
        memcpy(region->spans, all, count * sizeof *all);
    }
    g_array_unref(spans);
    return region;
}

RmRegion *rm_region_ref(const RmRegion *region)
{
    return region ? g_atomic_rc_box_acquire((RmRegion *)region) : NULL;
}

void rm_region_unref(RmRegion *region)
{
    if (region)
        g_atomic_rc_box_release(region);
}

void rm_region_replace(RmRegion **place, RmRegion *region)
{
    rm_region_unref(*place);
    *place = region;
}

RmRegion *rm_region_of_rect(RmRect rect)
{
    GArray *spans = rm_spans_new();
    for (int y = rect.y; y < rect.y + rect.height; y++)
        rm_spans_add(spans, y, rect.x, rect.x + rect.width);
    return rm_region_take(spans);
}

RmRegion *rm_region_union(const RmRegion *a, const RmRegion *b)
{
    if (!a || !b)
        return rm_region_ref(a ? a : b);
    GArray *spans = rm_spans_new();
    g_array_set_size(spans, (guint)(a->count + b->count));
    for (int i = 0, j = 0; i + j < a->count + b->count;) {
        gboolean a_is_next =
            j == b->count || (i < a->count && in_reading_order(&a->spans[i], &b->spans[j]) < 0);
        g_array_index(spans, RmSpan, i + j) = a_is_next ? a->spans[i] : b->spans[j];
        i += a_is_next;
        j += !a_is_next;
    }
    return rm_region_take(spans);
}

RmRegion *rm_region_subtract(const RmRegion *a, const RmRegion *b)
{
    if (!b)
        return rm_region_ref(a);
    GArray *spans = rm_spans_new();
    const RmSpan *hole = b->spans, *no_more = b->spans + b->count;
    RM_FOR_SPANS (span, a) {
        while (hole < no_more &&
               (hole->y < span->y || (hole->y == span->y && hole->end <= span->first)))
            hole++;
        int x = span->first;
        for (const RmSpan *next = hole;
             next < no_more && next->y == span->y && next->first < span->end; next++) {
            rm_spans_add(spans, span->y, x, next->first);
            x = next->end;
        }
        rm_spans_add(spans, span->y, x, span->end);
    }
    return rm_region_take(spans);
}

RmRegion *rm_region_within(const RmRegion *region, RmRect rect)
{
    RmRect common = region ? rm_rect_intersection(region->bounds, rect) : rect;
    if (region && common.width == region->bounds.width && common.height == region->bounds.height)
        return rm_region_ref(region);
    GArray *spans = rm_spans_new();
    RM_FOR_SPANS (span, region)
        if (span->y >= rect.y && span->y < rect.y + rect.height)
            rm_spans_add(spans, span->y, MAX(span->first, rect.x),
                         MIN(span->end, rect.x + rect.width));
    return rm_region_take(spans);
}

RmRegion *rm_region_moved(const RmRegion *region, RmPoint by)
{
    GArray *spans = rm_spans_new();
    RM_FOR_SPANS (span, region)
        rm_spans_add(spans, span->y + by.y, span->first + by.x, span->end + by.x);
    return rm_region_take(spans);
}

RmRegion *rm_region_grown(const RmRegion *region)
{
    GArray *spans = rm_spans_new();
    RM_FOR_SPANS (span, region)
        rm_spans_add(spans, span->y, span->first - 1, span->end + 1);
    g_autoptr(RmRegion) wide = rm_region_take(spans);
    g_autoptr(RmRegion) above = rm_region_moved(wide, (RmPoint){0, -1});
    g_autoptr(RmRegion) below = rm_region_moved(wide, (RmPoint){0, 1});
    g_autoptr(RmRegion) both = rm_region_union(above, below);
    return rm_region_union(both, wide);
}

/* The first span that ends after the cell, in reading order. */
static const RmSpan *span_from(const RmRegion *region, RmPoint cell)
{
    int low = 0, high = region->count;
    while (low < high) {
        const RmSpan *middle = &region->spans[(low + high) / 2];
        if (middle->y < cell.y || (middle->y == cell.y && middle->end <= cell.x))
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return region->spans + low;
}

const RmSpan *rm_region_row(const RmRegion *region, int y)
{
    return span_from(region, (RmPoint){G_MININT, y});
}

gboolean rm_region_contains(const RmRegion *region, RmPoint cell)
{
    const RmSpan *span = region ? span_from(region, cell) : NULL;
    return span && span < region->spans + region->count && span->y == cell.y &&
           span->first <= cell.x;
}

int rm_region_size(const RmRegion *region)
{
    int size = 0;
    RM_FOR_SPANS (span, region)
        size += span->end - span->first;
    return size;
}

/* The first x that way which fails the test. */
static int extend(const RmGrid *grid, int x, int y, int direction, RmColourTest test,
                  const void *data)
{
    while (x >= 0 && x < grid->width && test(rm_grid_get(grid, x, y), data))
        x = rm_grid_run_end(grid, x, y, direction);
    return x;
}

/* A bit for each cell of a row. */
static void set_bits(uint64_t *row, int first, int end)
{
    for (int x = first; x < end; x = (x / 64 + 1) * 64)
        row[x / 64] |= ~0ULL << x % 64 & ~0ULL >> (64 - MIN(end - x / 64 * 64, 64));
}

static int next_clear_bit(const uint64_t *row, int x, int end)
{
    for (; x < end; x = (x / 64 + 1) * 64)
        if (~row[x / 64] >> x % 64)
            return x + __builtin_ctzll(~row[x / 64] >> x % 64);
    return end;
}

RmRegion *rm_region_flood(const RmGrid *grid, RmPoint from, RmColourTest test, const void *data,
                          int budget)
{
    if (!rm_grid_contains(grid, from.x, from.y))
        return NULL;
    GArray *spans = rm_spans_new();
    gsize words = (gsize)grid->width / 64 + 1;
    g_autofree uint64_t *found = g_new0(uint64_t, words * grid->height);
    /* First the cell itself, and then the rows above and below each span in turn. */
    for (int next = -1; next < 2 * (int)spans->len && (int)spans->len < budget; next++) {
        RmSpan beside = next < 0 ? (RmSpan){from.y, from.x, from.x + 1}
                                 : g_array_index(spans, RmSpan, next / 2);
        int y = next < 0 ? from.y : beside.y + (next % 2 ? 1 : -1);
        if (y < 0 || y >= grid->height)
            continue;
        uint64_t *row = found + words * y;
        for (int x = beside.first; (x = next_clear_bit(row, x, beside.end)) < beside.end;) {
            int end = extend(grid, x, y, 1, test, data);
            if (end > x) {
                RmSpan span = {y, extend(grid, x, y, -1, test, data) + 1, end};
                g_array_append_val(spans, span);
                set_bits(row, span.first, span.end);
            }
            x = end > x                          ? end
                : beside.end - x > RM_CHUNK_SIZE ? rm_grid_run_end(grid, x, y, 1)
                                                 : x + 1;
        }
    }
    return rm_region_take(spans);
}

RmRegion *rm_region_select(const RmGrid *grid, const RmRegion *among, RmColourTest test,
                           const void *data, int budget)
{
    GArray *spans = rm_spans_new();
    g_autofree int8_t *may_hold =
        g_malloc0((gsize)rm_grid_chunk_count(grid)); /* 0 until it is known */
    g_autoptr(RmRegion) on_map = rm_region_within(among, rm_grid_bounds(grid));
    RM_FOR_SPANS (span, on_map)
        for (int x = span->first, end = 0; x < span->end && (int)spans->len < budget; x = end) {
            int chunk = span->y / RM_CHUNK_SIZE * grid->chunks_across + x / RM_CHUNK_SIZE;
            if (!may_hold[chunk])
                may_hold[chunk] = rm_grid_chunk_may_hold(grid, chunk, test, data) ? 1 : -1;
            end = may_hold[chunk] > 0 ? rm_grid_run_end(grid, x, span->y, 1)
                                      : (x / RM_CHUNK_SIZE + 1) * RM_CHUNK_SIZE;
            if (may_hold[chunk] > 0 && test(rm_grid_get(grid, x, span->y), data))
                rm_spans_add(spans, span->y, x, MIN(end, span->end));
        }
    return rm_region_take(spans);
}

void rm_region_fill(const RmRegion *region, RmGrid *grid, RmColour colour)
{
    /* Chunks that are wholly covered are filled first, at no cost for each cell. */
    g_autoptr(RmRegion) on_map = rm_region_within(region, rm_grid_bounds(grid));
    g_autofree uint8_t *rows_covered = g_malloc0((gsize)rm_grid_chunk_count(grid));
    RM_FOR_SPANS (span, on_map)
        for (int column = (span->first + RM_CHUNK_SIZE - 1) / RM_CHUNK_SIZE;
             column < span->end / RM_CHUNK_SIZE; column++) {
            int chunk = span->y / RM_CHUNK_SIZE * grid->chunks_across + column;
            if (++rows_covered[chunk] == RM_CHUNK_SIZE)
                rm_grid_fill(grid, rm_grid_chunk_rect(grid, chunk), colour);
        }
    RM_FOR_SPANS (span, on_map)
        rm_grid_fill(grid, (RmRect){span->first, span->y, span->end - span->first, 1}, colour);
}

RmRegion *rm_region_find(const RmGrid *grid, RmColourTest test, const void *data)
{
    g_autoptr(RmRegion) all = rm_region_of_rect(rm_grid_bounds(grid));
    return rm_region_select(grid, all, test, data, RM_NO_BUDGET);
}
