/* Opening, saving and building projects. */
#include "tests/desk.h"
#include "tests/paint_programs.h"

#include "editor/formats/map_file.h"
#include "editor/model/document.h"
#include "editor/project/build.h"
#include "editor/project/convert.h"
#include "editor/project/new_level.h"
#include "shared/level/route.h"
#include "shared/pack/content.h"

#include <glib/gstdio.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmContent, rm_content_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RmTexture, rm_texture_free)

static void write_project(const char *map_path)
{
    g_autoptr(RmGrid) grid = MAP("S.G");
    test_write_map(map_path, grid);
}

static RmDocument *open_document(const char *path)
{
    g_autoptr(GError) error = NULL;
    RmDocument *document = rm_document_open(path, &error);
    g_assert_no_error(error);
    return document;
}

static void edit(RmDocument *document, int x)
{
    g_autoptr(RmToolbox) toolbox = rm_toolbox_new();
    paint((RmDesk){document, toolbox}, RM_CODE_BUSH, x, 0);
}

static gboolean save(RmDocument *document, const char *path, GError **error)
{
    return save_document(document, path, FALSE, error);
}

static void note_saved(GObject *document, GAsyncResult *result, void *saved)
{
    g_assert_true(rm_document_save_finish(RM_DOCUMENT(document), result, NULL));
    *(gboolean *)saved = TRUE;
}

static void the_new_level_is_walled_and_can_be_finished(void)
{
    g_autoptr(RmGrid) grid = rm_new_level();
    g_autoptr(RmLevel) level = rm_level_compile(grid);
    RmPoint start = {level->start.x, level->start.y};
    RmRoute route = rm_route_to_goal(level, start);
    g_assert_true(route.reaches_goal);
    for (int i = 0; i < route.length; i++)
        g_assert_false(rm_level_cell(level, route.cells[i].x, route.cells[i].y).flags &
                       RM_CELL_BLOCKS);
    free(route.cells);

    for (RmPoint at = {-1, 0}; rm_grid_find_next(grid, GOAL, &at);)
        rm_grid_set(grid, at.x, at.y, OUTDOOR);
    rm_grid_set(grid, 0, 0, GOAL);
    g_autoptr(RmLevel) goal_outside = rm_level_compile(grid);
    route = rm_route_to_goal(goal_outside, start);
    g_assert_false(route.reaches_goal);
    free(route.cells);
}

static void a_project_opens_by_folder_or_file_in_any_case(void)
{
    write_project("Spiel ö/PIC256/WorldMap.GIF");
    test_write("Spiel ö/game.ini", "", 0);
    const char *paths[] = {"Spiel ö", "Spiel ö/", "Spiel ö/PIC256/WorldMap.GIF",
                           "Spiel ö/game.ini"};
    for (int i = 0; i < RM_LENGTH(paths); i++) {
        g_autoptr(RmDocument) document = open_document(paths[i]);
        g_assert_cmpstr(rm_document_project(document)->title, ==, "Spiel ö");
        ASSERT_MAP(rm_document_grid(document), "S.G");
    }
    write_project("lone.png");
    g_autoptr(RmDocument) lone = open_document("lone.png");
    g_assert_null(rm_document_project(lone)->folder);

    g_autoptr(GError) error = NULL;
    g_assert_null(rm_document_open(".", &error));
    ASSERT_CONTAINS(error->message, "pic256/worldmap.gif");
}

static void saving_without_an_edit_changes_no_byte(void)
{
    g_autoptr(RmGrid) grid = MAP("S.G");
    paint_program_gif("map.gif", grid, SAVED_INTERLACED | SAVED_DOUBLED_PALETTE);
    g_autoptr(GBytes) before = rm_file_read("map.gif", NULL);
    g_autoptr(RmDocument) document = open_document("map.gif");
    edit(document, 1);
    rm_document_undo(document);
    g_assert_true(save(document, NULL, NULL));
    g_autoptr(GBytes) after = rm_file_read("map.gif", NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void an_edit_made_while_saving_is_still_unsaved(void)
{
    write_project("map.gif");
    g_autoptr(RmDocument) document = open_document("map.gif");
    edit(document, 1);
    gboolean done = FALSE;
    rm_document_save(document, NULL, FALSE, note_saved, &done);
    edit(document, 3);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(rm_document_is_modified(document));
    g_autoptr(RmGrid) saved = rm_map_read("map.gif", NULL);
    ASSERT_MAP(saved, "SbG#");
    rm_document_undo(document);
    g_assert_false(rm_document_is_modified(document));
}

static void another_programs_change_is_not_overwritten_unasked(void)
{
    write_project("map.gif");
    g_autoptr(RmDocument) document = open_document("map.gif");
    g_autoptr(RmGrid) theirs = MAP("S..G");
    test_write_map("map.gif", theirs);
    g_assert_true(save(document, NULL, NULL)); /* with no edit, nothing is written */
    edit(document, 1);
    g_autoptr(GError) error = NULL;
    g_assert_false(save(document, NULL, &error));
    g_assert_error(error, RM_ERROR, RM_ERROR_CHANGED_ON_DISK);
    g_autoptr(RmGrid) kept = rm_map_read("map.gif", NULL);
    ASSERT_MAP(kept, "S..G");

    g_assert_true(save_document(document, NULL, TRUE, NULL));
    g_autoptr(RmGrid) ours = rm_map_read("map.gif", NULL);
    ASSERT_MAP(ours, "SbG#");
}

static void a_failed_save_keeps_the_work_unsaved(void)
{
    g_autoptr(RmGrid) grid = MAP("S.G");
    paint_program_bmp("map.bmp", grid, 0);
    g_autoptr(RmDocument) document = open_document("map.bmp");
    edit(document, 1);
    g_autoptr(GError) error = NULL;
    g_assert_false(save(document, NULL, &error));
    g_assert_error(error, RM_ERROR, RM_ERROR_NEEDS_FORMAT);
    g_assert_false(save(document, "gone/map.gif", NULL));
    g_assert_true(rm_document_is_modified(document));
    g_assert_cmpstr(rm_document_project(document)->title, ==, "map.bmp");
}

static void save_as_copies_the_project_and_overwrites_nothing(void)
{
    write_project("old/pic256/worldmap.gif");
    test_write_picture("old/rawpic/walltext02.png", 0xFF0000);
    test_write("old/snd/hit.ogg", "x", 1);
    g_chmod("old/snd/hit.ogg", 0444);
    test_write("old/sketches/plan.txt", "x", 1);
    test_write("taken/notes.txt", "x", 1);
    g_autoptr(RmDocument) document = open_document("old");
    edit(document, 1);
    g_assert_false(save(document, "taken", NULL));
    g_assert_false(save(document, "taken/notes.txt", NULL));
    g_assert_false(save(document, "map.tga", NULL));
    g_assert_true(save(document, "new 1.0", NULL));
    g_assert_false(rm_document_is_modified(document));
    g_assert_cmpstr(rm_document_project(document)->title, ==, "new 1.0");

    g_autoptr(RmDocument) copy = open_document("new 1.0");
    g_autoptr(RmDocument) old = open_document("old");
    ASSERT_MAP(rm_document_grid(copy), "SbG");
    ASSERT_MAP(rm_document_grid(old), "S.G");
    g_assert_true(g_file_test("new 1.0/rawpic/walltext02.png", G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test("new 1.0/sketches/plan.txt", G_FILE_TEST_EXISTS));
    GStatBuf status;
    g_assert_cmpint(g_stat("new 1.0/snd/hit.ogg", &status), ==, 0);
    g_assert_true(status.st_mode & 0200);
    g_autoptr(GPtrArray) names = rm_folder_list(".");
    g_assert_cmpuint(names->len, ==, 3);
}

static RmTexture *convert(RmImage *image, RmSlot slot)
{
    RmConverted converted = rm_convert_picture(image, rm_slot_family(slot)->form);
    RmPackedPicture packed = {0};
    packed.jpeg.data = (uint8_t *)g_bytes_get_data(converted.jpeg, &packed.jpeg.size);
    if (converted.mask_zip)
        packed.mask_zip.data =
            (uint8_t *)g_bytes_get_data(converted.mask_zip, &packed.mask_zip.size);
    RmDecodedPicture decoded;
    g_assert_true(rm_packed_picture_decode(&packed, slot, &decoded, &(RmError){0}));
    rm_converted_clear(&converted);
    return decoded.texture;
}

static uint32_t sprite_texel(const RmTexture *sprite, int x, int y)
{
    return sprite->texels[rm_mipmap_offset(8) + y * 256 + x];
}

static void alpha_and_white_make_the_mask_without_a_fringe(void)
{
    const uint32_t green = 0xFF20A040;
    g_autoptr(RmImage) image = rm_image_new(256, 256);
    for (int i = 0; i < 256 * 256; i++) {
        int x = i % 256;
        image->pixels[i] = x < 61    ? 0xFFFFFFFF
                           : x < 123 ? green
                           : x < 190 ? 0x00FF00FF
                                     : green - 0x7F000000;
    }
    g_autoptr(RmTexture) sprite = convert(image, RM_SLOT_BUSH);
    for (int x = 0; x < 256; x++) {
        uint32_t texel = sprite_texel(sprite, x, 100);
        g_assert_cmpuint(texel >> 24, ==, x < 61 ? 0 : x < 123 ? 255 : x < 190 ? 0 : 128);
        if (texel >> 24 == 255)
            g_assert_cmpint(test_colour_distance(texel, green), <=, 2);
    }
}

static void sprites_are_fitted_and_walls_are_stretched(void)
{
    g_autoptr(RmImage) image = rm_image_new(1000, 250);
    for (size_t i = 0; i < rm_image_area(image); i++)
        image->pixels[i] = 0xFFFFFFFE; /* not quite white */
    g_autoptr(RmTexture) sprite = convert(image, RM_SLOT_BUSH);
    for (int y = 0; y < 256; y++)
        g_assert_cmpuint(sprite_texel(sprite, y, y) >> 24, ==, y < 192 ? 0 : 255);

    memset(image->pixels, 0xFF, rm_image_area(image) * 4);
    g_autoptr(RmTexture) wall = convert(image, RM_SLOT_WALL);
    g_assert_cmphex(rm_texture_texel(wall, 8, 0, 0), ==, 0xFFFFFFFF);
}

static RmBuild *build(const char *path, RmContent *content)
{
    RmBuild *result = test_build(path, 0);
    rm_content_clear(content);
    g_assert_true(rm_content_load(content, result->folder, NULL, &(RmError){0}));
    return result;
}

static void assert_wall_is(const RmContent *content, RmColour colour)
{
    g_assert_cmpint(
        test_colour_distance(rm_texture_texel(content->art->textures[RM_SLOT_WALL + 2], 8, 9, 9),
                             colour),
        <=, 2);
}

static guint count_cached(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "raymason", "built", NULL);
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    return names->len;
}

static void a_build_fills_every_slot_and_follows_its_sources(void)
{
    write_project("game/pic256/worldmap.gif");
    test_write_picture("game/RawPic/WALLTEXT02.PNG", 0xC02020);
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) first = build("game", &content);
    g_assert_cmpuint(first->warnings->len, ==, 0);
    for (RmSlot slot = RM_SLOT_FIRST; slot < RM_SLOT_END; slot++)
        g_assert_true(rm_slot_is_in_world(slot) ? content.art->textures[slot]->bits == 8
                                                : content.art->bitmaps[slot] != NULL);
    assert_wall_is(&content, 0xC02020);

    guint cached = count_cached();
    g_autoptr(RmBuild) second = build("game", &content);
    g_assert_cmpuint(count_cached(), ==, cached);
    g_autofree char *first_path = g_build_filename(first->folder, "images.jar", NULL);
    g_autofree char *second_path = g_build_filename(second->folder, "images.jar", NULL);
    g_autoptr(GBytes) first_jar = rm_file_read(first_path, NULL);
    g_autoptr(GBytes) second_jar = rm_file_read(second_path, NULL);
    g_assert_true(g_bytes_equal(first_jar, second_jar));

    test_write_picture("game/RawPic/WALLTEXT02.PNG", 0x2020C0);
    rm_build_free(build("game", &content));
    assert_wall_is(&content, 0x2020C0);
    g_assert_cmpuint(count_cached(), ==, cached + 1);

    g_autoptr(GPtrArray) names = rm_folder_list("game");
    g_assert_cmpuint(names->len, ==, 2);
    g_clear_pointer(&first, rm_build_free);
    g_assert_false(g_file_test(first_path, G_FILE_TEST_EXISTS));
}

static void a_damaged_cache_only_costs_time(void)
{
    write_project("game/pic256/worldmap.gif");
    test_write_picture("game/rawpic/walltext02.png", 0xC02020);
    g_auto(RmContent) content = {0};
    rm_build_free(build("game", &content));
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "raymason", "built", NULL);
    g_autoptr(GPtrArray) names = rm_folder_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        test_write(path, "\1\0\0\0 rubbish", i % 13);
    }
    rm_build_free(build("game", &content));
    assert_wall_is(&content, 0xC02020);
}

static void a_broken_source_is_named_and_the_starters_is_taken(void)
{
    write_project("game/pic256/worldmap.gif");
    test_write("game/rawpic/obj0300.png", "rubbish", 7);
    test_write_picture("game/rawpic/obj0203.png", 0xC02020);
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) result = build("game", &content);
    g_assert_cmpuint(result->warnings->len, ==, 1);
    ASSERT_CONTAINS((char *)result->warnings->pdata[0], "obj0300.png");
    g_assert_nonnull(content.art->textures[RM_SLOT_BUSH]);
    /* An animation is never part the starter's. */
    for (int frame = 0; frame < 22; frame++)
        g_assert_cmpint(
            test_colour_distance(sprite_texel(content.art->textures[RM_SLOT_BOT + frame], 0, 0),
                                 0xC02020),
            <=, 2);
}

static void the_designers_source_beats_a_copy_of_the_starters(void)
{
    write_project("game/pic256/worldmap.gif");
    g_autoptr(GBytes) starters =
        rm_file_read(SOURCE_ROOT "/editor/starter/rawpic/walltext02.png", NULL);
    test_write("game/rawpic/walltext02.png", g_bytes_get_data(starters, NULL),
               g_bytes_get_size(starters));
    g_autoptr(RmGrid) red = rm_grid_new(8, 8, 0xC02020);
    test_write_map("game/rawpic/walltext02.gif", red);
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) first = build("game", &content);
    g_assert_cmpuint(first->warnings->len, ==, 0);
    assert_wall_is(&content, 0xC02020);

    test_write_picture("game/rawpic/walltext02.png", 0x2020C0);
    g_autoptr(RmBuild) second = build("game", &content);
    ASSERT_CONTAINS((char *)second->warnings->pdata[0], "walltext02.gif: this is not used");
    assert_wall_is(&content, 0x2020C0);
}

static void converted_files_serve_where_there_is_no_source(void)
{
    write_project("game/pic256/worldmap.gif");
    test_write_picture("game/rawpic/walltext02.png", 0xC02020);
    g_auto(RmContent) content = {0};
    g_autoptr(RmBuild) built = build("game", &content);
    g_autofree char *map_path = g_build_filename(built->folder, "pic256", "worldmap.gif", NULL);
    write_project(map_path);
    g_autoptr(RmBuild) from_jars = build(built->folder, &content);
    g_assert_cmpuint(from_jars->warnings->len, ==, 0);
    assert_wall_is(&content, 0xC02020);

    g_autofree char *source = g_build_filename(built->folder, "rawpic", "walltext02.png", NULL);
    test_write_picture(source, 0x20C020);
    rm_build_free(build(built->folder, &content));
    assert_wall_is(&content, 0x20C020);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(the_new_level_is_walled_and_can_be_finished);
    TEST(a_project_opens_by_folder_or_file_in_any_case);
    TEST(saving_without_an_edit_changes_no_byte);
    TEST(an_edit_made_while_saving_is_still_unsaved);
    TEST(another_programs_change_is_not_overwritten_unasked);
    TEST(a_failed_save_keeps_the_work_unsaved);
    TEST(save_as_copies_the_project_and_overwrites_nothing);
    TEST(alpha_and_white_make_the_mask_without_a_fringe);
    TEST(sprites_are_fitted_and_walls_are_stretched);
    TEST(a_build_fills_every_slot_and_follows_its_sources);
    TEST(a_damaged_cache_only_costs_time);
    TEST(a_broken_source_is_named_and_the_starters_is_taken);
    TEST(the_designers_source_beats_a_copy_of_the_starters);
    TEST(converted_files_serve_where_there_is_no_source);
    return g_test_run();
}
