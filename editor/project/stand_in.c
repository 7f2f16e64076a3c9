/* Everything is drawn on a canvas of 100 by 100. */
#include "editor/project/stand_in.h"

#include "editor/project/convert.h"
#include "editor/project/drawing.h"

#include <math.h>

#define BLACK 0x000000
#define WHITE 0xFFFFFF

typedef struct {
    cairo_t *cr;
    GRand *random;
    int number; /* within the slot's family */
} Canvas;

static double between(Canvas *canvas, double low, double high)
{
    return g_rand_double_range(canvas->random, low, high);
}

static void box(Canvas *canvas, RmColour colour, double x, double y, double width, double height,
                double radius)
{
    rm_set_colour(canvas->cr, colour, 1);
    rm_rounded_rectangle(canvas->cr, x, y, width, height, radius);
    cairo_fill(canvas->cr);
}

static void add_stop(cairo_pattern_t *gradient, double at, RmColour colour, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, at, (colour >> 16) / 255.0,
                                      (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0, alpha);
}

/* Takes the gradient. */
static void fill_with(Canvas *canvas, cairo_pattern_t *gradient)
{
    cairo_set_source(canvas->cr, gradient);
    cairo_fill(canvas->cr);
    cairo_pattern_destroy(gradient);
}

/* A box lit from the left, so that it looks round. */
static void solid(Canvas *canvas, RmColour colour, double x, double y, double width, double height,
                  double radius)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(x, 0, x + width, 0);
    add_stop(gradient, 0, colour, 1);
    add_stop(gradient, 0.3, rm_colour_mix(colour, WHITE, 0.25), 1);
    add_stop(gradient, 1, rm_colour_mix(colour, BLACK, 0.4), 1);
    rm_rounded_rectangle(canvas->cr, x, y, width, height, radius);
    fill_with(canvas, gradient);
}

static void ball(Canvas *canvas, RmColour colour, double x, double y, double radius)
{
    solid(canvas, colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

/* An ellipse that fades to nothing at its edge. */
static void haze(Canvas *canvas, RmColour colour, double alpha, double x, double y, double across,
                 double down)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    cairo_scale(canvas->cr, across, down);
    cairo_pattern_t *gradient = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    add_stop(gradient, 0, colour, alpha);
    add_stop(gradient, 0.5, colour, alpha * 0.6);
    add_stop(gradient, 1, colour, 0);
    cairo_rectangle(canvas->cr, -1, -1, 2, 2);
    fill_with(canvas, gradient);
    cairo_restore(canvas->cr);
}

static void vertical_gradient(Canvas *canvas, RmColour top, RmColour bottom)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, 0, 100);
    add_stop(gradient, 0, top, 1);
    add_stop(gradient, 1, bottom, 1);
    cairo_rectangle(canvas->cr, 0, 0, 100, 100);
    fill_with(canvas, gradient);
}

/* Bevelled blocks that tile. Staggered ones are bricks. */
static void masonry(Canvas *canvas, RmColour colour, int across, int down, gboolean staggered)
{
    double width = 100.0 / across;
    double height = 100.0 / down;
    box(canvas, rm_colour_mix(colour, BLACK, 0.35), 0, 0, 100, 100, 0);
    for (int i = 0; i < across * down; i++) {
        int row = i / across;
        RmColour face = rm_colour_mix(colour, BLACK, between(canvas, 0, 0.12));
        for (int wrap = 0; wrap <= 100; wrap += 100) {
            double x = (i % across + (staggered && row % 2 ? 0.5 : 0)) * width - wrap;
            box(canvas, rm_colour_mix(face, WHITE, 0.2), x + 0.5, row * height + 0.5, width - 1,
                height - 1, 1);
            box(canvas, face, x + 1.2, row * height + 1.2, width - 1.7, height - 1.7, 1);
        }
    }
}

static void draw_base_texture(Canvas *canvas)
{
    masonry(canvas, 0x999999, 1, 1, FALSE);
}

static void draw_wall(Canvas *canvas)
{
    static const RmColour colours[RM_WALL_STYLES] = {0xB9B4AA, 0xC2795C, 0x7F9BB5, 0xCDB57E,
                                                     0x8FA888};
    int style = canvas->number / 2;
    g_rand_set_seed(canvas->random, (guint32)style); /* a wall and its scorched twin must match */
    masonry(canvas, colours[style], 2 + style % 2, 4 + 4 * (style % 2), TRUE);
    if (canvas->number % 2)
        haze(canvas, BLACK, 0.95, 50, 50, 42, 40);
}

static void draw_frame(Canvas *canvas)
{
    cairo_t *cr = canvas->cr;
    const RmColour rings[] = {0xD9D4C7, 0x4A3728, 0xF3EFE4};
    const double widths[] = {8, 11, 14};
    for (int i = RM_LENGTH(rings) - 1; i >= 0; i--) {
        rm_set_colour(cr, rings[i], 1);
        cairo_set_line_width(cr, 2 * widths[i]);
        cairo_rectangle(cr, 0, 0, 100, 100);
        cairo_stroke(cr);
    }
}

static void draw_abstract_picture(Canvas *canvas)
{
    double hue = canvas->number * 0.382;
    box(canvas, rm_colour_from_hsv(hue, 0.35, 0.3), 0, 0, 100, 100, 0);
    for (int i = 0; i < 9; i++) {
        RmColour colour = rm_colour_from_hsv(hue + between(canvas, 0, 0.3), 0.7, 0.55 + 0.05 * i);
        double size = 44 - 3.5 * i;
        double x = between(canvas, 12, 88 - size);
        box(canvas, colour, x, between(canvas, 12, 88 - size), size, size, i % 2 ? size / 2 : 0);
    }
    draw_frame(canvas);
}

static void draw_landscape(Canvas *canvas)
{
    double hue = 0.55 + canvas->number * 0.382;
    vertical_gradient(canvas, rm_colour_from_hsv(hue, 0.65, 0.8), 0xFFE9C2);
    ball(canvas, 0xFFE07A, between(canvas, 28, 72), 36, 8);
    for (int ridge = 0; ridge < 3; ridge++) {
        cairo_move_to(canvas->cr, 0, 100);
        for (int x = 0; x <= 100; x += 20)
            cairo_line_to(canvas->cr, x, 44 + 12 * ridge + between(canvas, 0, 16));
        cairo_line_to(canvas->cr, 100, 100);
        rm_set_colour(canvas->cr, rm_colour_from_hsv(hue + 0.05, 0.45, 0.65 - 0.18 * ridge), 1);
        cairo_fill(canvas->cr);
    }
    draw_frame(canvas);
}

static void draw_floor(Canvas *canvas)
{
    static const RmColour colours[] = {0xA9A59C, 0x7C8F68, 0xE3BE45};
    int tiles = canvas->number == 1 ? 4 : 2;
    masonry(canvas, colours[canvas->number], tiles, tiles, canvas->number == 1);
}

static void draw_ceiling(Canvas *canvas)
{
    masonry(canvas, canvas->number ? 0xD8D4CA : 0x9AA0AB, 2, 2, FALSE);
}

static void draw_sky(Canvas *canvas)
{
    vertical_gradient(canvas, 0x3C78D0, 0xCFE4F5);
    for (int i = 0; i < 36; i++) {
        double x = between(canvas, 0, 100);
        double y = between(canvas, 8, 92);
        double size = between(canvas, 0.6, 1.2) * (16 - y / 10);
        for (int wrap = -100; wrap <= 100; wrap += 100)
            haze(canvas, WHITE, 0.4, x + wrap, y, size, size * 0.45);
    }
}

static void draw_lightmap(Canvas *canvas)
{
    box(canvas, 0xE0E0E0, 0, 0, 100, 100, 0);
    for (int i = 0; i < 90; i++) {
        double x = between(canvas, 6, 94);
        haze(canvas, i % 3 ? BLACK : WHITE, 0.45, x, between(canvas, 6, 94), 6, 6);
    }
}

static void draw_base_sprite(Canvas *canvas)
{
    solid(canvas, 0x999999, 30, 60, 40, 40, 3);
}

static void draw_rocket(Canvas *canvas)
{
    haze(canvas, 0xFF8A1F, 1, 50, 50, 12, 12);
    ball(canvas, 0xFFE9A0, 50, 50, 4);
}

static void draw_explosion(Canvas *canvas)
{
    double age = (double)canvas->number / RM_EXPLOSION_FRAMES;
    double size = 14 + 34 * sqrt(age);
    haze(canvas, rm_colour_mix(0xFF5A0F, 0x333333, age), 1 - age * age, 50, 50, size, size);
    haze(canvas, 0xFFE27A, 1 - age, 50, 50, size / 2, size / 2);
}

static void draw_bot(Canvas *canvas)
{
    const int frames_unhurt = RM_BOT_FRAMES / 2;
    int frame = canvas->number % frames_unhurt;
    RmColour armour = canvas->number < frames_unhurt ? 0xC8452F : 0x6E3A30;
    const RmColour steel = 0x6B7280;
    for (int side = 0; side < 2; side++) {
        double lift = frame >= 5 && (frame - 5) / 3 == side ? 2 + 2 * ((frame - 5) % 3) : 0;
        solid(canvas, steel, 40 + 12 * side, 66, 8, 30 - lift, 2);
        solid(canvas, armour, 38 + 12 * side, 92 - lift, 12, 7, 2);
        solid(canvas, steel, 28 + 37 * side, 42, 7, 27, 3);
        ball(canvas, armour, 32 + 36 * side, 43, 5.5);
    }
    solid(canvas, armour, 36, 37, 28, 32, 6);
    box(canvas, 0x2A2D35, 43, 46, 14, 10, 2);
    solid(canvas, steel, 40, 19, 20, 17, 5);
    box(canvas, 0x15171C, 42, 24, 16, 7, 3);
    for (int side = 0; side < 2; side++)
        box(canvas, 0x20F020, 44 + 8 * side, 25.5, 4, 4, 2);
}

static void foliage(Canvas *canvas, double x, double y, double across, double down)
{
    for (int i = 0; i < 70; i++) {
        double angle = between(canvas, 0, 2 * G_PI);
        double reach = sqrt(between(canvas, 0, 1));
        ball(canvas, rm_colour_from_hsv(0.3, 0.7, 0.25 + i / 200.0),
             x + across * reach * cos(angle), y + down * reach * sin(angle), 5);
    }
}

static void draw_bush(Canvas *canvas)
{
    foliage(canvas, 50, 73, 38, 9);
    solid(canvas, 0xA5A096, 8, 80, 84, 20, 2);
}

static void draw_flowers(Canvas *canvas)
{
    for (int i = 0; i < 7; i++) {
        double top = between(canvas, 48, 66);
        box(canvas, 0x3B7A33, 39.8 + 3.2 * i, top, 1.4, 84 - top, 0);
        ball(canvas, rm_colour_from_hsv(0.9 + 0.12 * (i % 3), 0.7, 0.95), 40.5 + 3.2 * i, top, 3.6);
    }
    solid(canvas, 0xB5623C, 38, 80, 24, 20, 3);
}

static void draw_table(Canvas *canvas)
{
    solid(canvas, 0x555A63, 47.5, 68, 5, 30, 0);
    solid(canvas, 0x555A63, 37, 96, 26, 4, 2);
    solid(canvas, 0x9A6A3F, 22, 64, 56, 5, 2);
    solid(canvas, 0xD5DEE5, 56, 57, 6, 7, 1);
}

static void draw_vending_machine(Canvas *canvas)
{
    solid(canvas, 0x2F6FB5, 28, 20, 44, 80, 3);
    box(canvas, 0x18202B, 32, 26, 27, 48, 1);
    box(canvas, 0x18202B, 32, 82, 27, 9, 1);
    box(canvas, 0xC9CED6, 62, 40, 6, 14, 1);
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            solid(canvas, rm_colour_from_hsv(0.17 * row, 0.75, 0.95), 34 + 6.2 * column,
                  29 + 11.3 * row, 4.4, 8, 1);
}

static void draw_chairs(Canvas *canvas)
{
    for (int x = 18; x < 60; x += 36) {
        solid(canvas, 0x6B4A2E, x + 1, 54, 3, 46, 1);
        solid(canvas, 0x6B4A2E, x + 24, 54, 3, 46, 1);
        solid(canvas, 0xB8453A, x + 2, 55, 24, 14, 3);
        solid(canvas, 0xB8453A, x, 76, 28, 6, 3);
    }
}

static void draw_bonsai(Canvas *canvas)
{
    solid(canvas, 0x6B4A2E, 46.5, 45, 7, 42, 2);
    foliage(canvas, 39, 56, 12, 4);
    foliage(canvas, 55, 40, 18, 8);
    solid(canvas, 0x3F5E78, 32, 85, 36, 15, 3);
}

static void draw_lamp(Canvas *canvas)
{
    solid(canvas, 0x555A63, 48.5, 34, 3, 64, 0);
    solid(canvas, 0x555A63, 39, 96, 22, 4, 2);
    haze(canvas, 0xFFE9A8, 0.6, 50, 28, 24, 24);
    ball(canvas, 0xFFEDB0, 50, 28, 10);
}

/* In order: a painter serves its slot and those after it. */
static const struct {
    RmSlot first;
    void (*draw)(Canvas *canvas);
} painters[] = {
    {RM_SLOT_BASE_TEXTURE, draw_base_texture},
    {RM_SLOT_WALL, draw_wall},
    {RM_SLOT_PICTURE_BEFORE, draw_abstract_picture},
    {RM_SLOT_PICTURE_AFTER, draw_landscape},
    {RM_SLOT_FLOOR, draw_floor},
    {RM_SLOT_CEILING, draw_ceiling},
    {RM_SLOT_SKY, draw_sky},
    {RM_SLOT_LIGHTMAP, draw_lightmap},
    {RM_SLOT_BASE_SPRITE, draw_base_sprite},
    {RM_SLOT_ROCKET, draw_rocket},
    {RM_SLOT_EXPLOSION, draw_explosion},
    {RM_SLOT_BOT, draw_bot},
    {RM_SLOT_BUSH, draw_bush},
    {RM_SLOT_DECORATION, draw_flowers},
    {RM_SLOT_DECORATION + 1, draw_table},
    {RM_SLOT_DECORATION + 2, draw_vending_machine},
    {RM_SLOT_DECORATION + 3, draw_chairs},
    {RM_SLOT_DECORATION + 4, draw_bonsai},
    {RM_SLOT_DECORATION + 5, draw_lamp},
};

static uint32_t unpremultiply(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return pixel;
    return alpha << 24 | RM_RGB((pixel >> 16 & 0xFF) * 255 / alpha,
                                (pixel >> 8 & 0xFF) * 255 / alpha, (pixel & 0xFF) * 255 / alpha);
}

RmImage *rm_stand_in_draw(RmSlot slot)
{
    int painter = RM_LENGTH(painters) - 1;
    while (painter > 0 && painters[painter].first > slot)
        painter--;

    RmImage *image = rm_image_new(RM_ART_SIZE, RM_ART_SIZE);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->pixels, CAIRO_FORMAT_ARGB32,
                                            RM_ART_SIZE, RM_ART_SIZE, RM_ART_SIZE * 4);
    Canvas canvas = {cairo_create(surface), g_rand_new_with_seed(slot),
                     (int)(slot - painters[painter].first)};
    cairo_scale(canvas.cr, RM_ART_SIZE / 100.0, RM_ART_SIZE / 100.0);
    painters[painter].draw(&canvas);
    g_rand_free(canvas.random);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    for (size_t i = 0; i < rm_image_area(image); i++)
        image->pixels[i] = unpremultiply(image->pixels[i]);
    return image;
}
