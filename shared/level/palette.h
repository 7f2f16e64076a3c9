/* Lists of up to 256 colours, built up as the colours are met. */
#pragma once

#include "shared/level/codes.h"

#define RM_PALETTE_SIZE 256

/* -1 if the colour is not there. */
static inline int rm_palette_find(const RmColour *palette, int count, RmColour colour)
{
    for (int index = 0; index < count; index++)
        if (palette[index] == colour)
            return index;
    return -1;
}

/* The colour's index in a palette that is not empty, adding it if need be; -1 if there is no room.
 * `guesses` starts as all zero, and makes long runs of calls quick. */
static inline int rm_palette_add(RmColour palette[RM_PALETTE_SIZE], int *count,
                                 uint8_t guesses[256], RmColour colour)
{
    uint8_t *guess = &guesses[rm_colour_hash(colour)];
    if (palette[*guess] == colour)
        return *guess;
    int index = rm_palette_find(palette, *count, colour);
    if (index < 0 && *count < RM_PALETTE_SIZE) {
        index = (*count)++;
        palette[index] = colour;
    }
    *guess = (uint8_t)rm_max(index, 0);
    return index;
}
