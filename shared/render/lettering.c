#include "shared/render/lettering.h"

#include "shared/render/coverage.h"
#include "shared/render/frame.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    int end_count;
    RmSpot *ends;
    RmSpot least, most;
} Glyph;

typedef struct {
    const Glyph *glyph;
    RmSpot at;
} Letter;

typedef struct {
    RmTextSize size;
    int count;
    Letter *letters;
} Text;

struct RmLettering {
    int glyph_count, text_count;
    Glyph *glyphs;
    Text *texts;
};

/* Every item takes at least a word, which keeps a damaged count from asking for much memory. */
static int read_count(RmReader *reader)
{
    return rm_read_below(reader, reader->left / 4);
}

static void read_glyph(RmReader *reader, Glyph *glyph)
{
    glyph->end_count = 2 * read_count(reader);
    glyph->ends = rm_alloc((size_t)glyph->end_count, sizeof *glyph->ends);
    for (int i = 0; i < glyph->end_count; i++) {
        uint32_t pair = rm_read_u32(reader);
        glyph->ends[i] = (RmSpot){(float)((int)(pair & 0xFFFF) - RM_GLYPH_BIAS),
                                  (float)((int)(pair >> 16) - RM_GLYPH_BIAS)};
        rm_spots_include(&glyph->least, &glyph->most, glyph->ends[i]);
    }
}

static int read_length(RmReader *reader)
{
    return rm_read_below(reader, 2 * (size_t)RM_TEXT_BIAS) - RM_TEXT_BIAS;
}

static void read_text(RmReader *reader, const RmLettering *lettering, Text *text)
{
    text->size.width = read_length(reader);
    text->size.depth = read_length(reader);
    text->count = read_count(reader);
    text->letters = rm_alloc((size_t)text->count, sizeof *text->letters);
    for (Letter *letter = text->letters; letter < text->letters + text->count; letter++) {
        letter->glyph = &lettering->glyphs[rm_read_below(reader, (size_t)lettering->glyph_count)];
        letter->at.x = (float)read_length(reader);
        letter->at.y = (float)read_length(reader);
    }
}

RmLettering *rm_lettering_decode(RmReader *reader)
{
    RmLettering *lettering = rm_alloc(1, sizeof *lettering);
    lettering->glyph_count = read_count(reader);
    lettering->glyphs = rm_alloc((size_t)lettering->glyph_count, sizeof(Glyph));
    for (int i = 0; i < lettering->glyph_count && !reader->overrun; i++)
        read_glyph(reader, &lettering->glyphs[i]);
    lettering->text_count = read_count(reader);
    lettering->texts = rm_alloc((size_t)lettering->text_count, sizeof(Text));
    for (int i = 0; i < lettering->text_count && !reader->overrun; i++)
        read_text(reader, lettering, &lettering->texts[i]);
    if (!reader->overrun)
        return lettering;
    rm_lettering_free(lettering);
    return NULL;
}

void rm_lettering_free(RmLettering *lettering)
{
    if (!lettering)
        return;
    for (int i = 0; i < lettering->glyph_count; i++)
        free(lettering->glyphs[i].ends);
    for (int i = 0; i < lettering->text_count; i++)
        free(lettering->texts[i].letters);
    free(lettering->glyphs);
    free(lettering->texts);
    free(lettering);
}

static const Text *text_of(const RmLettering *lettering, RmTextId id)
{
    static const Text empty = {0};
    return id >= 0 && id < lettering->text_count ? &lettering->texts[id] : &empty;
}

RmTextSize rm_lettering_measure(const RmLettering *lettering, RmTextId text)
{
    return text_of(lettering, text)->size;
}

static RmSpot in_pixels(const Letter *letter, RmSpot spot, int size)
{
    float scale = (float)size / RM_EM;
    return (RmSpot){(letter->at.x + spot.x) * scale, (letter->at.y + spot.y) * scale};
}

RmBitmap *rm_lettering_draw(const RmLettering *lettering, RmTextId text, int size, RmPoint *corner)
{
    const Letter *letters = text_of(lettering, text)->letters;
    int count = text_of(lettering, text)->count;
    RmSpot least = {0, 0}, most = {0, 0};
    for (int i = 0; i < count; i++) {
        rm_spots_include(&least, &most, in_pixels(&letters[i], letters[i].glyph->least, size));
        rm_spots_include(&least, &most, in_pixels(&letters[i], letters[i].glyph->most, size));
    }
    if (fmaxf(most.x - least.x, most.y - least.y) > RM_FRAME_MAX_SIZE) {
        count = 0;
        least = most = (RmSpot){0, 0};
    }
    RmCoverage coverage = rm_coverage_start(least, most, 1 + size / 20);
    for (int i = 0; i < count; i++) {
        const Glyph *glyph = letters[i].glyph;
        for (int end = 0; end < glyph->end_count; end += 2)
            rm_coverage_add_edge(&coverage, in_pixels(&letters[i], glyph->ends[end], size),
                                 in_pixels(&letters[i], glyph->ends[end + 1], size));
    }
    *corner = (RmPoint){coverage.box.x, coverage.box.y};
    return rm_coverage_finish(&coverage);
}
