/* A map's colours, in chunks that copies share until one of them writes.
 *
 * A grid belongs to one thread at a time; its copies may go to other threads. */
#pragma once

#include "shared/level/codes.h"

#define RM_MAP_MIN_SIZE 8
#define RM_MAP_MAX_SIZE 4096
#define RM_CHUNK_SIZE 64

typedef struct RmChunk RmChunk;

typedef struct {
    int width, height;
    int chunks_across, chunks_down;
    RmChunk **chunks;
} RmGrid;

RmGrid *rm_grid_new(int width, int height, RmColour fill);
/* From width * height colours in reading order. */
RmGrid *rm_grid_from_colours(int width, int height, const RmColour *colours);
/* Costs a pointer for each chunk. */
RmGrid *rm_grid_copy(const RmGrid *grid);
void rm_grid_free(RmGrid *grid);

static inline bool rm_grid_contains(const RmGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline RmRect rm_grid_bounds(const RmGrid *grid)
{
    return (RmRect){0, 0, grid->width, grid->height};
}

static inline bool rm_grid_same_size(const RmGrid *a, const RmGrid *b)
{
    return a->width == b->width && a->height == b->height;
}

/* Everything beyond the edge reads as wall. */
RmColour rm_grid_get(const RmGrid *grid, int x, int y);
/* Beyond the edge, these three do nothing. */
void rm_grid_set(RmGrid *grid, int x, int y, RmColour colour);
void rm_grid_fill(RmGrid *grid, RmRect rect, RmColour colour);
void rm_grid_write_row(RmGrid *grid, int x, int y, int count, const RmColour *colours);
/* The span must lie inside the map. */
void rm_grid_read_row(const RmGrid *grid, int x, int y, int count, RmColour *colours);
/* From a cell of the map, going right (1) or left (-1): the first x that has another colour, or is
 * beyond the edge. */
int rm_grid_run_end(const RmGrid *grid, int x, int y, int direction);

/* Moves `at` on to the next cell of that colour in reading order. Start from (-1, 0). */
bool rm_grid_find_next(const RmGrid *grid, RmColour colour, RmPoint *at);
/* The same, for the cells that had the colour and no longer do. Reads only changed chunks. */
bool rm_grid_find_next_lost(const RmGrid *before, const RmGrid *after, RmColour colour,
                            RmPoint *at);
/* How many cells of that colour come before (x, y) in reading order. */
int rm_grid_count_before(const RmGrid *grid, RmColour colour, int x, int y);

static inline int rm_grid_chunk_count(const RmGrid *grid)
{
    return grid->chunks_across * grid->chunks_down;
}

/* The cells of the map that a chunk covers. */
RmRect rm_grid_chunk_rect(const RmGrid *grid, int chunk);
/* True only if the chunk is known to be all one colour. */
bool rm_grid_chunk_is_plain(const RmGrid *grid, int chunk);
/* For two grids of one size: true only if the chunk is known to be alike in both, as it is if
 * neither has written to it since they parted. */
bool rm_grid_chunk_is_shared(const RmGrid *a, const RmGrid *b, int chunk);
typedef bool (*RmColourTest)(RmColour colour, const void *data);
/* False only if no cell of the chunk passes the test. */
bool rm_grid_chunk_may_hold(const RmGrid *grid, int chunk, RmColourTest test, const void *data);
bool rm_grid_equal(const RmGrid *a, const RmGrid *b);
/* The memory that `grid` holds and `other` does not share. */
size_t rm_grid_bytes_apart(const RmGrid *grid, const RmGrid *other);
