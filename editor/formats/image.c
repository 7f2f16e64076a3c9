#include "editor/formats/image.h"

#include "editor/formats/files.h"
#include "editor/formats/gif.h"
#include "editor/formats/pixbuf.h"
#include "editor/formats/png.h"

static const RmImageFormat formats[] = {
    {"\x89PNG", FALSE, rm_png_decode},
    {"GIF8", FALSE, rm_gif_decode},
    {"BM", FALSE, rm_bmp_decode},
    {"\xFF\xD8\xFF", TRUE, rm_jpeg_decode},
};

RmImage *rm_image_new(int width, int height)
{
    RmImage *image = g_new0(RmImage, 1);
    image->width = width;
    image->height = height;
    image->pixels = g_new0(uint32_t, rm_image_area(image));
    return image;
}

void rm_image_free(RmImage *image)
{
    if (!image)
        return;
    g_free(image->pixels);
    g_free(image);
}

const RmImageFormat *rm_image_format_of(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    for (int i = 0; i < RM_LENGTH(formats); i++) {
        size_t length = strlen(formats[i].magic);
        if (size >= length && memcmp(data, formats[i].magic, length) == 0)
            return &formats[i];
    }
    rm_fail(error, "%s", size ? _("this is not a GIF, PNG or BMP image") : _("the file is empty"));
    return NULL;
}

RmImage *rm_image_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = rm_file_read(path, error);
    if (!bytes)
        return NULL;
    const RmImageFormat *format = rm_image_format_of(bytes, error);
    RmImage *image = format ? format->decode(bytes, RM_IMAGE_MAX_SIZE, error) : NULL;
    if (!image)
        rm_blame(error, path);
    return image;
}

gboolean rm_image_check_size(gint64 width, gint64 height, int max_size, GError **error)
{
    if (width < 1 || height < 1)
        return rm_fail(error, _("the image has no pixels"));
    if (width > max_size || height > max_size)
        return rm_fail(error, _("the image is %lldx%lld, over the limit of %dx%d"),
                       (long long)width, (long long)height, max_size, max_size);
    return TRUE;
}

gboolean rm_image_fail_cut_short(GError **error)
{
    return rm_fail(error, _("the file is cut short"));
}
