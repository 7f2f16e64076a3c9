/* Lettering, outlines and bitmaps. */
#include "tests/support.h"

#include "editor/project/typeset.h"
#include "shared/render/coverage.h"
#include "shared/render/lettering.h"
#include "shared/render/overlay.h"

#include <math.h>
#include <pango/pangocairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmBitmap, rm_bitmap_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmLettering, rm_lettering_free)

static void an_outline_covers_its_area(void)
{
    static const RmSpot triangle[] = {{-3.3F, 1.2F}, {40.1F, 7.7F}, {9.5F, 30.25F}};
    RmCoverage coverage = rm_coverage_start((RmSpot){-3.3F, 1.2F}, (RmSpot){40.1F, 30.25F}, 2);
    for (int i = 0; i < 3; i++)
        rm_coverage_add_edge(&coverage, triangle[i], triangle[(i + 1) % 3]);
    g_autoptr(RmBitmap) bitmap = rm_coverage_finish(&coverage);
    double area = 0;
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        area += (bitmap->pixels[i] & 0xFF) / 255.0;
    g_assert_cmpfloat_with_epsilon(area, (43.4 * 29.05 - 12.8 * 6.5) / 2, 0.2);
}

static RmLettering *decode(GBytes *bytes, gsize size)
{
    return rm_lettering_decode(&(RmReader){g_bytes_get_data(bytes, NULL), size, false});
}

/* Pango and cairo draw the same text, by their own means. */
static cairo_surface_t *drawn_by_cairo(const char *text, int size, const RmBitmap *like,
                                       RmPoint corner)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, like->width, like->height);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("DejaVu Sans Bold 1024px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    /* The outline is taken before scaling, or it would be hinted for the small size. */
    pango_cairo_layout_line_path(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    cairo_translate(cr, -corner.x, -corner.y);
    cairo_scale(cr, size / 1024.0, size / 1024.0);
    cairo_append_path(cr, path);
    cairo_path_destroy(path);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    cairo_destroy(cr);
    return surface;
}

static void text_in_any_script_is_sharp_at_any_size(void)
{
    static const char *const texts[] = {"Wave AV fi <b>&", "Подвал Ωμέγα", "قاعة الرقص 12", "שָׁלוֹם"};
    static const int sizes[] = {13, 40, 300};
    g_autoptr(RmTypescript) script = rm_typescript_new();
    RmTextId ids[RM_LENGTH(texts)];
    for (int i = 0; i < RM_LENGTH(texts); i++)
        ids[i] = rm_typescript_add(script, texts[i], RM_TEXT_LINE);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = rm_typeset(script, "DejaVu Sans", warnings);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_autoptr(RmLettering) lettering = decode(bytes, g_bytes_get_size(bytes));
    for (int i = 0; i < RM_LENGTH(texts) * RM_LENGTH(sizes); i++) {
        RmPoint corner;
        g_autoptr(RmBitmap) ours = rm_lettering_draw(lettering, ids[i / 3], sizes[i % 3], &corner);
        cairo_surface_t *surface = drawn_by_cairo(texts[i / 3], sizes[i % 3], ours, corner);
        const uint32_t *theirs = (const uint32_t *)cairo_image_surface_get_data(surface);
        double ink = 0, difference = 0;
        for (int at = 0; at < ours->width * ours->height; at++) {
            ink += theirs[at] & 0xFF;
            difference += abs((int)(theirs[at] & 0xFF) - (int)(ours->pixels[at] & 0xFF));
        }
        g_assert_cmpfloat(difference / ink, <, 0.04);
        cairo_surface_destroy(surface);
    }
    for (gsize size = 0; size < g_bytes_get_size(bytes); size += 4099)
        g_assert_null(decode(bytes, size));
}

static void a_missing_font_or_character_is_named(void)
{
    g_autoptr(RmTypescript) script = rm_typescript_new();
    rm_typescript_add(script, "Hall \U0010FFFD", RM_TEXT_TITLE);
    for (int time = 0; time < 2; time++) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_bytes_unref(rm_typeset(script, "No Such Face", warnings));
        g_assert_cmpuint(warnings->len, ==, 2);
        ASSERT_CONTAINS((char *)warnings->pdata[0], "No Such Face");
        ASSERT_CONTAINS((char *)warnings->pdata[1], "Hall");
    }
}

static void scaling_averages_and_interpolates(void)
{
    uint32_t stripes[16 * 4];
    for (int i = 0; i < RM_LENGTH(stripes); i++)
        stripes[i] = i % 2 ? 0xC80000 : 0x0000C8;
    g_autoptr(RmBitmap) source = rm_bitmap_from(16, 4, stripes, NULL);
    g_autoptr(RmBitmap) small = rm_bitmap_scale(source, 4, 1, (RmRect){1, 0, 2, 1});
    g_assert_cmphex(small->pixels[0], ==, 0xFF640064);
    g_autoptr(RmBitmap) large = rm_bitmap_scale(source, 32, 8, (RmRect){0, 0, 32, 8});
    g_assert_cmphex(large->pixels[1], ==, 0xFF320096);
    g_assert_cmphex(large->pixels[2], ==, 0xFF960032);
}

static void marks_blend_in_order_and_stay_in_the_frame(void)
{
    uint32_t white[11 * 3];
    memset(white, 0xFF, sizeof white);
    g_autoptr(RmBitmap) bitmap = rm_bitmap_from(11, 3, white, NULL);
    for (int baseline = 0; baseline < 2; baseline++) {
        RmFrame frame = {0};
        rm_frame_resize(&frame, 21, 19);
        RmOverlay overlay = {0};
        rm_overlay_fill(&overlay, (RmRect){-50, -50, 500, 500}, 0xFF0000C8);
        rm_overlay_stamp(&overlay, bitmap, (RmPoint){15, 15}, 0x80C80000);
        rm_overlay_stamp(&overlay, bitmap, (RmPoint){-9, -2}, 0xFF00FF00);
        rm_overlay_draw(&overlay, &frame, baseline, NULL);
        for (int y = 0; y < 19; y++)
            for (int x = 0; x < frame.stride; x++) {
                RmColour expected = x >= 21                        ? 0
                                    : x < 2 && y < 1               ? 0x00FF00
                                    : x >= 15 && y >= 15 && y < 18 ? 0x640064
                                                                   : 0x0000C8;
                g_assert_cmpint(test_colour_distance(rm_frame_row(&frame, y)[x], expected), <=, 1);
            }
        rm_overlay_clear(&overlay);
        rm_frame_clear(&frame);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(an_outline_covers_its_area);
    TEST(text_in_any_script_is_sharp_at_any_size);
    TEST(a_missing_font_or_character_is_named);
    TEST(scaling_averages_and_interpolates);
    TEST(marks_blend_in_order_and_stay_in_the_frame);
    return g_test_run();
}
