#include "editor/formats/pixbuf.h"

#include "shared/base/bytes.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* With `swap`, the pixbuf's bytes are RGB(A); without, they are already in our order. */
static RmImage *image_from_pixbuf(const GdkPixbuf *pixbuf, gboolean swap)
{
    RmImage *image = rm_image_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *from =
            gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *row = rm_image_row(image, y);
        for (int x = 0; x < image->width; x++, from += channels)
            row[x] = (channels == 4 ? (uint32_t)from[3] << 24 : RM_OPAQUE) |
                     (swap ? RM_RGB(from[0], from[1], from[2]) : RM_RGB(from[2], from[1], from[0]));
    }
    return image;
}

typedef struct {
    int max_size;
    GError *error;
} SizeCheck;

static void check_size(GdkPixbufLoader *loader, int width, int height, SizeCheck *check)
{
    /* A size of zero makes the loader stop before it allocates. */
    if (!check->error && !rm_image_check_size(width, height, check->max_size, &check->error))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static RmImage *decode(const char *type, GBytes *bytes, int max_size, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, error);
    if (!loader)
        return NULL;
    SizeCheck check = {max_size, NULL};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(check_size), &check);
    g_autoptr(GError) damage = NULL;
    /* A failed write closes the loader itself. */
    gboolean ok = gdk_pixbuf_loader_write_bytes(loader, bytes, &damage) &&
                  gdk_pixbuf_loader_close(loader, &damage);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (check.error) {
        g_propagate_error(error, check.error);
        return NULL;
    }
    if (!ok || !pixbuf) {
        rm_fail(error, _("the image is damaged (%s)"), damage ? damage->message : "?");
        return NULL;
    }
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(pixbuf);
    return image_from_pixbuf(upright, TRUE);
}

typedef struct {
    const uint8_t *plain_32_bit_rows; /* NULL for any other kind */
    gboolean top_down;
} BmpLayout;

/* gdk-pixbuf reports success on a BMP that is cut short, so the header is checked here. */
static gboolean check_bmp(GBytes *bytes, int max_size, BmpLayout *layout, GError **error)
{
    enum {
        FIELDS_FROM = 10,
        OS2_HEADER = 12,
        RLE8 = 1,
        RLE4 = 2
    };
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < FIELDS_FROM)
        return rm_image_fail_cut_short(error);
    RmReader header = {data + FIELDS_FROM, size - FIELDS_FROM, false};
    gint64 offset = rm_read_u32(&header);
    uint32_t header_size = rm_read_u32(&header);
    if (header_size < OS2_HEADER || header_size > 124)
        return rm_fail(error, _("this is not a GIF, PNG or BMP image"));
    gboolean os2 = header_size == OS2_HEADER;
    uint32_t first = rm_read_u32(&header);
    gint64 width = os2 ? first & 0xFFFF : first;
    gint64 height = os2 ? (gint64)(first >> 16) : (int32_t)rm_read_u32(&header);
    layout->top_down = height < 0;
    height = ABS(height);
    gint64 depth = rm_read_u32(&header) >> 16;
    uint32_t compression = os2 ? 0 : rm_read_u32(&header);
    gint64 stated_size = os2 ? 0 : rm_read_u32(&header);
    if (header.overrun)
        return rm_image_fail_cut_short(error);
    if (!rm_image_check_size(width, height, max_size, error))
        return FALSE;
    gint64 needed = compression == RLE8 || compression == RLE4
                        ? stated_size
                        : (width * depth + 31) / 32 * 4 * height;
    if (offset + needed > (gint64)size)
        return rm_image_fail_cut_short(error);
    layout->plain_32_bit_rows = depth == 32 && compression == 0 ? data + offset : NULL;
    return TRUE;
}

/* Officially the fourth byte is unused, but paint programs keep alpha there; those that do not
 * leave it zero throughout. */
static void take_fourth_byte_as_alpha(RmImage *image, BmpLayout layout)
{
    gboolean used = FALSE;
    for (size_t i = 0; i < rm_image_area(image) && !used; i++)
        used = layout.plain_32_bit_rows[4 * i + 3] != 0;
    for (int y = 0; used && y < image->height; y++)
        memcpy(rm_image_row(image, layout.top_down ? y : image->height - 1 - y),
               layout.plain_32_bit_rows + (size_t)y * image->width * 4, (size_t)image->width * 4);
}

RmImage *rm_bmp_decode(GBytes *bytes, int max_size, GError **error)
{
    BmpLayout layout = {0};
    RmImage *image =
        check_bmp(bytes, max_size, &layout, error) ? decode("bmp", bytes, max_size, error) : NULL;
    if (image && layout.plain_32_bit_rows)
        take_fourth_byte_as_alpha(image, layout);
    return image;
}

RmImage *rm_jpeg_decode(GBytes *bytes, int max_size, GError **error)
{
    return decode("jpeg", bytes, max_size, error);
}

RmImage *rm_image_scale(const RmImage *image, int width, int height)
{
    /* Scaling treats the colour channels alike, so their order does not matter. */
    g_autoptr(GdkPixbuf) source =
        gdk_pixbuf_new_from_data((const guchar *)image->pixels, GDK_COLORSPACE_RGB, TRUE, 8,
                                 image->width, image->height, image->width * 4, NULL, NULL);
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(source, width, height, GDK_INTERP_BILINEAR);
    return image_from_pixbuf(scaled, FALSE);
}
