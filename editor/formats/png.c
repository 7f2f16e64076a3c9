/* libpng's classic interface: the simplified one applies gamma, which would change map codes. */
#include "editor/formats/png.h"

#include <png.h>

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN); /* 0xAARRGGBB is read and written as BGRA */

typedef struct {
    const uint8_t *next;
    gsize left;
    int max_size;
    RmImage *image;
    GError **error;
} Reading;

static void on_read_error(png_structp png, const char *message)
{
    Reading *reading = png_get_error_ptr(png);
    rm_fail(reading->error, _("the PNG image is damaged (%s)"), message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message)
{
}

static void read_bytes(png_structp png, png_bytep into, size_t size)
{
    Reading *reading = png_get_io_ptr(png);
    if (size > reading->left) {
        rm_image_fail_cut_short(reading->error);
        png_longjmp(png, 1);
    }
    memcpy(into, reading->next, size);
    reading->next += size;
    reading->left -= size;
}

/* Apart from its caller, so that nothing which a longjmp would clobber is used after one. */
G_GNUC_NO_INLINE static gboolean read_image(png_structp png, png_infop info, Reading *reading)
{
    png_set_read_fn(png, reading, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips every chunk but those that make up the pixels. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (!rm_image_check_size(width, height, reading->max_size, reading->error))
        return FALSE;
    reading->image = rm_image_new((int)width, (int)height);
    reading->image->indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;

    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_filler(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < (int)height; y++)
            png_read_row(png, (png_bytep)rm_image_row(reading->image, y), NULL);
    png_read_end(png, NULL);
    return TRUE;
}

static gboolean try_read(png_structp png, png_infop info, Reading *reading)
{
    if (setjmp(png_jmpbuf(png)))
        return FALSE;
    return read_image(png, info, reading);
}

RmImage *rm_png_decode(GBytes *bytes, int max_size, GError **error)
{
    Reading reading = {.max_size = max_size, .error = error};
    reading.next = g_bytes_get_data(bytes, &reading.left);
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_read_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!try_read(png, info, &reading))
        g_clear_pointer(&reading.image, rm_image_free);
    png_destroy_read_struct(&png, &info, NULL);
    return reading.image;
}

static void write_bytes(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void flush_nothing(png_structp png)
{
}

/* Writing valid pixels to memory fails only when memory runs out, and then libpng aborts. */
static GBytes *encode(int width, int height, const void *pixels, const png_color *palette,
                      int colour_count)
{
    GByteArray *out = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, write_bytes, flush_nothing);
    png_set_compression_level(png, 3);
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8,
                 palette ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (palette)
        png_set_PLTE(png, info, palette, colour_count);
    else
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(png, info);
    if (!palette) {
        png_set_bgr(png);
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    size_t row_size = (size_t)width * (palette ? 1 : sizeof(uint32_t));
    for (int y = 0; y < height; y++)
        png_write_row(png, (png_const_bytep)pixels + y * row_size);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(out);
}

GBytes *rm_png_encode(const RmImage *image)
{
    return encode(image->width, image->height, image->pixels, NULL, 0);
}

GBytes *rm_png_encode_indexed(const RmIndexedImage *image)
{
    png_color palette[256];
    for (int i = 0; i < image->colour_count; i++) {
        RmColour colour = image->colours[i];
        palette[i] =
            (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
    }
    return encode(image->width, image->height, image->indices, palette, image->colour_count);
}
