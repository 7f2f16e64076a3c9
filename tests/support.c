#include "tests/support.h"

#include "editor/formats/map_file.h"
#include "editor/formats/png.h"
#include "editor/project/installation.h"

#include <glib/gstdio.h>

#define SYMBOLS " .#YSGbBNrohL*fpP!?tvcyA"

void test_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    rm_installation_locate(BUILD_ROOT "/raymason");
}

static void run_in_scratch_folder(const void *test)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
    g_assert_cmpint(g_chdir(g_get_home_dir()), ==, 0);
    ((void (*)(void))test)();
    g_assert_cmpint(g_chdir("/"), ==, 0);
}

void test_add(const char *name, void (*test)(void))
{
    g_test_add_data_func(name, (const void *)test, run_in_scratch_folder);
}

RmColour test_colour(char symbol)
{
    static const char symbols[] = SYMBOLS;
    static const RmColour colours[] = {
        OUTDOOR,  INDOOR,   WALL,       ROOF_WALL, START,    GOAL,     BUSH,     FAR_BOT,
        0x00C8C8, RESPAWN,  LIGHTS_OFF, 0x969696,  LAMP,     0xFFFFFF, 0xC800C8, PICTURE,
        0x000065, 0xFD0000, 0x123456,   0x640064,  0x960096, 0x970097, 0x980098, 0xF00000,
    };
    if (g_ascii_isdigit(symbol))
        return AREA(symbol - '0');
    const char *found = strchr(symbols, symbol);
    g_assert_nonnull(found);
    return colours[found - symbols];
}

RmGrid *test_map(const char *const *rows)
{
    int height = (int)g_strv_length((char **)rows);
    RmGrid *grid = rm_grid_new(MAX((int)strlen(rows[0]), 8), MAX(height, 8), WALL);
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x]; x++)
            rm_grid_set(grid, x, y, test_colour(rows[y][x]));
    return grid;
}

RmGrid *test_random_map(GRand *random, int width, int height, const char *symbols)
{
    RmGrid *grid = rm_grid_new(width, height, OUTDOOR);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            rm_grid_set(grid, x, y,
                        test_colour(symbols[g_rand_int_range(random, 0, (int)strlen(symbols))]));
    return grid;
}

static void print_map(const RmGrid *grid)
{
    for (int y = 0; y < MIN(grid->height, 12); y++) {
        char row[41] = {0};
        for (int x = 0; x < MIN(grid->width, 40); x++) {
            const char *symbol = SYMBOLS "0123456789";
            while (*symbol && test_colour(*symbol) != rm_grid_get(grid, x, y))
                symbol++;
            row[x] = *(*symbol ? symbol : "~");
        }
        g_printerr("|%s|\n", row);
    }
}

void test_assert_map(const RmGrid *grid, const char *const *rows)
{
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rm_grid_get(grid, x, y) != test_colour(rows[y][x])) {
                print_map(grid);
                g_error("cell %d,%d is %06X, not '%c'", x, y, rm_grid_get(grid, x, y), rows[y][x]);
            }
}

static void make_parent(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0777), ==, 0);
}

void test_write(const char *path, const void *data, gsize size)
{
    make_parent(path);
    g_assert_true(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                           0666, NULL));
}

void test_write_text(const char *path, const char *text)
{
    test_write(path, text, strlen(text));
}

void test_write_map(const char *path, const RmGrid *grid)
{
    make_parent(path);
    g_assert_true(rm_map_write(grid, path, NULL));
}

void test_write_picture(const char *path, RmColour colour)
{
    g_autoptr(RmImage) image = rm_image_new(64, 64);
    for (size_t i = 0; i < rm_image_area(image); i++)
        image->pixels[i] = colour;
    g_autoptr(GBytes) png = rm_png_encode(image);
    test_write(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

RmBuild *test_build(const char *path, int level)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RmProject) project = rm_project_locate(path, level, &error);
    g_assert_no_error(error);
    g_autoptr(RmDraft) draft = rm_draft_read(project, RM_ALL_LEVELS, &error);
    g_assert_no_error(error);
    RmBuild *build =
        rm_build_game((RmBuildOrder){project, draft, project->level, RM_BUILD_TO_PLAY}, &error);
    g_assert_no_error(error);
    return build;
}

char *test_reference(const char *name)
{
    g_autofree char *path = g_build_filename(SOURCE_ROOT, "..", "shared", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename(path, NULL);
    g_test_skip_printf("the reference file ../shared/%s is absent", name);
    return NULL;
}

int test_colour_distance(uint32_t a, uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8)
        distance = MAX(distance, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return distance;
}
