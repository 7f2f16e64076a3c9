#include "tests/support.h"

#include "editor/model/cells.h"
#include "editor/tools/toolbox.h"
#include "editor/view/badges.h"
#include "editor/view/painter.h"

enum {
    BACKDROP = 0x010203
};

static RmViewport viewport_on(const RmGrid *grid)
{
    RmViewport view = {400, 300, grid->width, grid->height, 1};
    rm_viewport_fit(&view, (RmRect){0, 0, grid->width, grid->height});
    return view;
}

static RmOverview *overview_of(const RmGrid *grid)
{
    RmOverview *overview = rm_overview_new();
    while (!rm_overview_follow(overview, grid))
        continue;
    return overview;
}

static RmImage *paint(const RmGrid *grid, const RmViewport *view, RmMapStyle style)
{
    RmImage *image = rm_image_new(view->width, view->height);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32,
                                            view->width, view->height, view->width * 4);
    g_autoptr(RmOverview) overview = overview_of(grid);
    RmPainter *painter = rm_painter_new();
    style.backdrop = BACKDROP;
    style.scale = 1;
    rm_painter_draw(painter, surface, overview, view, style);
    rm_painter_free(painter);
    cairo_surface_destroy(surface);
    return image;
}

static void zooming_keeps_the_cell_under_the_pointer(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(4096, 4096, OUTDOOR);
    RmViewport view = viewport_on(grid);
    double x = (123 - view.left) / view.zoom, y = (77 - view.top) / view.zoom;
    for (int step = 0; step < 40; step++) {
        rm_viewport_zoom(&view, 1, 123, 77);
        g_assert_cmpfloat_with_epsilon((123 - view.left) / view.zoom, x, 1e-6);
        g_assert_cmpfloat_with_epsilon((77 - view.top) / view.zoom, y, 1e-6);
    }
    g_assert_cmpfloat(view.zoom, ==, 128);
    rm_viewport_pan(&view, 1e7, -1e7);
    RmPoint corner = rm_viewport_cell_at(&view, 399, 0);
    g_assert_true(rm_grid_contains(grid, corner.x, corner.y));
}

static void each_pixel_shows_the_cell_that_a_click_would_paint(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(RmGrid) grid = test_random_map(random, 130, 90, " .#0123B?");
    RmViewport view = viewport_on(grid);
    rm_viewport_zoom(&view, -2, 0, 0);
    for (int round = 0; round < 16; round++) {
        g_autoptr(RmImage) image = paint(grid, &view, (RmMapStyle){.raw_colours = TRUE});
        for (int y = 0; y < view.height; y++)
            for (int x = 0; x < view.width; x++) {
                RmPoint cell = rm_viewport_cell_at(&view, x + 0.9, y + 0.1);
                RmColour colour = rm_grid_contains(grid, cell.x, cell.y)
                                      ? rm_grid_get(grid, cell.x, cell.y)
                                      : BACKDROP;
                g_assert_cmphex(rm_image_row(image, y)[x], ==, RM_OPAQUE | colour);
            }
        rm_viewport_zoom(&view, 1, g_rand_double_range(random, 0, 400),
                         g_rand_double_range(random, 0, 300));
        rm_viewport_pan(&view, g_rand_double_range(random, -150, 150),
                        g_rand_double_range(random, -150, 150));
    }
}

static void thin_walls_show_from_afar(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(4096, 4096, INDOOR);
    for (int y = 0; y < 4096; y++)
        rm_grid_set(grid, 2001, y, WALL);
    RmViewport view = viewport_on(grid);
    g_autoptr(RmImage) image = paint(grid, &view, (RmMapStyle){.raw_colours = TRUE});
    for (int x = 0; x < 400; x++)
        g_assert_cmpint(rm_image_row(image, 150)[x] == (RM_OPAQUE | WALL), ==, x == 72 + 2001 / 16);
}

static void the_overview_follows_edits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_autoptr(RmGrid) grid = test_random_map(random, 201, 131, "          ....01#");
    g_autoptr(RmOverview) followed = overview_of(grid);
    for (int edit = 0; edit < 300; edit++) {
        rm_grid_set(grid, edit % 7 ? g_rand_int_range(random, 0, 201) : 200,
                    g_rand_int_range(random, 0, 131), test_colour("SBG #"[edit % 5]));
        rm_overview_follow(followed, grid);
    }
    while (!rm_overview_follow(followed, grid))
        continue;
    g_autoptr(RmOverview) fresh = overview_of(grid);
    for (int level = 0; level < RM_OVERVIEW_LEVELS; level++)
        g_assert_true(rm_grid_equal(followed->levels[level], fresh->levels[level]));
}

static void the_overview_follows_wide_fills(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(1001, 703, INDOOR);
    g_autoptr(RmOverview) overview = overview_of(grid);
    RmRect wall = {128, 128, 873, 400};
    rm_grid_fill(grid, wall, WALL);
    g_assert_true(rm_overview_follow(overview, grid));
    for (int level = 0; level < RM_OVERVIEW_LEVELS; level++) {
        const RmGrid *small = overview->levels[level];
        for (int y = 0; y < small->height; y++)
            for (int x = 0; x < small->width; x++) {
                RmRect covered = {x << level, y << level, 1 << level, 1 << level};
                g_assert_cmphex(rm_grid_get(small, x, y), ==,
                                rm_rects_overlap(covered, wall) ? WALL : INDOOR);
            }
    }
}

static void fitting_finds_the_content(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(300, 200, OUTDOOR);
    g_assert_cmpint(rm_content_bounds(grid).width, ==, 300);
    for (int x = 0; x < 300; x++)
        rm_grid_set(grid, x, 199, WALL); /* a border is not content */
    rm_grid_set(grid, 100, 130, WALL);
    rm_grid_set(grid, 140, 60, START);
    RmRect bounds = rm_content_bounds(grid);
    RmRect expected = {99, 59, 43, 73};
    g_assert_cmpmem(&bounds, sizeof bounds, &expected, sizeof expected);
}

static void areas_can_be_told_apart(void)
{
    for (int a = 0; a < RM_AREAS; a++)
        for (int b = 0; b < a; b++)
            g_assert_cmpint(test_colour_distance(rm_area_tint(a), rm_area_tint(b)), >=,
                            a - b <= 4 ? 40 : 12);
}

static int colours_within(const RmImage *image, RmRect rect)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            g_hash_table_add(seen, GUINT_TO_POINTER(rm_image_row(image, y)[x]));
    return (int)g_hash_table_size(seen);
}

static void things_have_icons_and_areas_have_names(void)
{
    g_autoptr(RmGrid) grid = MAP(".B......", "........", "44444444");
    RmViewport view = {320, 320, 8, 8, 40};
    g_autoptr(RmImage) image = paint(grid, &view, (RmMapStyle){.labels = TRUE});
    g_assert_cmpint(colours_within(image, (RmRect){0, 0, 40, 40}), ==, 1);
    g_assert_cmpint(colours_within(image, (RmRect){48, 8, 24, 24}), >, 10);
    g_assert_cmpint(colours_within(image, (RmRect){0, 80, 80, 40}), ==, 1);
    g_assert_cmpint(colours_within(image, (RmRect){150, 96, 20, 8}), >, 10);
    g_autoptr(RmImage) ruled = paint(grid, &view, (RmMapStyle){.grid = TRUE, .labels = TRUE});
    g_assert_cmphex(rm_image_row(ruled, 60)[120], !=, rm_image_row(image, 60)[120]);
    g_assert_cmphex(rm_image_row(ruled, 60)[121], ==, rm_image_row(image, 60)[121]);
}

static void assert_icon_and_key(const char *icon, const char *key, GHashTable *keys)
{
    g_autofree char *path = g_strdup_printf(RM_ICON_RESOURCES "/rm-%s-symbolic.svg", icon);
    g_assert_true(g_resources_get_info(path, 0, NULL, NULL, NULL));
    g_assert_true(!key || g_hash_table_add(keys, (char *)key));
}

static void every_tool_has_an_icon_and_its_own_key(void)
{
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (int tool = 0; tool < RM_TOOL_PASTE; tool++)
        assert_icon_and_key(rm_tools[tool].icon, rm_tools[tool].shortcut, keys);
    for (int code = 0; code < RM_CODE_COUNT; code++) {
        g_assert_cmpint(!rm_codes[code].group, ==, !rm_codes[code].shortcut);
        assert_icon_and_key(rm_codes[code].icon, rm_codes[code].shortcut, keys);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(zooming_keeps_the_cell_under_the_pointer);
    TEST(each_pixel_shows_the_cell_that_a_click_would_paint);
    TEST(thin_walls_show_from_afar);
    TEST(the_overview_follows_edits);
    TEST(the_overview_follows_wide_fills);
    TEST(fitting_finds_the_content);
    TEST(areas_can_be_told_apart);
    TEST(things_have_icons_and_areas_have_names);
    TEST(every_tool_has_an_icon_and_its_own_key);
    return g_test_run();
}
