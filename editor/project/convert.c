#include "editor/project/convert.h"

#include "editor/formats/archive.h"
#include "editor/formats/pixbuf.h"

#include <turbojpeg.h>

enum {
    JPEG_QUALITY = 90,
    LARGEST_OVERLAY = 1024,
    LARGEST_SCREEN = 1920,
};

/* A sprite keeps its proportions, and stands in the middle of the bottom edge. */
static RmImage *fit(const RmImage *source, gboolean sprite)
{
    int longest = MAX(source->width, source->height);
    int width =
        sprite ? MAX((source->width * RM_ART_SIZE + longest / 2) / longest, 1) : RM_ART_SIZE;
    int height =
        sprite ? MAX((source->height * RM_ART_SIZE + longest / 2) / longest, 1) : RM_ART_SIZE;
    g_autoptr(RmImage) scaled = NULL;
    if (width != source->width || height != source->height)
        source = scaled = rm_image_scale(source, width, height);
    RmImage *canvas = rm_image_new(RM_ART_SIZE, RM_ART_SIZE);
    for (int y = 0; y < height; y++)
        memcpy(rm_image_row(canvas, RM_ART_SIZE - height + y) + (RM_ART_SIZE - width) / 2,
               rm_image_row(source, y), (size_t)width * sizeof(uint32_t));
    return canvas;
}

static RmImage *shrink_to(const RmImage *source, int limit)
{
    int longest = MAX(source->width, source->height);
    return rm_image_scale(source, MAX(source->width * limit / longest, 1),
                          MAX(source->height * limit / longest, 1));
}

/* The mean colour of the visible pixels among four; transparent if there are none. */
static uint32_t visible_mean(const RmImage *image, int x, int y)
{
    uint32_t weight = 0, red = 0, green = 0, blue = 0;
    for (int i = 0; i < 4; i++) {
        uint32_t pixel = rm_image_row(
            image, MIN(y + i / 2, image->height - 1))[MIN(x + i % 2, image->width - 1)];
        uint32_t alpha = pixel >> 24;
        weight += alpha;
        red += alpha * (pixel >> 16 & 0xFF);
        green += alpha * (pixel >> 8 & 0xFF);
        blue += alpha * (pixel & 0xFF);
    }
    return weight ? RM_OPAQUE | RM_RGB(red / weight, green / weight, blue / weight) : 0;
}

/* Gives transparent pixels the colour of the visible ones nearby. JPEG smears colour across an
 * edge, and whatever was hidden there would otherwise show as a fringe. */
static void bleed(RmImage *image)
{
    if (rm_image_area(image) == 1)
        return;
    g_autoptr(RmImage) half = rm_image_new((image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half->height; y++)
        for (int x = 0; x < half->width; x++)
            rm_image_row(half, y)[x] = visible_mean(image, 2 * x, 2 * y);
    bleed(half);
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = rm_image_row(image, y);
        for (int x = 0; x < image->width; x++)
            if (!(row[x] & RM_OPAQUE))
                row[x] = rm_image_row(half, y / 2)[x / 2] & ~RM_OPAQUE;
    }
}

static GBytes *encode_jpeg(const RmImage *image)
{
    tjhandle encoder = tjInitCompress();
    unsigned char *data = NULL;
    unsigned long size = 0;
    /* Full colour resolution, because the game magnifies its textures. */
    if (tjCompress2(encoder, (const unsigned char *)image->pixels, image->width, 0, image->height,
                    TJPF_BGRX, &data, &size, TJSAMP_444, JPEG_QUALITY, TJFLAG_ACCURATEDCT) != 0)
        g_error("cannot write a JPEG: %s", tjGetErrorStr2(encoder));
    GBytes *bytes = g_bytes_new(data, size);
    tjFree(data);
    tjDestroy(encoder);
    return bytes;
}

static GBytes *encode_mask(const RmImage *image)
{
    uint8_t *alpha = g_malloc(rm_image_area(image));
    for (size_t i = 0; i < rm_image_area(image); i++)
        alpha[i] = (uint8_t)(image->pixels[i] >> 24);
    g_autoptr(GBytes) mask = g_bytes_new_take(alpha, rm_image_area(image));
    RmArchive *archive = rm_archive_new();
    rm_archive_add(archive, "mask", mask, TRUE);
    return rm_archive_finish(archive);
}

RmConverted rm_convert_picture(RmImage *image, RmSlotForm form)
{
    const uint32_t white = 0xFFFFFF;
    gboolean masked = form == RM_FORM_SPRITE || form == RM_FORM_OVERLAY;
    for (size_t i = 0, count = rm_image_area(image); i < count; i++) {
        if (!masked)
            image->pixels[i] |= RM_OPAQUE;
        else if (form == RM_FORM_SPRITE && (image->pixels[i] & white) == white)
            image->pixels[i] = white;
    }
    int limit = form == RM_FORM_OVERLAY ? LARGEST_OVERLAY : LARGEST_SCREEN;
    g_autoptr(RmImage) resized = NULL;
    if (form == RM_FORM_TEXTURE || form == RM_FORM_SPRITE)
        image = resized = fit(image, masked);
    else if (MAX(image->width, image->height) > limit)
        image = resized = shrink_to(image, limit);
    if (masked)
        bleed(image);
    return (RmConverted){encode_jpeg(image), masked ? encode_mask(image) : NULL};
}

void rm_converted_clear(RmConverted *converted)
{
    g_clear_pointer(&converted->jpeg, g_bytes_unref);
    g_clear_pointer(&converted->mask_zip, g_bytes_unref);
}
