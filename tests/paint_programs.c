#include "tests/paint_programs.h"

#include <gif_lib.h>
#include <png.h>
#include <stdio.h>

typedef struct {
    RmColour colours[256];
    int distinct, count;
} Palette;

static int first_index(const Palette *palette, RmColour colour)
{
    int index = 0;
    while (index < palette->distinct && palette->colours[index] != colour)
        index++;
    return index;
}

static Palette palette_of(const RmGrid *grid, unsigned how)
{
    Palette palette = {0};
    for (int cell = grid->width * grid->height - 1; cell >= 0; cell--) {
        RmColour colour = rm_grid_get(grid, cell % grid->width, cell / grid->width);
        if (first_index(&palette, colour) == palette.distinct)
            palette.colours[palette.distinct++] = colour;
    }
    palette.count = palette.distinct;
    for (int i = palette.distinct - 1; how & SAVED_DOUBLED_PALETTE && i >= 0; i--)
        palette.colours[palette.count++] = palette.colours[i];
    return palette;
}

static uint8_t index_at(const Palette *palette, const RmGrid *grid, int x, int y)
{
    int index = first_index(palette, rm_grid_get(grid, x, y));
    return (uint8_t)(palette->count > palette->distinct && x % 2 ? palette->count - 1 - index
                                                                 : index);
}

void paint_program_gif(const char *path, const RmGrid *grid, unsigned how)
{
    Palette palette = palette_of(grid, how);
    int code = 0;
    GifFileType *gif = EGifOpenFileName(path, false, &code);
    ColorMapObject *map = GifMakeMapObject(256, NULL);
    for (int i = 0; i < palette.count; i++)
        map->Colors[i] =
            (GifColorType){palette.colours[i] >> 16, palette.colours[i] >> 8, palette.colours[i]};
    gif->SWidth = grid->width;
    gif->SHeight = grid->height;
    gif->SColorResolution = 8;
    gif->SColorMap = how & SAVED_LOCAL_PALETTE ? NULL : map;
    g_autofree uint8_t *indices = g_malloc((gsize)grid->width * grid->height);
    for (int cell = 0; cell < grid->width * grid->height; cell++)
        indices[cell] = index_at(&palette, grid, cell % grid->width, cell / grid->width);
    uint8_t control[4] = {1, 0, 0, (uint8_t)first_index(&palette, WALL)};
    ExtensionBlock extension = {4, control, GRAPHICS_EXT_FUNC_CODE};
    SavedImage frame = {
        {0, 0, grid->width, grid->height, how & SAVED_INTERLACED, gif->SColorMap ? NULL : map},
        indices,
        (how & SAVED_TRANSPARENT_WALLS) != 0,
        &extension};
    SavedImage frames[] = {frame, frame};
    gif->SavedImages = frames;
    gif->ImageCount = how & SAVED_TWO_FRAMES ? 2 : 1;
    g_assert_cmpint(EGifSpew(gif), ==, GIF_OK);
    GifFreeMapObject(map);
}

static void add_png_pixel(GByteArray *row, RmColour colour, unsigned how)
{
    gboolean clear = how & SAVED_CLEAR_OUTDOORS && colour == OUTDOOR;
    uint32_t rgba = clear ? 0xFFFFFF00 : colour << 8 | (colour == WALL ? 0x80 : 0xFF);
    for (int shift = 24; shift >= (how & SAVED_CLEAR_OUTDOORS ? 0 : 8); shift -= 8) {
        uint8_t sample[] = {rgba >> shift, rgba >> shift};
        g_byte_array_append(row, sample, how & SAVED_16_BITS ? 2 : 1);
    }
}

void paint_program_png(const char *path, const RmGrid *grid, unsigned how)
{
    Palette palette = palette_of(grid, how);
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    int type = how & SAVED_WITH_PALETTE     ? PNG_COLOR_TYPE_PALETTE
               : how & SAVED_CLEAR_OUTDOORS ? PNG_COLOR_TYPE_RGBA
                                            : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(png, info, grid->width, grid->height, how & SAVED_16_BITS ? 16 : 8, type,
                 how & SAVED_INTERLACED ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    png_color colours[256];
    png_byte alphas[256];
    for (int i = 0; i < palette.count; i++) {
        colours[i] =
            (png_color){palette.colours[i] >> 16, palette.colours[i] >> 8, palette.colours[i]};
        alphas[i] = palette.colours[i] == WALL ? 0 : 255;
    }
    if (how & SAVED_WITH_PALETTE)
        png_set_PLTE(png, info, colours, palette.count);
    if (how & SAVED_TRANSPARENT_WALLS)
        png_set_tRNS(png, info, alphas, palette.count, NULL);
    if (how & SAVED_WITH_GAMMA)
        png_set_gAMA(png, info, 1.0);
    png_write_info(png, info);
    for (int line = 0, passes = png_set_interlace_handling(png); line < passes * grid->height;
         line++) {
        g_autoptr(GByteArray) row = g_byte_array_new();
        for (int x = 0, y = line % grid->height; x < grid->width; x++) {
            if (how & SAVED_WITH_PALETTE)
                g_byte_array_append(row, (uint8_t[]){index_at(&palette, grid, x, y)}, 1);
            else
                add_png_pixel(row, rm_grid_get(grid, x, y), how);
        }
        png_write_row(png, row->data);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

void paint_program_bmp(const char *path, const RmGrid *grid, unsigned how)
{
    Palette palette = palette_of(grid, how);
    uint32_t pixel_size = how & SAVED_WITH_PALETTE ? 1 : how & SAVED_32_BITS ? 4 : 3;
    uint32_t colours = pixel_size == 1 ? palette.count : 0;
    uint32_t stride = (grid->width * pixel_size + 3) / 4 * 4;
    uint32_t offset = 54 + 4 * colours;
    uint32_t size = offset + stride * grid->height;
    uint32_t header[] = {size,
                         0,
                         offset,
                         40,
                         grid->width,
                         how & SAVED_TOP_DOWN ? -grid->height : grid->height,
                         1 | pixel_size * 8 << 16,
                         0,
                         0,
                         2835,
                         2835,
                         colours,
                         0};
    g_autofree uint8_t *file = g_malloc0(size);
    file[0] = 'B';
    file[1] = 'M';
    memcpy(file + 2, header, sizeof header);
    memcpy(file + 54, palette.colours, 4 * colours);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            uint32_t value =
                pixel_size == 1 ? index_at(&palette, grid, x, y) : rm_grid_get(grid, x, y);
            if (how & SAVED_CLEAR_OUTDOORS)
                value = value == OUTDOOR ? 0xFFFFFF : value | RM_OPAQUE;
            int line = how & SAVED_TOP_DOWN ? y : grid->height - 1 - y;
            memcpy(file + offset + line * stride + x * pixel_size, &value, pixel_size);
        }
    test_write(path, file, size);
}
