#include "editor/formats/gif.h"

#include <gif_lib.h>

typedef struct {
    const uint8_t *next;
    gsize left;
    gboolean ran_out;
} Source;

static int read_bytes(GifFileType *gif, GifByteType *into, int wanted)
{
    Source *source = gif->UserData;
    gsize size = MIN((gsize)wanted, source->left);
    source->ran_out |= size < (gsize)wanted;
    memcpy(into, source->next, size);
    source->next += size;
    source->left -= size;
    return (int)size;
}

static gboolean fail(const Source *source, int code, GError **error)
{
    if (source->ran_out)
        return rm_image_fail_cut_short(error);
    const char *reason = GifErrorString(code);
    return rm_fail(error, _("the GIF image is damaged (%s)"), reason ? reason : "?");
}

/* Skips extensions, noting the transparent entry, up to the next frame or the end. */
static gboolean seek_frame(GifFileType *gif, GifRecordType *record, int *transparent)
{
    while (DGifGetRecordType(gif, record) == GIF_OK) {
        if (*record != EXTENSION_RECORD_TYPE)
            return TRUE;
        int code = 0;
        GifByteType *block = NULL;
        if (DGifGetExtension(gif, &code, &block) != GIF_OK)
            return FALSE;
        GraphicsControlBlock control;
        if (code == GRAPHICS_EXT_FUNC_CODE && block &&
            DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK)
            *transparent = control.TransparentColor;
        while (block)
            if (DGifGetExtensionNext(gif, &block) != GIF_OK)
                return FALSE;
    }
    return FALSE;
}

static void read_palette(const ColorMapObject *map, int transparent, uint32_t palette[256])
{
    for (int i = 0; i < map->ColorCount; i++)
        palette[i] =
            RM_OPAQUE | RM_RGB(map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue);
    if (transparent != NO_TRANSPARENT_COLOR)
        palette[transparent] &= ~RM_OPAQUE;
}

static gboolean read_rows(GifFileType *gif, const uint32_t palette[256], int usable,
                          int transparent, RmImage *image, GError **error)
{
    static const struct {
        int first, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const GifImageDesc *frame = &gif->Image;
    g_autofree GifPixelType *line = g_malloc((gsize)frame->Width);
    for (int pass = frame->Interlace ? 0 : 4; pass < (frame->Interlace ? 4 : 5); pass++)
        for (int y = passes[pass].first; y < frame->Height; y += passes[pass].step) {
            if (DGifGetLine(gif, line, frame->Width) != GIF_OK)
                return fail(gif->UserData, gif->Error, error);
            if (frame->Top + y >= image->height)
                continue;
            uint32_t *row = rm_image_row(image, frame->Top + y);
            for (int x = 0, left = frame->Left, end = MIN(frame->Width, image->width - left);
                 x < end; x++) {
                if (line[x] >= usable && line[x] != transparent)
                    return rm_fail(error, _("the image uses a colour that is not in its palette"));
                row[left + x] = palette[line[x]];
            }
        }
    return TRUE;
}

static RmImage *read_image(GifFileType *gif, int max_size, GError **error)
{
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    int transparent = NO_TRANSPARENT_COLOR;
    if (!seek_frame(gif, &record, &transparent) ||
        (record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif) != GIF_OK)) {
        fail(gif->UserData, gif->Error, error);
        return NULL;
    }
    const GifImageDesc *frame = &gif->Image;
    int width = gif->SWidth;
    int height = gif->SHeight;
    if (!rm_image_check_size(width, height, max_size, error) ||
        !rm_image_check_size(frame->Width, frame->Height, max_size, error))
        return NULL;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!map) {
        rm_fail(error, _("the image has no palette"));
        return NULL;
    }

    uint32_t palette[256] = {0};
    read_palette(map, transparent, palette);
    g_autoptr(RmImage) image = rm_image_new(width, height);
    image->indexed = TRUE;
    if (frame->Left + frame->Width > width || frame->Top + frame->Height > height)
        image->left_out = _("part of the image lies outside its canvas; flatten it");
    if (frame->Left || frame->Top || frame->Width < width || frame->Height < height) {
        /* Optimisers crop away a margin of the transparent entry, or else of the background. */
        uint32_t global[256] = {0};
        if (gif->SColorMap)
            read_palette(gif->SColorMap, NO_TRANSPARENT_COLOR, global);
        uint32_t margin = transparent == NO_TRANSPARENT_COLOR ? global[gif->SBackGroundColor & 0xFF]
                                                              : palette[transparent];
        for (size_t i = 0; i < rm_image_area(image); i++)
            image->pixels[i] = margin & ~RM_OPAQUE;
    }
    if (!read_rows(gif, palette, map->ColorCount, transparent, image, error))
        return NULL;
    /* The picture is whole by now, so a missing trailer does no harm. */
    if (seek_frame(gif, &record, &transparent) && record == IMAGE_DESC_RECORD_TYPE)
        image->left_out = _("the image has several frames or layers; flatten it to one");
    return g_steal_pointer(&image);
}

RmImage *rm_gif_decode(GBytes *bytes, int max_size, GError **error)
{
    Source source = {0};
    source.next = g_bytes_get_data(bytes, &source.left);
    int code = 0;
    GifFileType *gif = DGifOpen(&source, read_bytes, &code);
    if (!gif) {
        fail(&source, code, error);
        return NULL;
    }
    RmImage *image = read_image(gif, max_size, error);
    DGifCloseFile(gif, &code);
    return image;
}

static int write_bytes(GifFileType *gif, const GifByteType *data, int size)
{
    g_byte_array_append(gif->UserData, data, (guint)size);
    return size;
}

GBytes *rm_gif_encode(const RmIndexedImage *image)
{
    GifColorType colours[256] = {0};
    for (int i = 0; i < image->colour_count; i++) {
        RmColour colour = image->colours[i];
        colours[i] = (GifColorType){(GifByteType)(colour >> 16), (GifByteType)(colour >> 8),
                                    (GifByteType)colour};
    }
    int bits = GifBitSize(image->colour_count); /* a palette's size is a power of two */
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};

    GByteArray *out = g_byte_array_new();
    int code = 0;
    GifFileType *gif = EGifOpen(out, write_bytes, &code);
    gboolean ok = gif && EGifPutScreenDesc(gif, image->width, image->height, 8, 0, &map) &&
                  EGifPutImageDesc(gif, 0, 0, image->width, image->height, false, NULL);
    g_autofree GifPixelType *line = g_malloc((gsize)image->width); /* giflib writes to its input */
    for (size_t y = 0; ok && y < (size_t)image->height; y++) {
        memcpy(line, image->indices + y * image->width, (size_t)image->width);
        ok = EGifPutLine(gif, line, image->width);
    }
    if (!ok || EGifCloseFile(gif, &code) != GIF_OK)
        g_error("out of memory while writing a GIF");
    return g_byte_array_free_to_bytes(out);
}
