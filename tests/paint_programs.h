/* Writes a map in the many ways that paint programs do, without the code that is under test. */
#pragma once

#include "tests/support.h"

typedef enum {
    SAVED_INTERLACED = 1 << 0,
    SAVED_WITH_PALETTE = 1 << 1,      /* PNG and BMP; a GIF always has one */
    SAVED_LOCAL_PALETTE = 1 << 2,     /* GIF */
    SAVED_DOUBLED_PALETTE = 1 << 3,   /* every colour twice, the second time in reverse order */
    SAVED_TRANSPARENT_WALLS = 1 << 4, /* by palette entry */
    SAVED_CLEAR_OUTDOORS = 1 << 5,    /* with alpha: outdoor floor as transparent white */
    SAVED_16_BITS = 1 << 6,           /* PNG */
    SAVED_WITH_GAMMA = 1 << 7,        /* PNG */
    SAVED_TWO_FRAMES = 1 << 8,        /* GIF */
    SAVED_TOP_DOWN = 1 << 9,          /* BMP */
    SAVED_32_BITS = 1 << 10,          /* BMP; without alpha, the fourth byte is zero */
} SavedAs;

void paint_program_gif(const char *path, const RmGrid *grid, unsigned how);
void paint_program_png(const char *path, const RmGrid *grid, unsigned how);
void paint_program_bmp(const char *path, const RmGrid *grid, unsigned how);
