#include "tests/support.h"

enum {
    WIDTH = 150,
    HEIGHT = 70
};

static void assert_holds(const RmGrid *grid, const RmColour *flat)
{
    for (int y = 0; y < HEIGHT; y++) {
        RmColour row[WIDTH];
        rm_grid_read_row(grid, 0, y, WIDTH, row);
        g_assert_cmpmem(row, sizeof row, flat + y * WIDTH, sizeof row);
        g_assert_cmphex(rm_grid_get(grid, y * 2, y), ==, flat[y * WIDTH + y * 2]);
    }
}

static void assert_finds(const RmGrid *grid, const RmColour *flat, RmColour colour)
{
    RmPoint at = {-1, 0};
    int count = 0;
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        if (flat[cell] != colour)
            continue;
        g_assert_true(rm_grid_find_next(grid, colour, &at));
        g_assert_cmpint(at.y * WIDTH + at.x, ==, cell);
        if (count % 50 == 0)
            g_assert_cmpint(rm_grid_count_before(grid, colour, at.x, at.y), ==, count);
        count++;
    }
    g_assert_false(rm_grid_find_next(grid, colour, &at));
}

/* With enough colours to overflow a chunk's palette. */
static void behaves_as_a_flat_array(void)
{
    static const int colour_counts[] = {2, 200, 300, 5000};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < RM_LENGTH(colour_counts); round++) {
        RmColour flat[WIDTH * HEIGHT] = {0};
        RmColour flat_then[WIDTH * HEIGHT] = {0};
        g_autoptr(RmGrid) grid = rm_grid_new(WIDTH, HEIGHT, 0);
        g_autoptr(RmGrid) then = NULL;
        for (int edit = 0; edit < 12000; edit++) {
            int cell = g_rand_int_range(random, 0, WIDTH * HEIGHT);
            flat[cell] = (RmColour)g_rand_int_range(random, 0, colour_counts[round]);
            rm_grid_set(grid, cell % WIDTH, cell / WIDTH, flat[cell]);
            if (edit == 6000) {
                then = rm_grid_copy(grid);
                memcpy(flat_then, flat, sizeof flat);
            }
        }
        assert_holds(grid, flat);
        assert_holds(then, flat_then);
        assert_finds(grid, flat, 0);
        assert_finds(grid, flat, 1);
        g_autoptr(RmGrid) packed = rm_grid_from_colours(WIDTH, HEIGHT, flat);
        assert_holds(packed, flat);
        g_assert_true(rm_grid_equal(grid, packed));
        g_assert_false(rm_grid_equal(grid, then));
    }
}

static void is_walled_beyond_its_edge(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(8, 8, INDOOR);
    rm_grid_set(grid, 8, 0, START);
    g_assert_cmphex(rm_grid_get(grid, 8, 0), ==, WALL);
    g_assert_cmphex(rm_grid_get(grid, 0, -1), ==, WALL);
    g_assert_false(rm_grid_find_next(grid, START, &(RmPoint){-1, 0}));
}

static void an_edit_costs_what_it_changed(void)
{
    g_autoptr(RmGrid) before = rm_grid_new(4096, 4096, INDOOR);
    g_autoptr(RmGrid) after = rm_grid_copy(before);
    rm_grid_set(after, 2000, 3000, WALL);
    g_assert_cmpuint(rm_grid_bytes_apart(after, before), <, 48 << 10);

    RmPoint lost = {-1, 0};
    g_assert_true(rm_grid_find_next_lost(before, after, INDOOR, &lost));
    g_assert_cmpint(lost.x, ==, 2000);
    g_assert_cmpint(lost.y, ==, 3000);
    g_assert_false(rm_grid_find_next_lost(before, after, INDOOR, &lost));
}

static void chunks_that_are_filled_in_turn_are_one_until_written(void)
{
    g_autoptr(RmGrid) grid = rm_grid_new(256, 128, INDOOR);
    for (int chunk = 0; chunk < 8; chunk++)
        rm_grid_fill(grid, rm_grid_chunk_rect(grid, chunk), WALL);
    g_assert_true(grid->chunks[0] == grid->chunks[7]);
    rm_grid_set(grid, 70, 5, OUTDOOR);
    g_assert_cmpint(rm_grid_count_before(grid, WALL, 0, 128), ==, 256 * 128 - 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(behaves_as_a_flat_array);
    TEST(is_walled_beyond_its_edge);
    TEST(an_edit_costs_what_it_changed);
    TEST(chunks_that_are_filled_in_turn_are_one_until_written);
    return g_test_run();
}
