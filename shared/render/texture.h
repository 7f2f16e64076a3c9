/* A square picture with its mipmaps, laid out for the loops that draw it. */
#pragma once

#include "shared/base/util.h"

/* Sizes are powers of two, given by their exponent. */
#define RM_TEXTURE_MAX_BITS 10

/* The columns of one row of a sprite that are not fully transparent. */
typedef struct {
    int16_t first, end;
} RmExtent;

RmExtent rm_extent_of(const uint32_t *row, int width);

static inline uint32_t rm_premultiply(uint32_t pixel, uint32_t alpha)
{
    uint32_t red = ((pixel >> 16 & 0xFF) * alpha + 127) / 255;
    uint32_t green = ((pixel >> 8 & 0xFF) * alpha + 127) / 255;
    uint32_t blue = ((pixel & 0xFF) * alpha + 127) / 255;
    return alpha << 24 | red << 16 | green << 8 | blue;
}

/* Each mipmap of a sprite is rows of premultiplied 0xAARRGGBB. Each of an opaque texture is
 * columns, folded at the middle: the lower half going down, then the upper half going up, because
 * a wall is drawn outwards from the horizon. */
typedef struct {
    int bits;
    uint32_t *texels;
    RmExtent *extents; /* NULL if opaque */
} RmTexture;

/* Whether a picture of this size can be a texture. */
bool rm_texture_size_is_valid(int width, int height);
/* From rows of 0xXXRRGGBB. With a mask, of one byte a pixel, it is a sprite. */
RmTexture *rm_texture_new(int size, const uint32_t *pixels, const uint8_t *mask);
void rm_texture_free(RmTexture *texture);

/* Where the mipmap of a size begins. The smallest, 2x2, comes first. */
static inline size_t rm_mipmap_offset(int bits)
{
    return (((size_t)1 << 2 * bits) - 4) / 3;
}

static inline const RmExtent *rm_texture_extents(const RmTexture *texture, int bits)
{
    return texture->extents + (1 << bits);
}

/* A texel of an opaque texture as if it had that size, which may be more than its own. */
uint32_t rm_texture_texel(const RmTexture *texture, int bits, int x, int y);
