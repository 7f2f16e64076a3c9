/* Draws text, pictures and boxes over a frame, in units that give every frame a height of at
 * least RM_PEN_HEIGHT and a width of at least RM_PEN_WIDTH. Whatever it scales, it remembers. */
#pragma once

#include "shared/render/art.h"
#include "shared/render/coverage.h"
#include "shared/render/lettering.h"
#include "shared/render/overlay.h"

#define RM_PEN_WIDTH 960
#define RM_PEN_HEIGHT 720

/* 0xAARRGGBB */
#define RM_INK_PLAIN 0xFFF4EBD8U
#define RM_INK_QUIET 0xFFBDB5A6U
#define RM_INK_ACCENT 0xFFF0C566U
#define RM_INK_GOOD 0xFF8FE3B0U
#define RM_INK_DANGER 0xFFFF8A70U
#define RM_INK_NIGHT 0xFF0B0D16U
#define RM_INK_PLATE 0xC40B0D16U

typedef struct {
    float x, y, width, height;
} RmBox;

/* The part of a text's width that lies left of its x. */
#define RM_ALIGN_LEFT 0.0F
#define RM_ALIGN_MIDDLE 0.5F
#define RM_ALIGN_RIGHT 1.0F

typedef struct {
    float size;
    uint32_t ink;
    float align;
    float room; /* a wider text is made smaller; 0 for no limit */
} RmType;

/* A text of the lettering, and then characters; either may be empty. */
typedef struct {
    RmTextId text;
    char characters[32];
} RmLabel;

#define RM_LABEL(id) ((RmLabel){.text = (id)})
RmLabel rm_label_spelt(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef struct RmPenMemory RmPenMemory;

typedef struct {
    const RmArt *art;
    const RmLettering *lettering;
    RmOverlay overlay;
    RmPoint pixels;
    float scale;         /* pixels a unit */
    float width, height; /* in units */
    RmPenMemory *memory;
} RmPen;

RmPen rm_pen_new(const RmArt *art, const RmLettering *lettering);
void rm_pen_clear(RmPen *pen);
/* Call before each frame's drawing. */
void rm_pen_begin(RmPen *pen, int width, int height);

static inline uint32_t rm_ink_faded(uint32_t ink, float opacity)
{
    opacity = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    return (uint32_t)((float)(ink >> 24) * opacity) << 24 | (ink & 0xFFFFFF);
}

void rm_pen_box(RmPen *pen, RmBox box, uint32_t ink);
/* From the ink at its left to nothing at its right. */
void rm_pen_fading_box(RmPen *pen, RmBox box, uint32_t ink);
void rm_pen_wash(RmPen *pen, uint32_t ink);
/* One at most in a frame. */
void rm_pen_polygon(RmPen *pen, const RmSpot *corners, int count, uint32_t ink);

/* Its width, and its depth from the first baseline to the last. */
RmSpot rm_pen_measure(const RmPen *pen, RmLabel label, RmType type);
/* y is the first baseline. Returns the width. */
float rm_pen_write(RmPen *pen, RmLabel label, float x, float y, RmType type);

/* As large as fits the box, in the middle of its bottom edge. */
void rm_pen_picture(RmPen *pen, RmSlot slot, RmBox box, uint32_t tint);
/* Over the whole frame, cropped to its shape. */
void rm_pen_backdrop(RmPen *pen, RmSlot slot);
