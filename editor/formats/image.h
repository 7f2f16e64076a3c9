/* Images as their files store them: no gamma or colour profile is applied. */
#pragma once

#include "editor/formats/support.h"

#define RM_IMAGE_MAX_SIZE 8192
#define RM_OPAQUE 0xFF000000U

typedef struct {
    int width, height;
    uint32_t *pixels;     /* 0xAARRGGBB, not premultiplied; transparent pixels keep their colour */
    gboolean indexed;     /* the file had a palette */
    const char *left_out; /* NULL, or what the file holds beyond these pixels */
} RmImage;

typedef struct {
    const char *magic;
    gboolean lossy;
    /* Refuses an image with a side over max_size before it decodes any of it. */
    RmImage *(*decode)(GBytes *bytes, int max_size, GError **error);
} RmImageFormat;

/* Fully transparent. */
RmImage *rm_image_new(int width, int height);
void rm_image_free(RmImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmImage, rm_image_free)

static inline size_t rm_image_area(const RmImage *image)
{
    return (size_t)image->width * image->height;
}

static inline uint32_t *rm_image_row(const RmImage *image, int y)
{
    return image->pixels + (size_t)y * image->width;
}

/* By content, whatever the file is called. */
const RmImageFormat *rm_image_format_of(GBytes *bytes, GError **error);
RmImage *rm_image_read(const char *path, GError **error);

/* For decoders. */
gboolean rm_image_check_size(gint64 width, gint64 height, int max_size, GError **error);
gboolean rm_image_fail_cut_short(GError **error);

/* An image with few enough colours for a palette. */
typedef struct {
    int width, height;
    int colour_count;
    RmColour colours[256];
    uint8_t indices[];
} RmIndexedImage;
