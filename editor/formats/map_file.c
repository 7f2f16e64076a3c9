#include "editor/formats/map_file.h"

#include "editor/formats/files.h"
#include "editor/formats/gif.h"
#include "editor/formats/png.h"
#include "shared/level/palette.h"

const char *const rm_map_extensions[] = {".gif", ".png", ".bmp", NULL};

static RmGrid *decode(GBytes *bytes, GError **error)
{
    const RmImageFormat *format = rm_image_format_of(bytes, error);
    if (!format)
        return NULL;
    if (format->lossy) {
        rm_fail(error, _("a JPEG cannot be a map, because it does not keep colours exactly; "
                         "use GIF, PNG or BMP"));
        return NULL;
    }
    g_autoptr(RmImage) image = format->decode(bytes, RM_MAP_MAX_SIZE, error);
    if (!image)
        return NULL;
    if (image->width < RM_MAP_MIN_SIZE || image->height < RM_MAP_MIN_SIZE) {
        rm_fail(error, _("the image is %dx%d, and a map must be at least %dx%d"), image->width,
                image->height, RM_MAP_MIN_SIZE, RM_MAP_MIN_SIZE);
        return NULL;
    }
    if (image->left_out) {
        rm_fail(error, "%s", image->left_out);
        return NULL;
    }

    uint32_t *pixels = image->pixels;
    uint32_t always_visible = image->indexed ? RM_OPAQUE : 0;
    RmColour outdoors = rm_codes[RM_CODE_OUTDOOR_FLOOR].first;
    for (size_t i = 0, count = rm_image_area(image); i < count; i++)
        pixels[i] = (pixels[i] | always_visible) & RM_OPAQUE ? pixels[i] & ~RM_OPAQUE : outdoors;
    return rm_grid_from_colours(image->width, image->height, pixels);
}

RmGrid *rm_map_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = rm_file_read(path, error);
    if (!bytes)
        return NULL;
    RmGrid *grid = decode(bytes, error);
    if (!grid)
        rm_blame(error, path);
    return grid;
}

/* NULL if the map has over 256 colours. */
static RmIndexedImage *index_colours(const RmGrid *grid)
{
    g_autofree RmIndexedImage *image =
        g_malloc0(sizeof(RmIndexedImage) + (size_t)grid->width * grid->height);
    image->width = grid->width;
    image->height = grid->height;
    image->colours[image->colour_count++] = rm_grid_get(grid, 0, 0);
    uint8_t guesses[256] = {0};
    uint8_t *out = image->indices;
    for (int y = 0; y < grid->height; y++) {
        RmColour row[RM_MAP_MAX_SIZE];
        rm_grid_read_row(grid, 0, y, grid->width, row);
        for (int x = 0, width = grid->width; x < width; x++) {
            int index = rm_palette_add(image->colours, &image->colour_count, guesses, row[x]);
            if (index < 0)
                return NULL;
            *out++ = (uint8_t)index;
        }
    }
    return g_steal_pointer(&image);
}

static GBytes *encode_true_colour(const RmGrid *grid)
{
    g_autoptr(RmImage) image = rm_image_new(grid->width, grid->height);
    for (int y = 0; y < grid->height; y++)
        rm_grid_read_row(grid, 0, y, grid->width, rm_image_row(image, y));
    return rm_png_encode(image);
}

static GBytes *encode(const RmGrid *grid, const char *path, GError **error)
{
    gboolean png = rm_path_has_extension(path, ".png");
    if (!png && !rm_path_has_extension(path, ".gif")) {
        g_set_error_literal(
            error, RM_ERROR, RM_ERROR_NEEDS_FORMAT,
            _("maps are saved as GIF or PNG; give a name that ends in .gif or .png"));
        return NULL;
    }
    g_autofree RmIndexedImage *indexed = index_colours(grid);
    if (png)
        return indexed ? rm_png_encode_indexed(indexed) : encode_true_colour(grid);
    if (!indexed) {
        g_set_error_literal(error, RM_ERROR, RM_ERROR_NEEDS_FORMAT,
                            _("the map has over 256 colours, so it can only be saved as PNG"));
        return NULL;
    }
    return rm_gif_encode(indexed);
}

GBytes *rm_map_encode(const RmGrid *grid, const char *path, GError **error)
{
    GBytes *bytes = encode(grid, path, error);
    if (!bytes)
        rm_blame(error, path);
    return bytes;
}

gboolean rm_map_write(const RmGrid *grid, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = rm_map_encode(grid, path, error);
    return bytes && rm_file_write(path, bytes, error);
}

const char *rm_map_best_extension(const RmGrid *grid)
{
    g_autofree RmIndexedImage *indexed = index_colours(grid);
    return indexed ? ".gif" : ".png";
}
