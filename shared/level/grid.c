#include "shared/level/grid.h"

#include "shared/level/palette.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_CELLS = RM_CHUNK_SIZE * RM_CHUNK_SIZE,
};

/* A byte a cell with a palette; a chunk of too many colours stores each cell's colour instead.
 * A palette may list colours that have since been painted over. */
struct RmChunk {
    atomic_int references;
    int palette_count; /* 0: `colours` has one entry for each cell */
    uint8_t indices[CHUNK_CELLS];
    RmColour colours[];
};

static size_t chunk_bytes(int palette_count)
{
    return sizeof(RmChunk) + sizeof(RmColour) * (palette_count ? RM_PALETTE_SIZE : CHUNK_CELLS);
}

static RmChunk *chunk_new(int palette_count)
{
    RmChunk *chunk = rm_alloc(1, chunk_bytes(palette_count));
    atomic_init(&chunk->references, 1);
    chunk->palette_count = palette_count;
    return chunk;
}

static RmChunk *plain_chunk_new(RmColour colour)
{
    RmChunk *chunk = chunk_new(1);
    chunk->colours[0] = colour;
    return chunk;
}

static RmChunk *chunk_share(RmChunk *chunk)
{
    atomic_fetch_add(&chunk->references, 1);
    return chunk;
}

static void chunk_release(RmChunk *chunk)
{
    if (atomic_fetch_sub(&chunk->references, 1) == 1)
        free(chunk);
}

static RmColour chunk_get(const RmChunk *chunk, int cell)
{
    return chunk->colours[chunk->palette_count ? chunk->indices[cell] : cell];
}

static int palette_find(const RmChunk *chunk, RmColour colour)
{
    return rm_palette_find(chunk->colours, chunk->palette_count, colour);
}

static RmChunk *chunk_pack(const RmColour cells[CHUNK_CELLS])
{
    RmChunk *chunk = plain_chunk_new(cells[0]);
    uint8_t guesses[256] = {0};
    for (int cell = 0; cell < CHUNK_CELLS; cell++) {
        int index = rm_palette_add(chunk->colours, &chunk->palette_count, guesses, cells[cell]);
        if (index < 0) {
            free(chunk);
            chunk = chunk_new(0);
            memcpy(chunk->colours, cells, CHUNK_CELLS * sizeof *cells);
            break;
        }
        chunk->indices[cell] = (uint8_t)index;
    }
    return chunk;
}

static int chunk_at(const RmGrid *grid, int x, int y)
{
    return y / RM_CHUNK_SIZE * grid->chunks_across + x / RM_CHUNK_SIZE;
}

static int cell_at(int x, int y)
{
    return y % RM_CHUNK_SIZE * RM_CHUNK_SIZE + x % RM_CHUNK_SIZE;
}

static RmGrid *grid_without_chunks(int width, int height)
{
    RmGrid *grid = rm_alloc(1, sizeof *grid);
    grid->width = width;
    grid->height = height;
    grid->chunks_across = (width + RM_CHUNK_SIZE - 1) / RM_CHUNK_SIZE;
    grid->chunks_down = (height + RM_CHUNK_SIZE - 1) / RM_CHUNK_SIZE;
    grid->chunks = rm_alloc((size_t)rm_grid_chunk_count(grid), sizeof(RmChunk *));
    return grid;
}

RmGrid *rm_grid_new(int width, int height, RmColour fill)
{
    RmGrid *grid = grid_without_chunks(width, height);
    grid->chunks[0] = plain_chunk_new(fill);
    for (int i = 1; i < rm_grid_chunk_count(grid); i++)
        grid->chunks[i] = chunk_share(grid->chunks[0]);
    return grid;
}

RmGrid *rm_grid_from_colours(int width, int height, const RmColour *colours)
{
    RmGrid *grid = grid_without_chunks(width, height);
    RmChunk *last_plain = NULL;
    for (int i = 0; i < rm_grid_chunk_count(grid); i++) {
        RmRect rect = rm_grid_chunk_rect(grid, i);
        const RmColour *corner = colours + (size_t)rect.y * width + rect.x;
        RmColour cells[CHUNK_CELLS];
        for (int cell = 0; cell < CHUNK_CELLS; cell++)
            cells[cell] = *corner;
        for (size_t y = 0; y < (size_t)rect.height; y++)
            memcpy(cells + y * RM_CHUNK_SIZE, corner + y * width, rect.width * sizeof *cells);

        bool plain = memcmp(cells, cells + 1, sizeof cells - sizeof *cells) == 0;
        if (plain && last_plain && last_plain->colours[0] == *corner)
            grid->chunks[i] = chunk_share(last_plain);
        else
            grid->chunks[i] = chunk_pack(cells);
        if (plain)
            last_plain = grid->chunks[i];
    }
    return grid;
}

RmGrid *rm_grid_copy(const RmGrid *grid)
{
    RmGrid *copy = grid_without_chunks(grid->width, grid->height);
    for (int i = 0; i < rm_grid_chunk_count(grid); i++)
        copy->chunks[i] = chunk_share(grid->chunks[i]);
    return copy;
}

void rm_grid_free(RmGrid *grid)
{
    if (!grid)
        return;
    for (int i = 0; i < rm_grid_chunk_count(grid); i++)
        chunk_release(grid->chunks[i]);
    free(grid->chunks);
    free(grid);
}

RmColour rm_grid_get(const RmGrid *grid, int x, int y)
{
    if (!rm_grid_contains(grid, x, y))
        return rm_codes[RM_CODE_WALL].first;
    return chunk_get(grid->chunks[chunk_at(grid, x, y)], cell_at(x, y));
}

static bool is_all(const RmChunk *chunk, RmColour colour)
{
    return chunk->palette_count == 1 && chunk->colours[0] == colour;
}

/* The rectangle is within the chunk, and counts from its corner. */
static void fill_in_chunk(RmChunk **place, RmRect rect, RmColour colour)
{
    RmChunk *chunk = *place;
    if (atomic_load(&chunk->references) == 1 && chunk->palette_count) {
        int index =
            rm_palette_add(chunk->colours, &chunk->palette_count, (uint8_t[256]){0}, colour);
        for (int y = rect.y; index >= 0 && y < rect.y + rect.height; y++)
            memset(chunk->indices + cell_at(rect.x, y), index, (size_t)rect.width);
        if (index >= 0)
            return;
    }
    bool in_place = atomic_load(&chunk->references) == 1 && !chunk->palette_count;
    RmColour unpacked[CHUNK_CELLS];
    RmColour *cells = in_place ? chunk->colours : unpacked;
    for (int cell = 0; !in_place && cell < CHUNK_CELLS; cell++)
        cells[cell] = chunk_get(chunk, cell);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            cells[cell_at(x, y)] = colour;
    if (in_place)
        return;
    *place = chunk_pack(cells);
    chunk_release(chunk);
}

void rm_grid_set(RmGrid *grid, int x, int y, RmColour colour)
{
    if (rm_grid_contains(grid, x, y) && rm_grid_get(grid, x, y) != colour)
        fill_in_chunk(&grid->chunks[chunk_at(grid, x, y)],
                      (RmRect){x % RM_CHUNK_SIZE, y % RM_CHUNK_SIZE, 1, 1}, colour);
}

void rm_grid_fill(RmGrid *grid, RmRect rect, RmColour colour)
{
    rect = rm_rect_intersection(rect, rm_grid_bounds(grid));
    RmChunk *plain = NULL;
    for (int y = rect.y; y < rect.y + rect.height; y = (y / RM_CHUNK_SIZE + 1) * RM_CHUNK_SIZE)
        for (int x = rect.x; x < rect.x + rect.width; x = (x / RM_CHUNK_SIZE + 1) * RM_CHUNK_SIZE) {
            RmChunk **place = &grid->chunks[chunk_at(grid, x, y)];
            if (is_all(*place, colour))
                continue;
            RmRect whole = rm_grid_chunk_rect(grid, chunk_at(grid, x, y));
            RmRect part = rm_rect_intersection(rect, whole);
            if (part.width < whole.width || part.height < whole.height) {
                fill_in_chunk(place, (RmRect){x - whole.x, y - whole.y, part.width, part.height},
                              colour);
                continue;
            }
            /* A shape is filled in many calls, and all its plain chunks can be one. */
            if (!plain && place > grid->chunks && is_all(place[-1], colour))
                plain = place[-1];
            chunk_release(*place);
            *place = plain = plain ? chunk_share(plain) : plain_chunk_new(colour);
        }
}

void rm_grid_write_row(RmGrid *grid, int x, int y, int count, const RmColour *colours)
{
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && colours[end] == colours[first])
            end++;
        if (end - first == 1)
            rm_grid_set(grid, x + first, y, colours[first]);
        else
            rm_grid_fill(grid, (RmRect){x + first, y, end - first, 1}, colours[first]);
    }
}

int rm_grid_run_end(const RmGrid *grid, int x, int y, int direction)
{
    RmColour colour = rm_grid_get(grid, x, y);
    while (x >= 0 && x < grid->width) {
        const RmChunk *chunk = grid->chunks[chunk_at(grid, x, y)];
        int corner = x / RM_CHUNK_SIZE * RM_CHUNK_SIZE;
        int beyond = direction > 0 ? rm_min(corner + RM_CHUNK_SIZE, grid->width) : corner - 1;
        int row = cell_at(0, y) - corner;
        for (x = is_all(chunk, colour) ? beyond : x; x != beyond; x += direction)
            if (chunk_get(chunk, row + x) != colour)
                return x;
    }
    return x;
}

void rm_grid_read_row(const RmGrid *grid, int x, int y, int count, RmColour *restrict colours)
{
    while (count > 0) {
        const RmChunk *chunk = grid->chunks[chunk_at(grid, x, y)];
        int first = cell_at(x, y);
        int span = rm_min(count, RM_CHUNK_SIZE - x % RM_CHUNK_SIZE);
        for (int i = 0; i < span; i++)
            colours[i] =
                chunk->palette_count == 1 ? chunk->colours[0] : chunk_get(chunk, first + i);
        colours += span;
        x += span;
        count -= span;
    }
}

/* The first of the cells from..to-1 that has the colour, which is at `index` if there is a
 * palette; `to` if none has. */
static int find_in_span(const RmChunk *chunk, RmColour colour, int index, int from, int to)
{
    if (chunk->palette_count && from < to) {
        const uint8_t *found = memchr(chunk->indices + from, index, (size_t)(to - from));
        return found ? (int)(found - chunk->indices) : to;
    }
    while (from < to && chunk->colours[from] != colour)
        from++;
    return rm_min(from, to);
}

/* Skips the chunks that are shared with `other`, if that is given. */
static bool find_next(const RmGrid *grid, const RmGrid *other, RmColour colour, RmPoint *at)
{
    for (int row = at->y / RM_CHUNK_SIZE; row < grid->chunks_down; row++) {
        RmPoint best = {0, grid->height};
        for (int i = row * grid->chunks_across; i < (row + 1) * grid->chunks_across; i++) {
            const RmChunk *chunk = grid->chunks[i];
            int index = palette_find(chunk, colour);
            if ((index < 0 && chunk->palette_count) || (other && other->chunks[i] == chunk))
                continue;
            RmRect rect = rm_grid_chunk_rect(grid, i);
            for (int y = rm_max(rect.y, at->y); y < rm_min(rect.y + rect.height, best.y); y++) {
                int first = cell_at(0, y);
                int skipped = y == at->y ? rm_max(at->x + 1 - rect.x, 0) : 0;
                int x =
                    find_in_span(chunk, colour, index, first + skipped, first + rect.width) - first;
                if (x < rect.width)
                    best = (RmPoint){rect.x + x, y};
            }
            if (best.y == at->y)
                break;
        }
        if (best.y < grid->height) {
            *at = best;
            return true;
        }
    }
    return false;
}

bool rm_grid_find_next(const RmGrid *grid, RmColour colour, RmPoint *at)
{
    return find_next(grid, NULL, colour, at);
}

bool rm_grid_find_next_lost(const RmGrid *before, const RmGrid *after, RmColour colour, RmPoint *at)
{
    while (find_next(before, after, colour, at))
        if (rm_grid_get(after, at->x, at->y) != colour)
            return true;
    return false;
}

static int count_in_span(const RmChunk *chunk, RmColour colour, int index, int first, int count)
{
    int found = 0;
    if (chunk->palette_count) {
        for (int i = 0; i < count; i++)
            found += chunk->indices[first + i] == (uint8_t)index;
    } else {
        for (int i = 0; i < count; i++)
            found += chunk->colours[first + i] == colour;
    }
    return found;
}

int rm_grid_count_before(const RmGrid *grid, RmColour colour, int x, int y)
{
    int found = 0;
    for (int i = 0; i < rm_grid_chunk_count(grid); i++) {
        const RmChunk *chunk = grid->chunks[i];
        int index = palette_find(chunk, colour);
        if (index < 0 && chunk->palette_count)
            continue;
        RmRect rect = rm_grid_chunk_rect(grid, i);
        for (int row = 0; row < rect.height && rect.y + row <= y; row++) {
            int span = rect.y + row < y ? rect.width : rm_min(x - rect.x, rect.width);
            found += count_in_span(chunk, colour, index, row * RM_CHUNK_SIZE, span);
        }
    }
    return found;
}

RmRect rm_grid_chunk_rect(const RmGrid *grid, int chunk)
{
    int x = chunk % grid->chunks_across * RM_CHUNK_SIZE;
    int y = chunk / grid->chunks_across * RM_CHUNK_SIZE;
    return (RmRect){x, y, rm_min(RM_CHUNK_SIZE, grid->width - x),
                    rm_min(RM_CHUNK_SIZE, grid->height - y)};
}

bool rm_grid_chunk_is_plain(const RmGrid *grid, int chunk)
{
    return grid->chunks[chunk]->palette_count == 1;
}

bool rm_grid_chunk_is_shared(const RmGrid *a, const RmGrid *b, int chunk)
{
    const RmChunk *other = b->chunks[chunk];
    return a->chunks[chunk] == other ||
           (other->palette_count == 1 && is_all(a->chunks[chunk], other->colours[0]));
}

bool rm_grid_chunk_may_hold(const RmGrid *grid, int chunk, RmColourTest test, const void *data)
{
    const RmChunk *cells = grid->chunks[chunk];
    bool may = cells->palette_count == 0;
    for (int i = 0; i < cells->palette_count && !may; i++)
        may = test(cells->colours[i], data);
    return may;
}

bool rm_grid_equal(const RmGrid *a, const RmGrid *b)
{
    if (!rm_grid_same_size(a, b))
        return false;
    for (int i = 0; i < rm_grid_chunk_count(a); i++) {
        if (rm_grid_chunk_is_shared(a, b, i))
            continue;
        RmRect rect = rm_grid_chunk_rect(a, i);
        for (int y = 0; y < rect.height; y++)
            for (int x = 0; x < rect.width; x++)
                if (chunk_get(a->chunks[i], cell_at(x, y)) !=
                    chunk_get(b->chunks[i], cell_at(x, y)))
                    return false;
    }
    return true;
}

size_t rm_grid_bytes_apart(const RmGrid *grid, const RmGrid *other)
{
    size_t bytes = sizeof *grid + (size_t)rm_grid_chunk_count(grid) * sizeof(RmChunk *);
    for (int i = 0; i < rm_grid_chunk_count(grid); i++)
        if (!rm_grid_same_size(grid, other) || !rm_grid_chunk_is_shared(grid, other, i))
            bytes += chunk_bytes(grid->chunks[i]->palette_count);
    return bytes;
}
