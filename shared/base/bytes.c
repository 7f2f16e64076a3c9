#include "shared/base/bytes.h"

#include <stdlib.h>
#include <string.h>

static void make_room(RmBytes *bytes, size_t more)
{
    if (bytes->size + more > bytes->capacity) {
        bytes->capacity = bytes->capacity * 2 + more + 4096;
        bytes->data = rm_resize(bytes->data, bytes->capacity, 1);
    }
}

void rm_bytes_add_u32(RmBytes *bytes, uint32_t value)
{
    make_room(bytes, 4);
    for (int shift = 0; shift < 32; shift += 8)
        bytes->data[bytes->size++] = (uint8_t)(value >> shift);
}

void rm_bytes_add_text(RmBytes *bytes, const char *text)
{
    size_t length = strlen(text);
    rm_bytes_add_u32(bytes, (uint32_t)length);
    make_room(bytes, length);
    memcpy(bytes->data + bytes->size, text, length);
    bytes->size += length;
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

int rm_read_below(RmReader *reader, size_t limit)
{
    uint32_t value = rm_read_u32(reader);
    if (value < limit && value <= INT32_MAX)
        return (int)value;
    reader->overrun = true;
    return 0;
}

char *rm_read_text(RmReader *reader)
{
    size_t length = rm_read_u32(reader);
    if (length > reader->left) {
        reader->overrun = true;
        length = 0;
    }
    char *text = rm_alloc(length + 1, 1);
    memcpy(text, reader->next, length);
    reader->next += length;
    reader->left -= length;
    return text;
}
