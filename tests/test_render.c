/* Frames against geometry that is worked out here another way: a ray for each pixel, tried against
 * every cell as a box, in double precision. */
#include "tests/playing.h"

#include "shared/host/thread_pool.h"
#include "shared/render/renderer.h"

#include <math.h>

enum {
    SIZE = 64,
    RED = 0xFF0000,
    GREEN = 0x00FF00,
    BLUE = 0x0000FF,
    WHITE = 0xFFFFFF,
};

typedef struct {
    RmGrid *grid;
    RmLevel *level;
    RmArt *art;
    RmFrame frame;
} Stage;

static void stage_clear(Stage *stage)
{
    rm_grid_free(stage->grid);
    rm_level_free(stage->level);
    rm_art_free(stage->art);
    rm_frame_clear(&stage->frame);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_clear)

/* Each quarter of a picture has a colour: top left, top right, bottom left, bottom right. Every
 * channel is on or off, so a colour can be told in any light. On a sprite, 0 is transparent. */
static const RmColour wall_quarters[] = {RED, GREEN, BLUE, WHITE};
static const RmColour picture_quarters[] = {GREEN, RED, RED | GREEN, BLUE};
static const RmColour indoor_quarters[] = {RED | GREEN, RED | BLUE, GREEN | BLUE, RED};
static const RmColour outdoor_quarters[] = {GREEN, WHITE, RED, BLUE};
static const RmColour ceiling_quarters[] = {BLUE, RED | GREEN, WHITE, GREEN};
static const RmColour sky_quarters[] = {GREEN | BLUE, GREEN | BLUE, GREEN | BLUE, GREEN | BLUE};
static const RmColour bush_quarters[] = {0, RED | BLUE, GREEN, 0};
static const RmColour flower_quarters[] = {WHITE, 0, RED | GREEN, RED};

static void set_quarters(RmArt *art, RmSlot slot, const RmColour quarters[4])
{
    uint32_t pixels[SIZE * SIZE];
    uint8_t mask[SIZE * SIZE];
    for (int i = 0; i < SIZE * SIZE; i++) {
        pixels[i] = quarters[(i % SIZE >= SIZE / 2) + 2 * (i >= SIZE * SIZE / 2)];
        mask[i] = pixels[i] ? 255 : 0;
    }
    rm_art_set(art, slot, rm_texture_new(SIZE, pixels, rm_slot_is_sprite(slot) ? mask : NULL));
}

/* With white walls, floors and ceilings. */
static Stage plain_stage(RmGrid *grid, int width, int height)
{
    Stage stage = {grid, rm_level_compile(grid), rm_art_new()};
    set_quarters(stage.art, RM_SLOT_BASE_TEXTURE, (RmColour[]){WHITE, WHITE, WHITE, WHITE});
    set_quarters(stage.art, RM_SLOT_BASE_SPRITE, (RmColour[]){0, 0, 0, 0});
    rm_frame_resize(&stage.frame, width, height);
    return stage;
}

static Stage coloured_stage(RmGrid *grid, int width, int height)
{
    Stage stage = plain_stage(grid, width, height);
    set_quarters(stage.art, RM_SLOT_WALL + 2, wall_quarters);
    set_quarters(stage.art, RM_SLOT_PICTURE_BEFORE, picture_quarters);
    set_quarters(stage.art, RM_SLOT_FLOOR, indoor_quarters);
    set_quarters(stage.art, RM_SLOT_FLOOR + 1, outdoor_quarters);
    set_quarters(stage.art, RM_SLOT_CEILING, ceiling_quarters);
    set_quarters(stage.art, RM_SLOT_SKY, sky_quarters);
    set_quarters(stage.art, RM_SLOT_BUSH, bush_quarters);
    set_quarters(stage.art, RM_SLOT_DECORATION, flower_quarters);
    return stage;
}

static RmPose pose(double x, double y, double degrees)
{
    return (RmPose){{(RmFixed)(x * 65536), (RmFixed)(y * 65536)}, rm_angle_from_degrees(degrees)};
}

static void draw(Stage *stage, RmPose camera)
{
    RmRenderer *renderer = rm_renderer_new(stage->level, stage->art);
    rm_renderer_draw(renderer, &(RmView){camera, 90}, &stage->frame, NULL);
    rm_renderer_free(renderer);
}

static RmColour quarter(const RmColour quarters[4], double across, double down)
{
    return quarters[(across - floor(across) >= 0.5) + 2 * (down - floor(down) >= 0.5)];
}

typedef struct {
    double depth, across;
    const RmColour *quarters;
} Upright;

typedef struct {
    double x, y, dx, dy;
    Upright wall;
    Upright sprites[64];
    int sprite_count;
} Column;

static void try_wall(Column *column, int x, int y, const RmColour *quarters)
{
    double x0 = (x - column->x) / column->dx, x1 = (x + 1 - column->x) / column->dx;
    double y0 = (y - column->y) / column->dy, y1 = (y + 1 - column->y) / column->dy;
    double enter = fmax(fmin(x0, x1), fmin(y0, y1));
    if (enter < 0 || enter > fmin(fmax(x0, x1), fmax(y0, y1)) || enter > column->wall.depth)
        return;
    /* A picture reads from left to right for whoever faces it. */
    double across = enter == fmin(x0, x1)
                        ? (column->y + enter * column->dy) * copysign(1, column->dx)
                        : (column->x + enter * column->dx) * -copysign(1, column->dy);
    column->wall = (Upright){enter, across, quarters};
}

static Column trace_column(const RmGrid *grid, RmPose camera, double aside)
{
    double sine = sin(camera.angle * G_PI / 32768), cosine = cos(camera.angle * G_PI / 32768);
    Column column = {camera.at.x / 65536.0,
                     camera.at.y / 65536.0,
                     sine + aside * cosine,
                     aside * sine - cosine,
                     {INFINITY}};
    for (int y = MAX((int)column.y - 24, -1); y <= MIN((int)column.y + 24, grid->height); y++)
        for (int x = MAX((int)column.x - 24, -1); x <= MIN((int)column.x + 24, grid->width); x++) {
            RmColour colour = rm_grid_get(grid, x, y);
            if (colour == WALL || colour == test_colour('P'))
                try_wall(&column, x, y, colour == WALL ? wall_quarters : picture_quarters);
            double to_x = x + 0.5 - column.x, to_y = y + 0.5 - column.y;
            double depth = to_x * sine - to_y * cosine;
            double across = 0.5 + aside * depth - (to_x * cosine + to_y * sine);
            if ((colour == BUSH || colour == test_colour('f')) && depth > 0.2 && across > 0 &&
                across < 1)
                column.sprites[column.sprite_count++] =
                    (Upright){depth, across, colour == BUSH ? bush_quarters : flower_quarters};
        }
    return column;
}

/* The slope is how far the ray drops for each cell of depth. */
static RmColour trace_pixel(const RmLevel *level, const Column *column, double slope)
{
    double depth = 0.5 / fabs(slope);
    double x = column->x + depth * column->dx, y = column->y + depth * column->dy;
    RmColour colour = 0;
    if (depth > column->wall.depth) {
        depth = column->wall.depth;
        colour = quarter(column->wall.quarters, column->wall.across, 0.5 + slope * depth);
    } else if (rm_level_cell(level, (int)x, (int)y).flags & RM_CELL_SKY) {
        colour = quarter(slope > 0 ? outdoor_quarters : sky_quarters, x, y);
    } else {
        colour = quarter(slope > 0 ? indoor_quarters : ceiling_quarters, x, y);
    }
    for (const Upright *sprite = column->sprites; sprite < column->sprites + column->sprite_count;
         sprite++) {
        RmColour shown = quarter(sprite->quarters, sprite->across, 0.5 + slope * sprite->depth);
        if (shown && sprite->depth < depth) {
            depth = sprite->depth;
            colour = shown;
        }
    }
    return colour;
}

static RmColour channels_lit(uint32_t pixel)
{
    return (pixel & RED ? RED : 0) | (pixel & GREEN ? GREEN : 0) | (pixel & BLUE ? BLUE : 0);
}

/* Rounding may go either way for the few pixels whose middles lie on an edge. */
static void assert_matches_geometry(Stage *stage, RmPose camera)
{
    draw(stage, camera);
    const RmFrame *frame = &stage->frame;
    double focal = fmax(frame->height * 8 / 9.0, frame->width / 4.0);
    int horizon = (frame->height + 1) / 2;
    int wrong = 0;
    for (int x = 0; x < frame->width; x++) {
        Column column = trace_column(stage->grid, camera, (x + 0.5 - frame->width / 2.0) / focal);
        for (int y = 0; y < frame->height; y++)
            wrong += channels_lit(rm_frame_row(frame, y)[x]) !=
                     trace_pixel(stage->level, &column, (y + 0.5 - horizon) / focal);
    }
    g_assert_cmpint(wrong, <=, frame->width * frame->height / 1000 + frame->height);
}

static RmPose random_pose(GRand *random, const RmGrid *grid, int corner)
{
    for (;;) {
        double x = g_rand_double_range(random, corner, grid->width);
        double y = g_rand_double_range(random, corner, grid->height);
        if (rm_grid_get(grid, (int)x, (int)y) == INDOOR)
            return pose(x, y, g_rand_double_range(random, 0, 360));
    }
}

static void random_views_match_geometry(void)
{
    static const RmPoint sizes[] = {{640, 360}, {333, 251}, {97, 400}, {1001, 64}, {1920, 1080}};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < RM_LENGTH(sizes); i++) {
        g_auto(Stage) stage = coloured_stage(test_random_map(random, 20, 17, "..........     #Pbf"),
                                             sizes[i].x, sizes[i].y);
        for (int view = 0; view < (sizes[i].y > 1000 ? 2 : 8); view++)
            assert_matches_geometry(&stage, random_pose(random, stage.grid, 0));
    }
}

static void the_far_corner_of_the_largest_map_is_as_exact(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    RmGrid *grid = rm_grid_new(4096, 4096, WALL);
    g_autoptr(RmGrid) room = test_random_map(random, 16, 16, "..........     #Pbf");
    for (int cell = 0; cell < 256; cell++)
        rm_grid_set(grid, 4080 + cell % 16, 4080 + cell / 16,
                    rm_grid_get(room, cell % 16, cell / 16));
    g_auto(Stage) stage = coloured_stage(grid, 640, 360);
    for (int view = 0; view < 4; view++)
        assert_matches_geometry(&stage, random_pose(random, grid, 4080));
}

static void a_wall_has_the_height_of_its_distance(void)
{
    g_auto(Stage) stage =
        plain_stage(MAP("########", "........", "........", "........", "........"), 320, 180);
    set_quarters(stage.art, RM_SLOT_WALL + 2, (RmColour[]){RED, RED, RED, RED});
    draw(&stage, pose(4.5, 3, 0));
    /* A right angle across 320 pixels puts the screen 160 away: at 2 cells, a cell is 80 high. */
    for (int y = 0; y < 180; y++)
        g_assert_cmphex(channels_lit(rm_frame_row(&stage.frame, y)[100]), ==,
                        y >= 50 && y < 130 ? RED : WHITE);
}

static void fill_with_noise(RmArt *art, GRand *random)
{
    for (RmSlot slot = RM_SLOT_FIRST; rm_slot_is_in_world(slot); slot++) {
        uint32_t pixels[SIZE * SIZE];
        for (int i = 0; i < SIZE * SIZE; i++)
            pixels[i] = g_rand_int(random);
        rm_art_set(art, slot,
                   rm_texture_new(SIZE >> slot % 6, pixels,
                                  rm_slot_is_sprite(slot) ? (uint8_t *)pixels : NULL));
    }
}

/* One renderer is kept from frame to frame, so this also shows that its caches hold no history. */
static void pixels_are_the_same_on_any_threads_and_instructions(void)
{
    static const RmPoint sizes[] = {{640, 360}, {1, 1},   {7, 3},    {9, 17},
                                    {2, 500},   {500, 2}, {803, 601}};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_auto(Stage) stage = plain_stage(
        test_random_map(random, 300, 300, "....................          000011GY#pbfLBho"), 1, 1);
    RmRenderer *kept = rm_renderer_new(stage.level, stage.art);
    RmFrame other = {0};
    for (int i = 0; i < 2 * RM_LENGTH(sizes); i++) {
        RmPoint size = sizes[i / 2];
        if (i % 5 == 0)
            fill_with_noise(stage.art, random);
        rm_frame_resize(&stage.frame, size.x, size.y);
        rm_frame_resize(&other, size.x, size.y);
        RmPose camera = random_pose(random, stage.grid, 0);

        RmWorkers *workers = rm_thread_pool_new(2 + i % 6);
        rm_renderer_draw(kept, &(RmView){camera, 90}, &other, workers);
        rm_thread_pool_free(workers);
        RmRenderer *plain = rm_renderer_new(stage.level, stage.art);
        rm_renderer_use_baseline(plain);
        rm_renderer_draw(plain, &(RmView){camera, 90}, &stage.frame, NULL);
        rm_renderer_free(plain);
        for (int y = 0; y < size.y; y++)
            g_assert_cmpmem(rm_frame_row(&other, y), size.x * 4, rm_frame_row(&stage.frame, y),
                            size.x * 4);
    }
    rm_frame_clear(&other);
    rm_renderer_free(kept);
}

/* How bright a white floor is one cell ahead of the camera. Takes the map. */
static int floor_brightness(RmGrid *grid, RmPose camera)
{
    g_auto(Stage) stage = plain_stage(grid, 640, 360);
    draw(&stage, camera);
    return (int)(rm_frame_row(&stage.frame, 180 + 160)[320] & 0xFF);
}

static void areas_have_their_light(void)
{
    RmPose camera = pose(1.5, 2.5, 0);
    double normal = floor_brightness(MAP("0000", "0000", "0000"), camera);
    g_assert_cmpfloat(normal, >, 235);
    g_assert_cmpfloat_with_epsilon(floor_brightness(MAP("000h", "0000", "0000"), camera),
                                   normal * 150 / 255, 2);
    g_assert_cmpfloat_with_epsilon(floor_brightness(MAP("00o0", "0000", "0000"), camera),
                                   normal * 40 / 255, 2);
}

static void walls_stop_lamplight(void)
{
    RmPose camera = pose(1.5, 2.5, 0);
    int dark = floor_brightness(MAP("o0000", "00000", "00000"), camera);
    g_assert_cmpint(floor_brightness(MAP("o0000", "000L0", "00000"), camera), >, 3 * dark);
    g_assert_cmpint(floor_brightness(MAP("o0000", "000*0", "00000"), camera), >, 3 * dark);
    g_assert_cmpint(floor_brightness(MAP("o0#00", "00#L0", "00#00"), camera), ==, dark);
    /* A sloping wall whose cells touch only at their corners. */
    g_assert_cmpint(floor_brightness(MAP("o#L00", "00#L0", "000#0", "o000#"), camera), ==, dark);
}

static void distance_darkens(void)
{
    g_auto(Stage) stage = plain_stage(rm_grid_new(300, 300, INDOOR), 640, 360);
    draw(&stage, pose(150, 150, 30));
    for (int y = 180; y < 359; y++)
        g_assert_cmpuint(rm_frame_row(&stage.frame, y)[320] & 0xFF, <=,
                         rm_frame_row(&stage.frame, y + 1)[320] & 0xFF);
    g_assert_cmpuint(rm_frame_row(&stage.frame, 180)[320] & 0xFF, ==, 0);
    g_assert_cmpuint(rm_frame_row(&stage.frame, 359)[320] & 0xFF, >, 235);
}

static void fine_detail_averages_out_in_the_distance(void)
{
    g_auto(Stage) stage = plain_stage(rm_grid_new(16, 16, INDOOR), 320, 180);
    uint32_t checks[SIZE * SIZE];
    for (int i = 0; i < SIZE * SIZE; i++)
        checks[i] = (i + i / SIZE) % 2 ? RED : BLUE;
    rm_art_set(stage.art, RM_SLOT_BASE_TEXTURE, rm_texture_new(SIZE, checks, NULL));
    draw(&stage, pose(8.3, 8.3, 10));
    for (int y = 72; y < 108; y++)
        for (int x = 0; x < 320; x++) {
            uint32_t pixel = rm_frame_row(&stage.frame, y)[x];
            g_assert_cmpuint(pixel >> 16 & 0xFF, ==, pixel & 0xFF);
        }
    draw(&stage, pose(8.3, 0.5, 0));
    g_assert_cmphex(channels_lit(rm_frame_row(&stage.frame, 90)[160]), !=, RED | BLUE);
}

static void half_transparent_sprites_blend(void)
{
    g_auto(Stage) stage = plain_stage(MAP("###", ".b.", "...", "..."), 320, 180);
    RmPose camera = pose(1.5, 3.5, 0);
    draw(&stage, camera);
    int behind = (int)(rm_frame_row(&stage.frame, 90)[160] & 0xFF);
    rm_art_set(stage.art, RM_SLOT_BUSH,
               rm_texture_new(2, (uint32_t[4]){0}, (uint8_t[]){128, 128, 128, 128}));
    draw(&stage, camera);
    g_assert_cmpfloat_with_epsilon(rm_frame_row(&stage.frame, 90)[160] & 0xFF, behind / 2.0, 2);
}

static void the_sky_turns_with_the_world(void)
{
    g_auto(Stage) stage = plain_stage(rm_grid_new(64, 64, OUTDOOR), 640, 360);
    set_quarters(stage.art, RM_SLOT_SKY, wall_quarters);
    /* The picture spans a right angle, beginning straight up the map. */
    for (int degrees = 10; degrees < 360; degrees += 45) {
        draw(&stage, pose(32, 32, degrees));
        int half = degrees / 45 % 2;
        g_assert_cmphex(rm_frame_row(&stage.frame, 20)[320] & WHITE, ==, wall_quarters[half]);
        g_assert_cmphex(rm_frame_row(&stage.frame, 150)[320] & WHITE, ==, wall_quarters[2 + half]);
        g_assert_cmphex(rm_frame_row(&stage.frame, 20)[630] & WHITE, ==, wall_quarters[1 - half]);
    }
}

/* Its bots neither walk nor fire. */
static RmGame *game_on(const Stage *stage)
{
    RmRules rules = rules_with_bots(FALSE, FALSE);
    return play_on(rm_grid_copy(stage->grid), &rules, FACE_UP);
}

static void draw_game(Stage *stage, RmRenderer *renderer, const RmGame *game, RmPose camera)
{
    RmRenderer *fresh = rm_renderer_new(game->level, stage->art);
    rm_renderer_draw(renderer ? renderer : fresh, &(RmView){camera, 90, game, 65536}, &stage->frame,
                     NULL);
    rm_renderer_free(fresh);
}

static RmRect box_of(const Stage *stage, RmColour channels)
{
    RmRect box = {0};
    for (int y = 0; y < stage->frame.height; y++)
        for (int x = 0; x < stage->frame.width; x++)
            if (channels_lit(rm_frame_row(&stage->frame, y)[x]) == channels)
                box = rm_rect_union(box, (RmRect){x, y, 1, 1});
    return box;
}

static void a_bot_is_drawn_where_it_stands_and_only_its_green_glows(void)
{
    g_auto(Stage) stage =
        plain_stage(MAP("o0000", "00B00", "00000", "00S00", "00#00", "00000"), 640, 360);
    for (int frame = 0; frame < RM_BOT_FRAMES; frame++)
        set_quarters(stage.art, RM_SLOT_BOT + frame, (RmColour[]){GREEN, RED, RED, RED | GREEN});
    g_autoptr(RmGame) game = game_on(&stage);
    rm_crowd_move(&game->crowd, &game->crowd.bots[0], (RmVector){3 * 65536, 3 * 32768});
    draw_game(&stage, NULL, game, pose(2.5, 3.5, 0));
    /* Two cells away a cell is 160 pixels, and the bot's left edge is straight ahead. */
    RmRect eye = box_of(&stage, GREEN);
    g_assert_cmpmem(&eye, sizeof eye, (&(RmRect){320, 100, 80, 80}), sizeof eye);
    g_assert_cmphex(rm_frame_row(&stage.frame, 140)[360] & WHITE, ==, GREEN);
    g_assert_cmpint(test_colour_distance(rm_frame_row(&stage.frame, 140)[440], 0), <=, 40);
    g_assert_cmpint(test_colour_distance(rm_frame_row(&stage.frame, 220)[440], 0), <=, 40);
    draw_game(&stage, NULL, game, pose(2.5, 5.2, 0));
    g_assert_cmpint(box_of(&stage, GREEN).width, ==, 0);
}

static int floor_in_game(Stage *stage, const RmGame *game, RmPose camera)
{
    draw_game(stage, NULL, game, camera);
    return (int)(rm_frame_row(&stage->frame, 180 + 160)[320] & 0xFF);
}

static void rockets_light_what_they_pass_but_not_through_walls(void)
{
    g_auto(Stage) stage =
        plain_stage(MAP("o0#00", "00#00", "00#00", "00#00", "00#00", "0S#00"), 640, 360);
    set_quarters(stage.art, RM_SLOT_ROCKET, (RmColour[]){RED, RED, RED, RED});
    g_autoptr(RmGame) game = game_on(&stage);
    int dark = floor_in_game(&stage, game, pose(1.5, 3.5, 0));
    int dark_next_door = floor_in_game(&stage, game, pose(3.3, 3.5, 0));
    hold(game, FIRE, 25);
    g_assert_cmpint(floor_in_game(&stage, game, pose(1.5, 3.5, 0)), >, 3 * dark);
    RmRect rocket = box_of(&stage, RED);
    g_assert_cmphex(rm_frame_row(&stage.frame, rocket.y)[rocket.x] & WHITE, ==, RED);
    g_assert_cmpint(abs(2 * rocket.x + rocket.width - 640), <=, 1);
    g_assert_cmpint(floor_in_game(&stage, game, pose(3.3, 3.5, 0)), ==, dark_next_door);
}

static void lamps_go_out_and_cleared_areas_light_up(void)
{
    g_auto(Stage) stage =
        plain_stage(MAP("oB000", "00000", "0L000", "00000", "00000", "0S000"), 640, 360);
    rm_grid_set(stage.grid, 3, 5, LIGHTS_OFF);
    g_autoptr(RmGame) game = game_on(&stage);
    RmPose camera = pose(2.5, 3.5, 0);
    g_assert_cmpint(floor_in_game(&stage, game, camera), >, 150);
    shoot(game);
    hold(game, REST, 60);
    g_assert_cmpint(floor_in_game(&stage, game, camera), <=, 40);
    shoot(game);
    shoot(game);
    hold(game, REST, 90);
    g_assert_cmpint(floor_in_game(&stage, game, camera), >, 235);
}

/* Whatever a fight changes, a renderer that remembers shows the same as a new one. */
static void a_fight_leaves_nothing_stale(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_auto(Stage) stage = plain_stage(
        test_random_map(random, 40, 40, "0000000000000000000000000000000000#pfLLo"), 96, 54);
    rm_grid_set(stage.grid, 16, 16, START);
    rm_grid_set(stage.grid, 16, 15, FAR_BOT);
    fill_with_noise(stage.art, random);
    g_autoptr(RmGame) game = game_on(&stage);
    RmRenderer *kept = rm_renderer_new(game->level, stage.art);
    RmInput input = FIRE;
    for (int frame = 0; frame < 60; frame++) {
        for (int tick = 0; tick < (frame % 10 ? 9 : 150); tick++)
            hold(game, input = game->bots_left ? FIRE : random_input(random, input), 1);
        gsize size = (gsize)stage.frame.stride * stage.frame.height * 4;
        draw_game(&stage, kept, game, game->player.pose);
        g_autofree void *remembered = g_memdup2(stage.frame.pixels, size);
        draw_game(&stage, NULL, game, game->player.pose);
        g_assert_cmpmem(remembered, size, stage.frame.pixels, size);
    }
    g_assert_cmpint(game->areas_cleared, ==, 1);
    rm_renderer_free(kept);
}

static void the_field_of_view_is_the_angle_across(void)
{
    g_auto(Stage) stage =
        plain_stage(MAP("####P###", "........", "........", "........", "........"), 640, 360);
    set_quarters(stage.art, RM_SLOT_PICTURE_BEFORE, (RmColour[]){RED, RED, RED, RED});
    RmRenderer *renderer = rm_renderer_new(stage.level, stage.art);
    for (int degrees = 60; degrees <= 120; degrees += 30) {
        rm_renderer_draw(renderer, &(RmView){pose(4.5, 4, 0), degrees}, &stage.frame, NULL);
        g_assert_cmpfloat_with_epsilon(box_of(&stage, RED).width,
                                       320 / tan(degrees * G_PI / 360) / 3, 1);
    }
    rm_renderer_free(renderer);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(random_views_match_geometry);
    TEST(the_far_corner_of_the_largest_map_is_as_exact);
    TEST(a_wall_has_the_height_of_its_distance);
    TEST(pixels_are_the_same_on_any_threads_and_instructions);
    TEST(areas_have_their_light);
    TEST(walls_stop_lamplight);
    TEST(distance_darkens);
    TEST(fine_detail_averages_out_in_the_distance);
    TEST(half_transparent_sprites_blend);
    TEST(the_sky_turns_with_the_world);
    TEST(a_bot_is_drawn_where_it_stands_and_only_its_green_glows);
    TEST(rockets_light_what_they_pass_but_not_through_walls);
    TEST(lamps_go_out_and_cleared_areas_light_up);
    TEST(a_fight_leaves_nothing_stale);
    TEST(the_field_of_view_is_the_angle_across);
    return g_test_run();
}
