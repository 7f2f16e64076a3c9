/* One planted fault for each check, and its fix. */
#include "tests/desk.h"

#include "editor/formats/map_file.h"
#include "editor/model/checker.h"
#include "editor/project/installation.h"
#include "editor/tools/fixes.h"

/* A level with no findings, in the corner of a map of d3caster's size. */
static RmGrid *sound_level(void)
{
    g_autoptr(RmGrid) rooms = MAP("###p###########", //
                                  "#00000#11111###", //
                                  "#00B00#11111###", //
                                  "#00000!11111.G#", //
                                  "#00r00#11111###", //
                                  "#00000#11111###", //
                                  "###.###########", //
                                  "#.....#########", //
                                  "#..S..####222##", //
                                  "#.....####222##", //
                                  "###############");
    RmGrid *grid = rm_grid_new(256, 256, OUTDOOR);
    for (int i = 0; i < rooms->width * rooms->height; i++)
        rm_grid_set(grid, 10 + i % rooms->width, 10 + i / rooms->width,
                    rm_grid_get(rooms, i % rooms->width, i / rooms->width));
    return grid;
}

/* Each finding's code and cell, counted from the rooms' corner. */
static char *findings_of(const RmGrid *grid)
{
    g_autoptr(RmAnalysis) analysis = rm_analyse(grid);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < analysis->findings.count; i++) {
        const RmFinding *finding = &analysis->findings.items[i];
        g_string_append_printf(text, "%s%s", i ? " " : "", rm_checks[finding->check].code);
        if (finding->cell.x >= 0)
            g_string_append_printf(text, "@%d,%d", finding->cell.x - 10, finding->cell.y - 10);
    }
    return g_string_free(text, FALSE);
}

#define ASSERT_FINDINGS(grid, expected)                                                            \
    do {                                                                                           \
        g_autofree char *found = findings_of(grid);                                                \
        g_assert_cmpstr(found, ==, expected);                                                      \
    } while (0)

typedef struct {
    int x, y;
    char symbol;
} Plant;

static RmDesk desk_with_faults(const Plant *plants)
{
    RmGrid *grid = sound_level();
    for (; plants->symbol; plants++)
        rm_grid_set(grid, 10 + plants->x, 10 + plants->y, test_colour(plants->symbol));
    return desk_with(grid);
}

static const struct {
    const char *findings;
    Plant plants[4];
    const char *left; /* after the first is fixed */
} faults[] = {
    {"no-start", {{3, 8, '.'}}},
    {"many-starts@1,7", {{1, 7, 'S'}}},
    {"no-goal", {{13, 3, '.'}}},
    {"goal-unreachable@13,3", {{12, 3, 'b'}}},
    {"bot-without-area@1,8", {{1, 8, 'N'}}, "no-respawn@1,8"},
    {"marker-without-area@1,8", {{1, 8, 'r'}}},
    {"marker-without-area@1,8", {{1, 8, 'h'}}},
    {"marker-without-area@1,8", {{1, 8, '*'}}},
    {"marker-without-area@11,1", {{11, 1, 'o'}}},
    {"unknown-colour@8,8", {{8, 8, '?'}}, "marker-without-area@8,8"},
    {"open-border@-10,8", {{0, 8, '.'}}},
    {"bot-unreachable@11,8 respawn-unreachable@11,9", {{11, 8, 'B'}, {11, 9, 'r'}}},
    {"respawn-unreachable@11,9", {{11, 9, 'r'}}},
    {"no-respawn@9,2", {{9, 2, 'N'}}},
    {"extra-respawn@3,4", {{1, 1, 'r'}}},
    {"ambiguous-area@6,3", {{6, 3, 'B'}}},
    {"area-split@1,9", {{1, 9, '1'}}},
    {"announcement-without-area@3,6", {{3, 6, 'A'}}},
    {"roof-leak@6,2", {{6, 2, 'Y'}}},
    {"picture-without-area@3,10", {{3, 10, 'p'}}},
};

static void each_fault_is_found_and_its_fix_removes_it(void)
{
    g_autoptr(RmGrid) sound = sound_level();
    ASSERT_FINDINGS(sound, "");
    unsigned covered = 1U << RM_CHECK_D3CASTER_LIMIT;
    for (int i = 0; i < RM_LENGTH(faults); i++) {
        g_auto(RmDesk) desk = desk_with_faults(faults[i].plants);
        ASSERT_FINDINGS(grid_of(desk), faults[i].findings);
        g_autoptr(RmAnalysis) analysis = rm_analyse(grid_of(desk));
        covered |= 1U << analysis->findings.items[0].check;
        rm_fix(desk, &analysis->findings.items[0]);
        g_test_message("%s", faults[i].findings);
        ASSERT_FINDINGS(grid_of(desk), faults[i].left ? faults[i].left : "");
        g_assert_cmpint(steps_of(desk), ==, 1);
        rm_document_undo(desk.document);
        ASSERT_FINDINGS(grid_of(desk), faults[i].findings);
    }
    g_assert_cmphex(covered, ==, (1U << RM_CHECK_COUNT) - 1);
}

static void the_formats_tricks_are_no_faults(void)
{
    g_auto(RmDesk) desk = desk_with_faults((Plant[]){
        {7, 8, 'o'}, {8, 8, '1'}, {4, 4, 'r'}, {12, 3, 't'}, {6, 1, 'Y'}, {12, 1, 'Y'}, {0}});
    ASSERT_FINDINGS(grid_of(desk), "");
}

static void leaks_get_their_walls_back(void)
{
    g_auto(RmDesk) desk =
        desk_with_faults((Plant[]){{0, 8, '.'}, {9, 0, '.'}, {10, 0, ' '}, {14, 3, ' '}, {0}});
    rm_mark_leaks(desk);
    g_assert_cmpint(rm_region_size(rm_toolbox_marked(desk.toolbox)), ==, 4);
    g_assert_true(rm_region_contains(rm_toolbox_marked(desk.toolbox), (RmPoint){10, 18}));
    rm_fix_all(desk, RM_CHECK_OPEN_BORDER);
    g_autoptr(RmGrid) sound = sound_level();
    g_assert_true(rm_grid_equal(grid_of(desk), sound));
}

static void a_way_to_a_room_that_stands_apart_is_a_corridor(void)
{
    g_auto(RmDesk) desk = desk_with(sound_level());
    drag(desk, RM_TOOL_ROOM, 30, 30, 36, 36);
    paint(desk, RM_CODE_RESPAWN, 33, 33);
    ASSERT_FINDINGS(grid_of(desk), "respawn-unreachable@23,23");
    rm_fix_all(desk, RM_CHECK_RESPAWN_UNREACHABLE);
    ASSERT_FINDINGS(grid_of(desk), "");
}

static void sky_that_wraps_round_a_picture_keeps_its_roofs(void)
{
    for (int finding = 0; finding < 2; finding++) {
        g_auto(RmDesk) desk = desk_with(MAP(" ##### ", " Y111p ", " #111p ", " #111Y ", " ##### "));
        rm_fix(desk, &(RmFinding){RM_CHECK_ROOF_LEAK, {finding ? 5 : 1, finding ? 3 : 1}});
        ASSERT_MAP(grid_of(desk), " ##### #", " Y111p Y", " Y111p Y", " Y111Y #", " ##### #");
    }
    g_auto(RmDesk) open = desk_with(MAP(" #####  ", " Y111p  ", " #111Y  ", " #####  "));
    rm_fix_all(open, RM_CHECK_ROOF_LEAK);
    ASSERT_MAP(grid_of(open), " #####  ", " Y111pY ", " Y111Y  ", " #####  ");
}

static void any_one_lost_roof_edge_of_art_attack_is_put_back(void)
{
    g_autofree char *path = test_reference("art-attack/pic256/worldmap.gif");
    if (!path)
        return;
    g_autoptr(RmGrid) original = rm_map_read(path, NULL);
    g_autoptr(RmLevel) before = rm_level_compile(original);
    for (RmPoint at = {-1, 0}; rm_grid_find_next(original, ROOF_WALL, &at);) {
        RmGrid *damaged = rm_grid_copy(original);
        rm_grid_set(damaged, at.x, at.y, WALL);
        g_auto(RmDesk) desk = desk_with(damaged);
        rm_fix_all(desk, RM_CHECK_ROOF_LEAK);
        g_autoptr(RmLevel) after = rm_level_compile(grid_of(desk));
        for (int i = 0; i < 256 * 256; i++)
            if (before->cells[i].code == RM_CODE_AREA_FLOOR &&
                !rm_is_sealed(original, (RmPoint){i % 256, i / 256}))
                g_assert_cmpint(after->cells[i].flags, ==, before->cells[i].flags);
    }
}

static void either_pixel_of_a_respawn_may_give_it_its_area(void)
{
    g_autoptr(RmGrid) grid = MAP("########", "#rr1111#", "#ff11SG#");
    ASSERT_FINDINGS(grid, "d3caster-limit");
}

static void colours_one_step_off_become_their_codes_in_one_step(void)
{
    g_autoptr(RmGrid) sound = sound_level();
    RmGrid *smudged = rm_grid_copy(sound);
    for (int i = 0; i < 256 * 256; i++) {
        RmColour colour = rm_grid_get(sound, i % 256, i / 256);
        /* Not in a channel that tells one area or picture from the next. */
        rm_grid_set(smudged, i % 256, i / 256,
                    colour ^ (colour & 0xFF ? 0x100
                              : colour      ? 1
                                            : 0x100));
    }
    g_auto(RmDesk) desk = desk_with(smudged);
    g_autoptr(RmAnalysis) analysis = rm_analyse(grid_of(desk));
    g_assert_cmpint(analysis->findings.totals[RM_CHECK_UNKNOWN_COLOUR], ==, 256 * 256);
    rm_fix_all(desk, RM_CHECK_UNKNOWN_COLOUR);
    g_assert_true(rm_grid_equal(grid_of(desk), sound));
    g_assert_cmpint(steps_of(desk), ==, 1);
    ASSERT_CONTAINS(notice_of(desk), "later ones are renumbered");
}

static int notes_with(char symbol, int count, gboolean in_one_area)
{
    g_autoptr(RmGrid) grid = sound_level();
    rm_grid_fill(grid, (RmRect){0, 100, 256, 100}, in_one_area ? AREA(9) : INDOOR);
    for (int i = 0; i < count; i++)
        rm_grid_set(grid, i % 100 * 2, 101 + i / 100 * 2, test_colour(symbol));
    g_autoptr(RmAnalysis) analysis = rm_analyse(grid);
    return analysis->findings.totals[RM_CHECK_D3CASTER_LIMIT];
}

static void d3casters_limits_are_noted_just_past_them(void)
{
    static const struct {
        char symbol;
        int most;
        gboolean in_one_area;
    } limits[] = {{'B', 200 - 1}, {'b', 800}, {'f', 450}, {'N', 39, TRUE}, {'L', 6, TRUE}};
    for (int i = 0; i < RM_LENGTH(limits); i++)
        for (int over = 0; over < 2; over++)
            g_assert_cmpint(
                notes_with(limits[i].symbol, limits[i].most + over, limits[i].in_one_area), ==,
                over);
    g_autoptr(RmGrid) small = MAP("########", "#S.G####");
    ASSERT_FINDINGS(small, "d3caster-limit");
    g_autoptr(RmGrid) numbered = sound_level();
    rm_grid_set(numbered, 13, 10, 0x00006F);
    ASSERT_FINDINGS(numbered, "d3caster-limit@3,0");
}

static const RmFindings *awaited(RmChecker *checker)
{
    while (!rm_checker_current(checker))
        g_main_context_iteration(NULL, TRUE);
    return &rm_checker_current(checker)->findings;
}

static void live_findings_are_never_stale(void)
{
    g_auto(RmDesk) desk = desk_with(sound_level());
    g_autoptr(RmChecker) checker = rm_checker_new(desk.document);
    g_assert_cmpint(awaited(checker)->count, ==, 0);
    paint(desk, RM_CODE_WALL, 22, 13);
    g_assert_null(rm_checker_current(checker));
    g_assert_cmpint(awaited(checker)->totals[RM_CHECK_GOAL_UNREACHABLE], ==, 1);
    /* Changed again while the last is still being checked. */
    paint(desk, RM_CODE_FAR_BOT, 11, 18);
    rm_document_travel(desk.document, 0);
    g_assert_null(rm_checker_current(checker));
    g_assert_cmpint(awaited(checker)->count, ==, 0);
}

static void the_starter_levels_have_no_errors_or_warnings(void)
{
    g_auto(RmDesk) desk = desk_open(rm_installed_starter());
    const RmDraft *draft = rm_document_draft(desk.document);
    g_assert_cmpint(draft->count, >=, 3);
    for (int level = 0; level < draft->count; level++) {
        g_autoptr(RmAnalysis) analysis = rm_analyse(draft->sheets[level]->grid);
        g_assert_cmpint(rm_findings_of_severity(&analysis->findings, RM_SEVERITY_ERROR), ==, 0);
        g_assert_cmpint(rm_findings_of_severity(&analysis->findings, RM_SEVERITY_WARNING), ==, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(each_fault_is_found_and_its_fix_removes_it);
    TEST(the_formats_tricks_are_no_faults);
    TEST(leaks_get_their_walls_back);
    TEST(a_way_to_a_room_that_stands_apart_is_a_corridor);
    TEST(sky_that_wraps_round_a_picture_keeps_its_roofs);
    TEST(any_one_lost_roof_edge_of_art_attack_is_put_back);
    TEST(either_pixel_of_a_respawn_may_give_it_its_area);
    TEST(colours_one_step_off_become_their_codes_in_one_step);
    TEST(d3casters_limits_are_noted_just_past_them);
    TEST(live_findings_are_never_stale);
    TEST(the_starter_levels_have_no_errors_or_warnings);
    return g_test_run();
}
