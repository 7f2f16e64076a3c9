/* A game's texts, shaped when it was built and kept as outlines, so that they are sharp at any
 * size and the engine needs no fonts.
 *
 * Stored as words: the number of glyphs, and for each its number of edges and their two ends; then
 * the number of texts, and for each its width, its depth, its number of glyphs, and each one's
 * index, x and y. */
#pragma once

#include "shared/base/bytes.h"
#include "shared/game/campaign.h"
#include "shared/render/bitmap.h"

/* Lengths are in these parts of the font's size. y goes down from the first baseline. */
#define RM_EM 1024
/* Stored coordinates have this added. A glyph's are a pair in one word. */
#define RM_GLYPH_BIAS 0x8000
#define RM_TEXT_BIAS (1 << 22)

typedef struct RmLettering RmLettering;

typedef struct {
    int width;
    int depth; /* from the first baseline to the last */
} RmTextSize;

/* NULL if it is damaged. */
RmLettering *rm_lettering_decode(RmReader *reader);
void rm_lettering_free(RmLettering *lettering);

/* A text that does not exist is empty. */
RmTextSize rm_lettering_measure(const RmLettering *lettering, RmTextId text);
/* White, with a shadow, at a font size in pixels. `corner` is from the first baseline's left end.
 */
RmBitmap *rm_lettering_draw(const RmLettering *lettering, RmTextId text, int size, RmPoint *corner);
