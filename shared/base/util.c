#include "shared/base/util.h"

#include <stdlib.h>

const RmPoint rm_steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

void *rm_alloc(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

void *rm_resize(void *memory, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        abort();
    memory = realloc(memory, bytes ? bytes : 1);
    if (!memory)
        abort();
    return memory;
}

RmRect rm_rect_union(RmRect a, RmRect b)
{
    if (a.width == 0)
        return b;
    if (b.width == 0)
        return a;
    int x = rm_min(a.x, b.x);
    int y = rm_min(a.y, b.y);
    return (RmRect){x, y, rm_max(a.x + a.width, b.x + b.width) - x,
                    rm_max(a.y + a.height, b.y + b.height) - y};
}
