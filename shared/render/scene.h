/* One frame's plan: what the rays found, ready for the drawing loops. Private to the renderer.
 *
 * The picture is symmetrical about the horizon, so a "row" here is a pair of pixel rows, counted
 * outwards from it. */
#pragma once

#include "shared/render/field.h"
#include "shared/render/flats.h"
#include "shared/render/frame.h"
#include "shared/render/sky.h"

#include <math.h>

/* A field position has 8 bits of cell and 24 of fraction, and so wraps as the field does. */
#define RM_FIELD_FRACTION_BITS 24
#define RM_FIELD_ONE ((float)(1 << RM_FIELD_FRACTION_BITS))

/* Room for a sprite in every cell of the field. */
#define RM_SPRITES_MAX (RM_FIELD_SIZE * RM_FIELD_SIZE)

/* A tile's width of pixel columns. */
typedef struct {
    float ray_x[RM_TILE], ray_y[RM_TILE]; /* field units travelled for each cell of depth */
    float depth[RM_TILE];                 /* of the wall, along the view direction */
    int32_t wall_rows[RM_TILE];
    int32_t wall_step[RM_TILE];           /* texels a row, 16.16, at most one */
    uint32_t wall_light[RM_TILE];         /* 0..256, in both halves */
    int32_t wall_half[RM_TILE];           /* texels from the middle of the wall to its edge */
    const uint32_t *wall_texels[RM_TILE]; /* a folded column */
    int32_t sky_offset[RM_TILE];          /* from sky_first */
    int sky_first;
    int fewest_wall_rows, most_wall_rows;
    float greatest_depth;
    float ray_length[2]; /* of the first and last column, for each cell of depth */
} RmStrip;

typedef struct {
    float depth;
    float left, drop, size; /* in pixels; its middle is `drop` below the horizon */
    const RmTexture *texture;
    uint32_t light; /* as wall_light */
    int order;      /* settles equal depths */
    bool glows;     /* its green pixels ignore the light */
} RmSprite;

typedef struct {
    RmFrame frame;
    uint32_t *spare_row; /* takes the rows of a tile that lie outside the frame */
    int rows;
    float focal_length; /* pixels that a cell covers at a depth of one */

    RmPoint cell;  /* the camera's */
    float x, y;    /* within that cell */
    uint32_t u, v; /* as a field position */
    float sine, cosine;

    RmStrip *strips;
    int strip_count;
    RmSprite *sprites; /* from far to near */
    int sprite_count;

    RmField field;
    RmFlats flats;
    RmSky sky;
} RmScene;

static inline int rm_scene_band_count(const RmScene *scene)
{
    return (scene->rows + RM_TILE - 1) / RM_TILE;
}

/* Distance darkens gently, then fades to black at the view's limit. For floats and vectors. */
#define RM_DISTANCE_SHADE(distance)                                                                \
    ((0.35F + 0.65F * 14 / (14 + (distance))) *                                                    \
     (1 - (distance) * (distance) * (1.0F / (RM_VIEW_DISTANCE * RM_VIEW_DISTANCE))))

static inline uint32_t rm_light_lanes(float light, float distance)
{
    int scale = (int)(light * (256.0F / 255) * RM_DISTANCE_SHADE(distance));
    return (uint32_t)rm_clamp(scale, 0, 256) * 0x10001U;
}

/* The size, as an exponent, of the largest mipmap that has no more texels than there are pixels. */
static inline int rm_mipmap_for(float pixels, int largest_bits)
{
    int whole = pixels < (float)(1 << largest_bits) ? (int)pixels : 1 << largest_bits;
    return 31 - __builtin_clz((unsigned)whole | 2);
}

/* Texels a pixel, in 16.16. Never over one, so a tile's texels are one vector load. */
static inline int32_t rm_texel_step(int bits, float pixels)
{
    float step = (float)(RM_FIXED_ONE << bits) / pixels;
    return step < RM_FIXED_ONE ? (int32_t)step : RM_FIXED_ONE;
}

/* Draws a tile's height of rows across the frame. Built once for each instruction set. */
typedef void (*RmBandKernel)(const RmScene *scene, int index);
void rm_draw_band_baseline(const RmScene *scene, int index);
void rm_draw_band_avx2(const RmScene *scene, int index);
