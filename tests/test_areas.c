/* What the inspector does. */
#include "tests/desk.h"

#include "editor/model/levels.h"
#include "editor/tools/areas.h"

static RmDesk desk_with_two_areas(void)
{
    RmDesk desk = desk_with(MAP("#p###########", //
                                "Y111Y!#2222##", //
                                "Y1B1Y.#2Nr2##", //
                                "Yr1fY.#2222##", //
                                "#############", //
                                "#o2##########"));
    rm_document_set(desk.document, "1", "level 1 area 1", "name", "Yard", NULL);
    rm_document_set(desk.document, "2", "level 1 area 2", "name", "Hall", NULL);
    return desk;
}

static RmArea compiled(RmDesk desk, int area)
{
    g_autoptr(RmLevel) level = rm_level_compile(grid_of(desk));
    return level->areas[area];
}

static void any_light_can_follow_any_other(void)
{
    g_auto(RmDesk) desk = desk_with_two_areas();
    static const RmAreaLight order[] = {RM_LIGHT_DIM,  RM_LIGHT_DARK, RM_LIGHT_NORMAL,
                                        RM_LIGHT_DARK, RM_LIGHT_DIM,  RM_LIGHT_NORMAL};
    for (int i = 0; i < RM_LENGTH(order); i++) {
        rm_area_set_light(desk, 2, order[i]);
        g_assert_cmpint(compiled(desk, 2).light, ==, order[i]);
        g_assert_cmpint(compiled(desk, 1).light, ==, RM_LIGHT_NORMAL);
        g_assert_cmpint(steps_of(desk), ==, 3 + i);
    }
    ASSERT_MAP(grid_of(desk), "#p#", "Y111Y!#2222##", "Y1B1Y.#2Nr2##", "Yr1fY.#2222##");
    rm_area_set_light(desk, 7, RM_LIGHT_DARK);
    ASSERT_CONTAINS(notice_of(desk), "floor first");
}

static void roof_walls_and_respawn_are_set_for_a_whole_area(void)
{
    g_auto(RmDesk) desk = desk_with_two_areas();
    rm_area_set_roof(desk, 1, RM_ROOF_ROOFED);
    rm_area_set_roof(desk, 2, RM_ROOF_SKY);
    ASSERT_MAP(grid_of(desk), "#p#", "#111#!Y2222Y#", "#1B1#.Y2Nr2Y#", "#r1f#.Y2222Y#");
    rm_area_set_wall_style(desk, 2, 0);
    g_assert_cmpint(area_of(desk, 2)->wall_style, ==, 0);
    rm_area_turn_respawn(desk, 2);
    ASSERT_MAP(grid_of(desk), "#p#", "#", "#1B1#.Y2NrrY#");
    rm_area_turn_respawn(desk, 2);
    ASSERT_MAP(grid_of(desk), "#p#", "#", "#1B1#.Y2Nr2Y#");
    click(desk, RM_TOOL_ERASER, 9, 2);
    g_assert_false(compiled(desk, 2).respawn.exists);
    rm_area_turn_respawn(desk, 2);
    g_assert_true(compiled(desk, 2).respawn.exists);
}

static void a_deleted_area_leaves_plain_floor_under_the_same_roof(void)
{
    g_auto(RmDesk) desk = desk_with_two_areas();
    rm_area_delete(desk, 1);
    ASSERT_MAP(grid_of(desk), "#p#", "Y   Y.#2222##", "Y   Y.#2Nr2##", "Y  fY.#2222##");
    g_assert_null(area_of(desk, 1)->name);
    rm_area_delete(desk, 2);
    ASSERT_MAP(grid_of(desk), "#p#", "Y   Y.#....##", "Y   Y.#....##", "Y", "#", "####");
}

static void a_merged_area_takes_on_the_other(void)
{
    g_auto(RmDesk) desk = desk_with_two_areas();
    rm_area_merge(desk, 1, 2);
    ASSERT_MAP(grid_of(desk), "#p#", "Y222Y", "Y2B2Y.#2Nr2##", "Y22fY.#2222##", "#", "#o2#");
    g_assert_cmphex(rm_grid_get(grid_of(desk), 5, 1), ==, RM_RGB(252, 0, 0));
    g_assert_null(area_of(desk, 1)->name);
    g_assert_cmpstr(area_of(desk, 2)->name, ==, "Hall");
    rm_document_undo(desk.document);
    g_assert_cmpstr(area_of(desk, 1)->name, ==, "Yard");
    rm_area_merge(desk, 2, 1);
    g_assert_cmpint(compiled(desk, 1).light, ==, RM_LIGHT_NORMAL);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(any_light_can_follow_any_other);
    TEST(roof_walls_and_respawn_are_set_for_a_whole_area);
    TEST(a_deleted_area_leaves_plain_floor_under_the_same_roof);
    TEST(a_merged_area_takes_on_the_other);
    return g_test_run();
}
