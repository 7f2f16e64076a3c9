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

static inline bool rm_rects_overlap(RmRect a, RmRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The smallest rectangle that holds both. An empty one adds nothing. */
RmRect rm_rect_union(RmRect a, RmRect b);
