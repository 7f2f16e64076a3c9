#include "tests/paint_programs.h"

#include "editor/formats/map_file.h"

#include <glib/gstdio.h>
#include <unistd.h>

static RmGrid *sample_map(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    return test_random_map(random, 71, 37, "  ..##YSGbBNrohL*fpP!?0123");
}

static void assert_reads_as(const char *path, const RmGrid *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RmGrid) grid = rm_map_read(path, &error);
    g_assert_no_error(error);
    g_assert_true(rm_grid_equal(grid, expected));
}

static void assert_refused(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(rm_map_read(path, &error));
    g_assert_true(g_str_has_prefix(error->message, path));
    ASSERT_CONTAINS(error->message, cause);
}

static void a_map_reads_the_same_however_it_was_saved(void)
{
    static const struct {
        void (*save)(const char *path, const RmGrid *grid, unsigned how);
        unsigned always, in_any_mix;
    } formats[] = {
        {paint_program_gif, 0,
         SAVED_INTERLACED | SAVED_LOCAL_PALETTE | SAVED_DOUBLED_PALETTE | SAVED_TRANSPARENT_WALLS},
        {paint_program_png, 0,
         SAVED_INTERLACED | SAVED_16_BITS | SAVED_WITH_GAMMA | SAVED_CLEAR_OUTDOORS},
        {paint_program_png, SAVED_WITH_PALETTE,
         SAVED_INTERLACED | SAVED_WITH_GAMMA | SAVED_DOUBLED_PALETTE | SAVED_TRANSPARENT_WALLS},
        {paint_program_bmp, 0, SAVED_TOP_DOWN},
        {paint_program_bmp, SAVED_32_BITS, SAVED_TOP_DOWN | SAVED_CLEAR_OUTDOORS},
        {paint_program_bmp, SAVED_WITH_PALETTE, SAVED_TOP_DOWN | SAVED_DOUBLED_PALETTE},
    };
    g_autoptr(RmGrid) map = sample_map();
    for (int i = 0; i < RM_LENGTH(formats); i++)
        for (unsigned how = 0; how <= formats[i].in_any_mix; how++)
            if ((how & formats[i].in_any_mix) == how) {
                /* The name is no guide to the format. */
                formats[i].save("Ünï 地図.GIF", map, how | formats[i].always);
                assert_reads_as("Ünï 地図.GIF", map);
            }
}

static RmGrid *map_of_colours(int count)
{
    RmGrid *grid = rm_grid_new(67, 65, 0);
    for (int cell = 0; cell < 67 * 65; cell++)
        rm_grid_set(grid, cell % 67, cell / 67, (RmColour)(cell % count * 40503) & 0xFFFFFF);
    return grid;
}

static void saving_keeps_every_colour(void)
{
    static const int counts[] = {1, 2, 3, 17, 129, 256, 257, 4000};
    for (int i = 0; i < RM_LENGTH(counts); i++) {
        g_autoptr(RmGrid) map = map_of_colours(counts[i]);
        test_write_map("map.PNG", map);
        assert_reads_as("map.PNG", map);
        if (counts[i] <= 256) {
            test_write_map("map.gif", map);
            assert_reads_as("map.gif", map);
        }
    }
}

static void a_refused_save_leaves_the_old_file(void)
{
    g_autoptr(RmGrid) old = sample_map();
    g_autoptr(RmGrid) colourful = map_of_colours(257);
    test_write_map("map.gif", old);
    g_autoptr(GError) error = NULL;
    g_assert_false(rm_map_write(colourful, "map.gif", &error));
    g_assert_error(error, RM_ERROR, RM_ERROR_NEEDS_FORMAT);
    ASSERT_CONTAINS(error->message, "only be saved as PNG");
    assert_reads_as("map.gif", old);
    g_clear_error(&error);
    g_assert_false(rm_map_write(old, "map.bmp", &error));
    ASSERT_CONTAINS(error->message, "GIF or PNG");
    g_clear_error(&error);
    g_chmod("map.gif", 0444);
    g_assert_false(rm_map_write(old, "map.gif", &error));
    ASSERT_CONTAINS(error->message, "map.gif: Permission denied");
    g_autoptr(GPtrArray) names = rm_folder_list(".");
    g_assert_cmpuint(names->len, ==, 1);
}

static void saving_renames_and_keeps_links_and_permissions(void)
{
    g_autoptr(RmGrid) old = map_of_colours(3);
    g_autoptr(RmGrid) edited = sample_map();
    test_write_map("real/map.gif", old);
    g_chmod("real/map.gif", 0664);
    g_assert_cmpint(symlink("real/map.gif", "link.gif"), ==, 0);
    g_assert_cmpint(link("real/map.gif", "old-inode.gif"), ==, 0);
    test_write_map("link.gif", edited);
    g_assert_true(g_file_test("link.gif", G_FILE_TEST_IS_SYMLINK));
    assert_reads_as("real/map.gif", edited);
    assert_reads_as("old-inode.gif", old); /* so the old file was never written to */
    GStatBuf status;
    g_stat("real/map.gif", &status);
    g_assert_cmpint(status.st_mode & 0777, ==, 0664);
}

static void what_is_not_a_map_is_named_with_the_cause(void)
{
    assert_refused("missing.gif", "No such file");
    assert_refused("/dev/zero", "not an ordinary file");
    test_write("empty.gif", "", 0);
    assert_refused("empty.gif", "empty");
    test_write("notes.gif", "BM is how these notes begin, and then they go on.", 49);
    assert_refused("notes.gif", "not a GIF, PNG or BMP");
    test_write("photo.png", "\xFF\xD8\xFF\xE0", 4);
    assert_refused("photo.png", "JPEG");

    g_autoptr(RmGrid) map = sample_map();
    paint_program_gif("layers.gif", map, SAVED_TWO_FRAMES);
    assert_refused("layers.gif", "several frames");
    g_autofree char *gif = NULL;
    gsize size = 0;
    paint_program_gif("overhang.gif", map, 0);
    g_assert_true(g_file_get_contents("overhang.gif", &gif, &size, NULL));
    gif[6]--; /* the canvas's width */
    test_write("overhang.gif", gif, size);
    assert_refused("overhang.gif", "outside its canvas");
    g_autoptr(RmGrid) tiny = rm_grid_new(7, 8, WALL);
    paint_program_png("tiny.png", tiny, 0);
    assert_refused("tiny.png", "7x8");
    g_autoptr(RmGrid) wide = rm_grid_new(4097, 8, WALL);
    paint_program_png("wide.png", wide, 0);
    paint_program_gif("wide.gif", wide, 0);
    paint_program_bmp("wide.bmp", wide, 0);
    assert_refused("wide.png", "4097x8");
    assert_refused("wide.gif", "4097x8");
    assert_refused("wide.bmp", "4097x8");
}

static void files_that_are_cut_short_are_refused(void)
{
    g_autoptr(RmGrid) map = sample_map();
    paint_program_gif("0", map, 0);
    paint_program_png("1", map, 0);
    paint_program_bmp("2", map, 0);
    for (char name[] = "0"; *name <= '2'; (*name)++) {
        g_autoptr(GBytes) whole = rm_file_read(name, NULL);
        for (gsize size = 9; size < g_bytes_get_size(whole) - 4; size += 53) {
            test_write("cut", g_bytes_get_data(whole, NULL), size);
            assert_refused("cut", "cut short");
        }
    }
}

static char *hash_as_rgba(const RmImage *image)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < rm_image_area(image); i++) {
        uint32_t pixel = image->pixels[i] >> 24 ? image->pixels[i] : 0;
        g_checksum_update(sum, (guchar[]){pixel >> 16, pixel >> 8, pixel, pixel >> 24}, 4);
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void public_test_images_decode_to_their_values(void)
{
    g_autofree char *table_path = test_reference("corpus/images.tsv");
    if (!table_path)
        return;
    g_autofree char *folder = g_path_get_dirname(table_path);
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(table_path, &table, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
    int checked = 0;
    for (char **row = rows; *row; row++) {
        if (!g_regex_match_simple("^(png|gif|bmp|jpeg)/", *row, 0, 0))
            continue;
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        g_autofree char *path = g_build_filename(folder, fields[0], NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(RmImage) image = rm_image_read(path, &error);
        g_assert_no_error(error);
        g_assert_cmpint(image->width, ==, g_ascii_strtoll(fields[1], NULL, 10));
        g_assert_cmpint(image->height, ==, g_ascii_strtoll(fields[2], NULL, 10));
        if (!g_str_equal(fields[3], "1") || g_str_equal(fields[4], "-"))
            continue;
        g_autofree char *hash = hash_as_rgba(image);
        if (!g_str_equal(hash, fields[4]))
            g_test_fail_printf("%s decodes wrongly", fields[0]);
        checked++;
    }
    g_assert_cmpint(checked, >, 150);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_map_reads_the_same_however_it_was_saved);
    TEST(saving_keeps_every_colour);
    TEST(a_refused_save_leaves_the_old_file);
    TEST(saving_renames_and_keeps_links_and_permissions);
    TEST(what_is_not_a_map_is_named_with_the_cause);
    TEST(files_that_are_cut_short_are_refused);
    TEST(public_test_images_decode_to_their_values);
    return g_test_run();
}
