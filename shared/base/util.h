/* Small things that the whole engine uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a string for translation. The host translates it; the engine has no gettext. */
#ifndef N_
#define N_(String) (String)
#endif

#define RM_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define RM_PI 3.14159265358979323846

typedef struct {
    int x, y;
} RmPoint;

typedef struct {
    int x, y, width, height;
} RmRect;

/* The four steps across and down, and then the four on the slant. */
extern const RmPoint rm_steps[8];

static inline RmPoint rm_point_add(RmPoint a, RmPoint b)
{
    return (RmPoint){a.x + b.x, a.y + b.y};
}

static inline bool rm_points_equal(RmPoint a, RmPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* Zeroed memory, for free(). Both abort when there is none left. */
void *rm_alloc(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
/* The added part is not zeroed. */
void *rm_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

static inline int rm_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int rm_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int rm_clamp(int value, int low, int high)
{
    return rm_min(rm_max(value, low), high);
}

static inline RmRect rm_rect_grown(RmRect rect, int margin)
{
    return (RmRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin};
}

/* All zero if they have nothing in common. */
static inline RmRect rm_rect_intersection(RmRect a, RmRect b)
{
    int x = rm_max(a.x, b.x), y = rm_max(a.y, b.y);
    int width = rm_min(a.x + a.width, b.x + b.width) - x;
    int height = rm_min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (RmRect){x, y, width, height} : (RmRect){0};
}

static inline RmRect rm_rect_of_cell(RmPoint cell)
{
    return (RmRect){cell.x, cell.y, 1, 1};
}

static inline bool rm_rects_overlap(RmRect a, RmRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The smallest rectangle that holds both. An empty one adds nothing. */
RmRect rm_rect_union(RmRect a, RmRect b);
