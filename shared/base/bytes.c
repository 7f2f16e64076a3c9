#include "shared/base/bytes.h"

#include <stdlib.h>

void rm_bytes_add_u32(RmBytes *bytes, uint32_t value)
{
    if (bytes->size + 4 > bytes->capacity) {
        bytes->capacity = bytes->capacity * 2 + 4096;
        bytes->data = rm_resize(bytes->data, bytes->capacity, 1);
    }
    for (int shift = 0; shift < 32; shift += 8)
        bytes->data[bytes->size++] = (uint8_t)(value >> shift);
}

void rm_bytes_clear(RmBytes *bytes)
{
    free(bytes->data);
    *bytes = (RmBytes){0};
}

uint32_t rm_read_u32(RmReader *reader)
{
    if (reader->left < 4) {
        reader->overrun = true;
        return 0;
    }
    const uint8_t *at = reader->next;
    reader->next += 4;
    reader->left -= 4;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}
