#include "shared/shell/pen.h"

#include "shared/shell/phrases.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_REMEMBERED = 400,
    FADE_STEP = 4, /* pixels */
};

typedef struct {
    int what; /* a text, or minus a slot */
    int size;
    RmPoint corner;
    RmBitmap *bitmap;
} Remembered;

struct RmPenMemory {
    Remembered *items;
    int count;
    unsigned art_revision;
    RmBitmap *polygon;
};

RmLabel rm_label_spelt(const char *format, ...)
{
    RmLabel label = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.characters, sizeof label.characters, format, arguments);
    va_end(arguments);
    return label;
}

RmPen rm_pen_new(const RmArt *art, const RmLettering *lettering)
{
    return (RmPen){art, lettering, .memory = rm_alloc(1, sizeof(RmPenMemory))};
}

static void forget(RmPenMemory *memory)
{
    while (memory->count > 0)
        rm_bitmap_free(memory->items[--memory->count].bitmap);
}

void rm_pen_clear(RmPen *pen)
{
    forget(pen->memory);
    rm_bitmap_free(pen->memory->polygon);
    free(pen->memory->items);
    free(pen->memory);
    rm_overlay_clear(&pen->overlay);
}

void rm_pen_begin(RmPen *pen, int width, int height)
{
    RmPenMemory *memory = pen->memory;
    if (width != pen->pixels.x || height != pen->pixels.y || memory->count > MOST_REMEMBERED ||
        memory->art_revision != pen->art->revision)
        forget(memory);
    memory->art_revision = pen->art->revision;
    pen->pixels = (RmPoint){width, height};
    pen->scale = fminf((float)width / RM_PEN_WIDTH, (float)height / RM_PEN_HEIGHT);
    pen->width = (float)width / pen->scale;
    pen->height = (float)height / pen->scale;
}

/* Its bitmap is NULL if it is new. */
static Remembered *recall(RmPen *pen, int what, int size)
{
    RmPenMemory *memory = pen->memory;
    for (int i = 0; i < memory->count; i++)
        if (memory->items[i].what == what && memory->items[i].size == size)
            return &memory->items[i];
    memory->items = rm_resize(memory->items, (size_t)memory->count + 1, sizeof(Remembered));
    memory->items[memory->count] = (Remembered){what, size};
    return &memory->items[memory->count++];
}

static int pixels_of(const RmPen *pen, float units)
{
    return (int)lroundf(units * pen->scale);
}

static RmRect rect_of(const RmPen *pen, RmBox box)
{
    int x = pixels_of(pen, box.x), y = pixels_of(pen, box.y);
    return (RmRect){x, y, rm_max(pixels_of(pen, box.x + box.width) - x, box.width > 0),
                    rm_max(pixels_of(pen, box.y + box.height) - y, box.height > 0)};
}

void rm_pen_box(RmPen *pen, RmBox box, uint32_t ink)
{
    rm_overlay_fill(&pen->overlay, rect_of(pen, box), ink);
}

void rm_pen_fading_box(RmPen *pen, RmBox box, uint32_t ink)
{
    RmRect rect = rect_of(pen, box);
    for (int x = 0; x < rect.width; x += FADE_STEP) {
        float left = 1 - (float)x / (float)rect.width;
        rm_overlay_fill(&pen->overlay, (RmRect){rect.x + x, rect.y, FADE_STEP, rect.height},
                        rm_ink_faded(ink, left * left * (3 - 2 * left)));
    }
}

void rm_pen_wash(RmPen *pen, uint32_t ink)
{
    rm_overlay_fill(&pen->overlay, (RmRect){0, 0, pen->pixels.x, pen->pixels.y}, ink);
}

static RmSpot scaled(const RmPen *pen, RmSpot spot)
{
    return (RmSpot){spot.x * pen->scale, spot.y * pen->scale};
}

void rm_pen_polygon(RmPen *pen, const RmSpot *corners, int count, uint32_t ink)
{
    RmSpot least = scaled(pen, corners[0]), most = least;
    for (int i = 1; i < count; i++)
        rm_spots_include(&least, &most, scaled(pen, corners[i]));
    RmCoverage coverage = rm_coverage_start(least, most, 1 + pixels_of(pen, 1));
    for (int i = 0; i < count; i++)
        rm_coverage_add_edge(&coverage, scaled(pen, corners[i]),
                             scaled(pen, corners[(i + 1) % count]));
    rm_bitmap_free(pen->memory->polygon);
    pen->memory->polygon = rm_coverage_finish(&coverage);
    rm_overlay_stamp(&pen->overlay, pen->memory->polygon, (RmPoint){coverage.box.x, coverage.box.y},
                     ink);
}

/* The texts that make up a label, and their size together. */
typedef struct {
    RmTextId texts[1 + sizeof(RmLabel)];
    int count;
    RmTextSize size;
    int font_size; /* in pixels */
} Line;

static Line line_of(const RmPen *pen, const RmLabel *label, RmType type)
{
    Line line = {{label->text}, label->text != RM_SAY_NOTHING};
    for (const char *next = label->characters; *next;) {
        int code_point = rm_next_character(&next);
        line.texts[line.count++] = rm_character_text(code_point < 0 ? '?' : code_point);
    }
    for (int i = 0; i < line.count; i++) {
        RmTextSize size = rm_lettering_measure(pen->lettering, line.texts[i]);
        line.size = (RmTextSize){line.size.width + size.width, rm_max(line.size.depth, size.depth)};
    }
    line.font_size = pixels_of(pen, type.size);
    if (type.room > 0 && line.size.width > 0)
        line.font_size =
            rm_min(line.font_size, pixels_of(pen, type.room) * RM_EM / line.size.width);
    return line;
}

static RmSpot size_in_units(const RmPen *pen, const Line *line)
{
    float scale = (float)line->font_size / RM_EM / pen->scale;
    return (RmSpot){(float)line->size.width * scale, (float)line->size.depth * scale};
}

RmSpot rm_pen_measure(const RmPen *pen, RmLabel label, RmType type)
{
    Line line = line_of(pen, &label, type);
    return size_in_units(pen, &line);
}

float rm_pen_write(RmPen *pen, RmLabel label, float x, float y, RmType type)
{
    Line line = line_of(pen, &label, type);
    float width = size_in_units(pen, &line).x;
    RmPoint origin = {pixels_of(pen, x - width * type.align), pixels_of(pen, y)};
    for (int i = 0, advance = 0; i < line.count; i++) {
        Remembered *text = recall(pen, line.texts[i], line.font_size);
        if (!text->bitmap)
            text->bitmap = rm_lettering_draw(pen->lettering, text->what, text->size, &text->corner);
        int along = (int)(((int64_t)advance * line.font_size + RM_EM / 2) / RM_EM);
        rm_overlay_stamp(&pen->overlay, text->bitmap,
                         (RmPoint){origin.x + along + text->corner.x, origin.y + text->corner.y},
                         type.ink);
        advance += rm_lettering_measure(pen->lettering, line.texts[i]).width;
    }
    return width;
}

static RmPoint size_at(const RmBitmap *bitmap, float factor)
{
    return (RmPoint){rm_max((int)ceilf((float)bitmap->width * factor), 1),
                     rm_max((int)ceilf((float)bitmap->height * factor), 1)};
}

void rm_pen_picture(RmPen *pen, RmSlot slot, RmBox box, uint32_t tint)
{
    const RmBitmap *source = pen->art->bitmaps[slot];
    if (!source)
        return;
    RmPoint size = size_at(source, pen->scale * fminf(box.width / (float)source->width,
                                                      box.height / (float)source->height));
    Remembered *picture = recall(pen, -(int)slot, size.y);
    if (!picture->bitmap)
        picture->bitmap = rm_bitmap_scale(source, size.x, size.y, (RmRect){0, 0, size.x, size.y});
    RmPoint corner = {pixels_of(pen, box.x + box.width / 2) - size.x / 2,
                      pixels_of(pen, box.y + box.height) - size.y};
    rm_overlay_stamp(&pen->overlay, picture->bitmap, corner, tint);
}

void rm_pen_backdrop(RmPen *pen, RmSlot slot)
{
    const RmBitmap *source = pen->art->bitmaps[slot];
    if (!source) {
        rm_pen_wash(pen, RM_INK_NIGHT);
        return;
    }
    RmPoint frame = pen->pixels;
    Remembered *picture = recall(pen, -(int)slot, 0);
    if (!picture->bitmap) {
        RmPoint size = size_at(source, fmaxf((float)frame.x / (float)source->width,
                                             (float)frame.y / (float)source->height));
        picture->bitmap = rm_bitmap_scale(
            source, size.x, size.y,
            (RmRect){(size.x - frame.x) / 2, (size.y - frame.y) / 2, frame.x, frame.y});
    }
    rm_overlay_stamp(&pen->overlay, picture->bitmap, (RmPoint){0, 0}, 0xFFFFFFFF);
}
