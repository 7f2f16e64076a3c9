/* Little-endian words in and out of memory. */
#pragma once

#include "shared/base/util.h"

/* Owns its data; all zero is empty. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} RmBytes;

typedef struct {
    const uint8_t *next;
    size_t left;
    bool overrun; /* set by a read past the end, which gives zero */
} RmReader;

void rm_bytes_add_u32(RmBytes *bytes, uint32_t value);
/* With its length before it. */
void rm_bytes_add_text(RmBytes *bytes, const char *text);
void rm_bytes_clear(RmBytes *bytes);
uint32_t rm_read_u32(RmReader *reader);
/* A number that is not below the limit counts as an overrun. */
int rm_read_below(RmReader *reader, size_t limit);
/* For free(). */
char *rm_read_text(RmReader *reader);
