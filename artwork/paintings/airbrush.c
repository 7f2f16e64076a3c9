/* Fills that are worked out pixel by pixel. */
#include "paint.h"

#include <glib.h>

/* The pixels around the pen's path, and a blurred picture of it. */
typedef struct {
    int left, top, width, height;
    float spread, *cover;
    cairo_surface_t *surface;
    uint32_t *words;
} Patch;

static float in_pixels(float distance)
{
    double x = distance, y = 0;
    cairo_user_to_device_distance(sheet.pen, &x, &y);
    return hypot(x, y);
}

/* Blurs each row and writes it as a column, so that two calls blur both ways. */
static void blur_and_transpose(const float *from, float *to, int width, int height, int radius)
{
    for (int row = 0; row < height; row++, from += width) {
        float sum = 0;
        for (int column = -radius; column < width; column++) {
            sum += column + radius < width ? from[column + radius] : 0;
            sum -= column > radius ? from[column - radius - 1] : 0;
            if (column >= 0)
                to[column * height + row] = sum / (2 * radius + 1);
        }
    }
}

static void blur_path(Patch *patch, int radius)
{
    cairo_t *stencil = cairo_create(patch->surface);
    cairo_path_t *outline = cairo_copy_path(sheet.pen);
    cairo_translate(stencil, -patch->left, -patch->top);
    cairo_append_path(stencil, outline);
    cairo_fill(stencil);
    cairo_path_destroy(outline);
    cairo_destroy(stencil);

    int count = patch->width * patch->height;
    g_autofree float *turned = g_new0(float, count);
    patch->cover = g_new0(float, count);
    for (int at = 0; at < count; at++)
        patch->cover[at] = (patch->words[at] >> 24) / 255.0F;
    for (int pass = 0; pass < 3; pass++) {
        blur_and_transpose(patch->cover, turned, patch->width, patch->height, radius);
        blur_and_transpose(turned, patch->cover, patch->height, patch->width, radius);
    }
}

/* Leaves the pen in pixels until close_patch(). */
static Patch open_patch(int margin)
{
    double left, top, right, bottom;
    cairo_save(sheet.pen);
    cairo_identity_matrix(sheet.pen);
    cairo_path_extents(sheet.pen, &left, &top, &right, &bottom);
    Patch patch = {left - margin, top - margin, right - left + 2 * margin,
                   bottom - top + 2 * margin};
    patch.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, patch.width, patch.height);
    patch.words = (uint32_t *)cairo_image_surface_get_data(patch.surface);
    return patch;
}

static Patch open_blurred_patch(float blur)
{
    int radius = MAX(1, lroundf(in_pixels(blur)));
    Patch patch = open_patch(radius * 3 + 2);
    patch.spread = radius + 0.5F;
    blur_path(&patch, radius);
    return patch;
}

static void close_patch(Patch patch, void (*apply)(cairo_t *))
{
    cairo_surface_mark_dirty(patch.surface);
    cairo_set_source_surface(sheet.pen, patch.surface, patch.left, patch.top);
    apply(sheet.pen);
    cairo_new_path(sheet.pen);
    cairo_restore(sheet.pen);
    cairo_surface_destroy(patch.surface);
    g_free(patch.cover);
}

static uint32_t premultiplied(Ink ink, float cover)
{
    return blend(0, ink | 0xFF000000, cover * (1 - (ink >> 24) / 255.0F));
}

void soft(Shape shape, float blur, Ink ink)
{
    lay(shape);
    Patch patch = open_blurred_patch(blur);
    for (int at = 0; at < patch.width * patch.height; at++)
        patch.words[at] = premultiplied(ink, patch.cover[at]);
    close_patch(patch, cairo_paint);
}

static float level_of(Vec normal, float gloss)
{
    float facing = dot(normal, vec(-0.58F, -0.58F, 0.57F));
    float matt = facing > 0.57F ? facing - 0.07F : 0.5F + (facing - 0.57F) * 0.5F;
    float shine = smoothstep(0.8F, 0.97F, facing) * 0.3F;
    float core = smoothstep(0.5F, 0.1F, facing) * 0.2F;
    float bounce = smoothstep(-0.05F, -0.6F, facing) * 0.55F;
    return matt + gloss * (shine - core + bounce);
}

static void inflate(Shape shape, float depth, Tones tones, float gloss)
{
    lay(shape);
    Patch patch = open_blurred_patch(depth);
    for (int at = patch.width; at < patch.width * (patch.height - 1); at++) {
        const float *cover = &patch.cover[at];
        Vec slope = scale(vec(cover[-1] - cover[1], cover[-patch.width] - cover[patch.width], 0),
                          patch.spread * 2.2F);
        slope.z = 0.55F;
        patch.words[at] = premultiplied(tone(tones, level_of(normalise(slope), gloss)), 1);
    }
    close_patch(patch, cairo_fill);
}

void modelled(Shape shape, float depth, Tones tones)
{
    inflate(shape, depth, tones, 0);
}

void polished(Shape shape, float depth, Tones tones)
{
    float drop = fminf(depth, 1) * 0.9F;
    enter(drop * 0.6F, drop, 1, 0);
    cairo_append_path(sheet.pen, shape);
    soft(lift(), drop, fade(0x0C0608, 0.6F));
    leave();
    inflate(shape, depth, tones, 1);
}

void shaded(Shape shape, Shader shader, const void *settings)
{
    cairo_matrix_t to_units;
    cairo_get_matrix(sheet.pen, &to_units);
    cairo_matrix_invert(&to_units);
    lay(shape);
    Patch patch = open_patch(2);
    for (int row = 0; row < patch.height; row++)
        for (int column = 0; column < patch.width; column++) {
            double x = patch.left + column, y = patch.top + row;
            cairo_matrix_transform_point(&to_units, &x, &y);
            patch.words[row * patch.width + column] = premultiplied(shader(x, y, settings), 1);
        }
    close_patch(patch, cairo_fill);
}
