/* The code table, and each rule of neighbours and order. */
#include "tests/support.h"

#include "editor/formats/map_file.h"
#include "shared/level/level_file.h"
#include "shared/level/route.h"
#include "shared/level/rules.h"
#include "shared/render/art.h"

#define LEVEL(...) compile(MAP(__VA_ARGS__))

static RmLevel *compile(RmGrid *grid)
{
    RmLevel *level = rm_level_compile(grid);
    rm_grid_free(grid);
    return level;
}

static gboolean sky_at(const RmLevel *level, int x, int y)
{
    return (rm_level_cell(level, x, y).flags & RM_CELL_SKY) != 0;
}

static void colours_have_their_meanings(void)
{
    static const struct {
        int red, green, blue, code, number;
    } cases[] = {
        {0, 0, 0, RM_CODE_OUTDOOR_FLOOR},
        {100, 100, 0, RM_CODE_INDOOR_FLOOR},
        {255, 0, 255, RM_CODE_GOAL},
        {0, 0, 255, RM_CODE_WALL},
        {255, 255, 0, RM_CODE_ROOF_WALL},
        {0, 0, 100, RM_CODE_ORDERED_PICTURE},
        {0, 0, 101, RM_CODE_PORTRAIT, 0},
        {0, 0, 110, RM_CODE_UNKNOWN},
        {0, 0, 111, RM_CODE_SWITCHING_PICTURE, 1},
        {0, 0, 136, RM_CODE_SWITCHING_PICTURE, 26},
        {0, 0, 137, RM_CODE_UNKNOWN},
        {0, 0, 159, RM_CODE_UNKNOWN},
        {0, 0, 160, RM_CODE_FIXED_PICTURE, 0},
        {0, 0, 187, RM_CODE_FIXED_PICTURE, 0},
        {0, 0, 224, RM_CODE_BUSH},
        {0, 0, 225, RM_CODE_FIXED_PICTURE, 11},
        {0, 0, 240, RM_CODE_FIXED_PICTURE, 26},
        {0, 0, 241, RM_CODE_UNKNOWN},
        {255, 0, 0, RM_CODE_START},
        {0, 255, 0, RM_CODE_UNKNOWN},
        {0, 254, 0, RM_CODE_AREA_FLOOR, 0},
        {0, 160, 0, RM_CODE_AREA_FLOOR, 94},
        {0, 159, 0, RM_CODE_UNKNOWN},
        {0, 200, 1, RM_CODE_UNKNOWN},
        {254, 0, 0, RM_CODE_ANNOUNCEMENT, 0},
        {160, 0, 0, RM_CODE_ANNOUNCEMENT, 94},
        {159, 0, 0, RM_CODE_UNKNOWN},
        {0, 255, 255, RM_CODE_FAR_BOT},
        {0, 200, 200, RM_CODE_NEAR_BOT},
        {100, 100, 100, RM_CODE_RESPAWN},
        {50, 50, 50, RM_CODE_LIGHTS_OFF},
        {150, 150, 150, RM_CODE_HALF_DARK},
        {255, 255, 255, RM_CODE_HIDDEN_LIGHT},
        {200, 0, 200, RM_CODE_FLOWERS},
        {100, 0, 100, RM_CODE_TABLE},
        {150, 0, 150, RM_CODE_VENDING_MACHINE},
        {151, 0, 151, RM_CODE_CHAIRS},
        {152, 0, 152, RM_CODE_BONSAI},
        {153, 0, 153, RM_CODE_LAMP},
        {1, 0, 1, RM_CODE_OTHER_DECORATION, 0},
        {199, 0, 199, RM_CODE_OTHER_DECORATION, 198},
        {201, 0, 201, RM_CODE_UNKNOWN},
        {100, 0, 101, RM_CODE_UNKNOWN},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        RmMeaning meaning = rm_meaning_of(RM_RGB(cases[i].red, cases[i].green, cases[i].blue));
        g_assert_cmpint(meaning.code, ==, cases[i].code);
        g_assert_cmpint(meaning.number, ==, cases[i].number);
    }
}

static void every_brush_reads_back(void)
{
    for (int code = 0; code < RM_CODE_COUNT; code++)
        for (int i = 0; rm_codes[code].group && i < rm_code_number_count(code); i++) {
            RmMeaning meaning =
                rm_meaning_of(rm_code_colour(code, rm_codes[code].first_number + i));
            g_assert_cmpint(meaning.code, ==, code);
            g_assert_cmpint(meaning.number, ==, rm_codes[code].first_number + i);
        }
}

static void things_show_their_sprites(void)
{
    static const struct {
        RmColour colour;
        const char *slot;
    } cases[] = {
        {0xC800C8, "obj0400"}, {0x640064, "obj0401"}, {0x960096, "obj0402"},
        {0x970097, "obj0403"}, {0x980098, "obj0404"}, {0x990099, "obj0405"},
        {0x070007, "obj0400"}, {BUSH, "obj0300"},     {FAR_BOT, "obj0200"},
    };
    for (int i = 0; i < RM_LENGTH(cases); i++) {
        RmSlotName name = rm_slot_name(rm_codes[rm_meaning_of(cases[i].colour).code].art);
        g_assert_cmpstr(name.text, ==, cases[i].slot);
    }
}

static void area_is_the_first_by_columns(void)
{
    g_autoptr(RmLevel) level = LEVEL(".23 .4. ..6", ".B. .B. .B.", "1.. .5. ..7");
    g_assert_cmpint(rm_level_cell(level, 1, 1).area, ==, 1);
    g_assert_cmpint(rm_level_cell(level, 5, 1).area, ==, 4);
    g_assert_cmpint(rm_level_cell(level, 9, 1).area, ==, 6);
}

static void floors_take_no_area(void)
{
    g_autoptr(RmLevel) level = LEVEL(". G!?#Sf", "33333333", "44444444");
    for (int x = 0; x < 8; x++) {
        g_assert_cmpint(rm_level_cell(level, x, 0).area, ==, x < 5 ? RM_NO_AREA : 3);
        g_assert_cmpint(rm_level_cell(level, x, 2).area, ==, 4);
    }
}

static void bots_and_hidden_lights_need_an_area(void)
{
    g_autoptr(RmLevel) level = LEVEL("B*L..BN*", ".....000");
    g_assert_cmpint(rm_level_cell(level, 0, 0).flags, ==, 0);
    g_assert_cmpint(rm_level_cell(level, 1, 0).flags, ==, 0);
    g_assert_cmpint(rm_level_cell(level, 2, 0).flags, ==,
                    RM_CELL_SPRITE | RM_CELL_LIGHT | RM_CELL_BLOCKS);
    g_assert_cmpint(rm_level_cell(level, 5, 0).flags, ==, RM_CELL_SPRITE);
    g_assert_cmpint(rm_level_cell(level, 7, 0).flags, ==, RM_CELL_LIGHT);
}

static void assert_spawn(RmSpawn spawn, int x, int y, int facing)
{
    g_assert_true(spawn.exists);
    g_assert_cmpint(spawn.x, ==, x);
    g_assert_cmpint(spawn.y, ==, y);
    g_assert_cmpint(spawn.facing, ==, facing);
}

static void the_last_start_counts(void)
{
    g_autoptr(RmLevel) level = LEVEL(".......S", "S.S.....");
    assert_spawn(level->start, 2, 1, 0);
    g_autoptr(RmLevel) without = LEVEL("  G#f.  ");
    g_assert_false(without->start.exists);
    g_assert_cmpint(rm_level_entry(without).x, ==, 5);
}

static void the_first_respawn_counts(void)
{
    g_autoptr(RmLevel) level = LEVEL("000r#1111#22r#333", "0000#1rr1#2r2#333", "r000#1111#222#333");
    assert_spawn(level->areas[0].respawn, 3, 0, 0);
    assert_spawn(level->areas[1].respawn, 6, 1, 0x8000);
    assert_spawn(level->areas[2].respawn, 12, 0, 0x8000);
    g_assert_false(level->areas[3].respawn.exists);
}

static void lights_off_wins_from_anywhere(void)
{
    g_autoptr(RmLevel) level = LEVEL("#o1#########", "############", "0h#1h#2h#3o#", "############",
                                     "#o2########o", "3###########");
    g_assert_cmpint(level->areas[0].light, ==, RM_LIGHT_DIM);
    g_assert_cmpint(level->areas[1].light, ==, RM_LIGHT_DARK);
    g_assert_cmpint(level->areas[2].light, ==, RM_LIGHT_DARK);
    g_assert_cmpint(level->areas[3].light, ==, RM_LIGHT_NORMAL);
}

static void roof_state_carries_across_rows(void)
{
    g_autoptr(RmLevel) level = LEVEL("0Y0.B0# ", "0f0Y0 GB");
    const char *expected[] = {"r-srss-s", "sss-rsss"};
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 8; x++)
            if (expected[y][x] != '-')
                g_assert_cmpint(sky_at(level, x, y), ==, expected[y][x] == 's');
}

static void other_cells_take_the_nearest_roof(void)
{
    g_autoptr(RmLevel) level = LEVEL(".f!?bS  ");
    g_assert_false(sky_at(level, 2, 0));
    g_assert_false(sky_at(level, 3, 0)); /* a tie */
    g_assert_true(sky_at(level, 4, 0));
    g_assert_true(sky_at(level, 5, 0));
}

static gboolean nearest_floor_is_sky(const RmLevel *level, int x, int y)
{
    int nearest[2] = {INT_MAX, INT_MAX};
    for (int cell = 0; cell < level->width * level->height; cell++) {
        int code = level->cells[cell].code;
        int *best = &nearest[sky_at(level, cell % level->width, cell / level->width)];
        if (code == RM_CODE_INDOOR_FLOOR || code == RM_CODE_OUTDOOR_FLOOR || code == RM_CODE_GOAL ||
            code == RM_CODE_AREA_FLOOR)
            *best = MIN(*best, abs(cell % level->width - x) + abs(cell / level->width - y));
    }
    return nearest[1] < nearest[0];
}

static void compiler_agrees_with_the_slow_way(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 12; round++) {
        g_autoptr(RmGrid) grid = test_random_map(
            random, 70, 9, round % 2 ? " .01YpBG#f?" : " .0Yp#######!!!!!!??????ffffffbbbbbbbbbbb");
        g_autoptr(RmLevel) level = rm_level_compile(grid);
        for (int y = 0; y < grid->height; y++)
            for (int x = 0; x < grid->width; x++) {
                RmCell cell = rm_level_cell(level, x, y);
                g_assert_cmpint(cell.area, ==, rm_area_at(grid, x, y));
                g_assert_cmpint(cell.number, ==, rm_picture_number_at(grid, x, y));
                if (!(cell.flags & RM_CELL_WALL))
                    g_assert_cmpint(sky_at(level, x, y), ==,
                                    cell.area == RM_NO_AREA ? nearest_floor_is_sky(level, x, y)
                                                            : rm_roof_state_is_sky_at(grid, x, y));
            }
    }
}

static void assert_face(const RmLevel *level, int x, int y, int front_y, const char *slot)
{
    RmSlotName name =
        rm_slot_name(rm_wall_slot(level, (RmPoint){x, front_y}, (RmPoint){0, y - front_y}));
    g_assert_cmpstr(name.text, ==, slot);
}

static void pictures_are_numbered_in_reading_order(void)
{
    RmGrid *grid = MAP("pppppppppp", "pppppppppp", "ppppPpppp#");
    rm_grid_set(grid, 1, 3, RM_RGB(0, 0, 117));
    rm_grid_set(grid, 2, 3, RM_RGB(0, 0, 190));
    g_autoptr(RmLevel) level = compile(grid);
    assert_face(level, 0, 0, 4, "wallabs01");
    assert_face(level, 0, 1, 4, "wallabs11");
    assert_face(level, 4, 2, 4, "wallabs00");
    assert_face(level, 6, 2, 4, "wallabs26");
    assert_face(level, 7, 2, 4, "wallabs01");
    assert_face(level, 1, 3, 4, "wallabs07");
    assert_face(level, 2, 3, 4, "wallsur03");
}

static void walls_take_the_style_of_the_area_in_front(void)
{
    g_autoptr(RmLevel) level = LEVEL(".01234 7B", "#######Y#", "333333333");
    const char *expected[] = {"walltext02", "walltext02", "walltext04", "walltext06", "walltext08",
                              "walltext02", "walltext02", "walltext08", "walltext08"};
    for (int x = 0; x < 9; x++) {
        assert_face(level, x, 1, 0, expected[x]);
        assert_face(level, x, 1, 2, "walltext08");
    }
}

static void routes_pass_decorations_but_not_bushes(void)
{
    g_autoptr(RmLevel) level = LEVEL("SbG#####", ".f.#####");
    RmRoute route = rm_route_to_goal(level, (RmPoint){0, 0});
    g_assert_true(route.reaches_goal);
    g_assert_cmpint(route.length, ==, 5);
    g_assert_cmpint(route.cells[2].y, ==, 1);
    free(route.cells);

    g_autoptr(RmLevel) diagonal = LEVEL("S.######", "##G#####");
    route = rm_route_to_goal(diagonal, (RmPoint){0, 0});
    g_assert_false(route.reaches_goal);
    free(route.cells);
}

static void art_attack_has_its_known_walk_and_garden(void)
{
    g_autofree char *path = test_reference("art-attack/pic256/worldmap.gif");
    if (!path)
        return;
    g_autoptr(RmLevel) level = compile(rm_map_read(path, NULL));
    RmRoute route = rm_route_to_goal(level, (RmPoint){115, 223});
    g_assert_cmpint(route.length - 1, ==, 265);
    free(route.cells);
    g_assert_true(sky_at(level, 150, 160));
    const int sealed_in_a_wall = 182 * 256 + 132;
    for (int cell = 0; cell < 256 * 256; cell++)
        if (level->cells[cell].code == RM_CODE_AREA_FLOOR && level->cells[cell].area != 9 &&
            cell != sealed_in_a_wall)
            g_assert_false(sky_at(level, cell % 256, cell / 256));
}

static void level_files_round_trip_and_refuse_damage(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(RmLevel) level = compile(test_random_map(random, 19, 11, "  .0011YpPBrrrohS#f?!L"));
    RmBytes bytes = rm_level_encode(level);
    const char *cause = NULL;
    g_autoptr(RmLevel) copy = rm_level_decode(bytes.data, bytes.size, &cause);
    g_assert_cmpmem(copy->cells, sizeof(RmCell) * 19 * 11, level->cells, sizeof(RmCell) * 19 * 11);
    assert_spawn(copy->start, level->start.x, level->start.y, 0);
    for (int area = 0; area < 2; area++) {
        const RmArea *own = &level->areas[area];
        assert_spawn(copy->areas[area].respawn, own->respawn.x, own->respawn.y,
                     own->respawn.facing);
        g_assert_cmpint(copy->areas[area].light, ==, own->light);
        g_assert_cmpint(copy->areas[area].wall_style, ==, own->wall_style);
    }
    for (size_t size = 0; size < bytes.size; size += 7)
        g_assert_null(rm_level_decode(bytes.data, size, &cause));
    bytes.data[bytes.size - 4] = 200; /* no such code */
    g_assert_null(rm_level_decode(bytes.data, bytes.size, &cause));
    bytes.data[4]++;
    g_assert_null(rm_level_decode(bytes.data, bytes.size, &cause));
    ASSERT_CONTAINS(cause, "another version");
    rm_bytes_clear(&bytes);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(colours_have_their_meanings);
    TEST(every_brush_reads_back);
    TEST(things_show_their_sprites);
    TEST(area_is_the_first_by_columns);
    TEST(floors_take_no_area);
    TEST(bots_and_hidden_lights_need_an_area);
    TEST(the_last_start_counts);
    TEST(the_first_respawn_counts);
    TEST(lights_off_wins_from_anywhere);
    TEST(roof_state_carries_across_rows);
    TEST(other_cells_take_the_nearest_roof);
    TEST(compiler_agrees_with_the_slow_way);
    TEST(pictures_are_numbered_in_reading_order);
    TEST(walls_take_the_style_of_the_area_in_front);
    TEST(routes_pass_decorations_but_not_bushes);
    TEST(art_attack_has_its_known_walk_and_garden);
    TEST(level_files_round_trip_and_refuse_damage);
    return g_test_run();
}
