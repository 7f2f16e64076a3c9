/* A clockwork bellhop as tall as the hotel, lit from below by the town. */
#include "airbrush.h"
#include "common/palette.h"
#include "poster.h"

enum {
    HEAD_X = 1022,
    HEAD_Y = 178,
    EYE_GREEN = 0x5CFF9A,
};

/* Across a rounded part: a cold rim, the dark side, the gleam and the sunset's rim. */
static const uint32_t brass_shine[] = {0x6A5A50, 0x221A20, 0x33241E, 0x6E4A24,
                                       0xDCA648, 0x7A4E22, 0x3A2418, 0xFFB860};
static const uint32_t cloth_shine[] = {0x40243C, 0x1A101E, 0x24101C, 0x3A121E,
                                       0x5E1822, 0x46141E, 0x2C101A, 0xA03C34};

/* Fills the path as a rounded part. */
static void fill_turned(cairo_t *cr, const uint32_t *shine)
{
    double left, top, right, bottom;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    ramp_source(cr, cairo_pattern_create_linear(left, 0, right, 0), shine, LENGTH(brass_shine));
    cairo_fill_preserve(cr);
    ink(cr, 0x120C14, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

/* A slice of a cone seen from below, so that its edges arch. */
static void drum(cairo_t *cr, double top, double top_radius, double bottom, double bottom_radius,
                 const uint32_t *shine)
{
    cairo_move_to(cr, -top_radius, top);
    cairo_rel_curve_to(cr, top_radius / 2, -top_radius / 6, 1.5 * top_radius, -top_radius / 6,
                       2 * top_radius, 0);
    cairo_line_to(cr, bottom_radius, bottom);
    cairo_rel_curve_to(cr, -bottom_radius / 2, -bottom_radius / 6, -1.5 * bottom_radius,
                       -bottom_radius / 6, -2 * bottom_radius, 0);
    cairo_close_path(cr);
    fill_turned(cr, shine);
}

static void ball(cairo_t *cr, double x, double y, double radius)
{
    static const uint32_t shine[] = {0xF0C068, 0x9A6A2C, 0x46301E, 0x221A20};
    ramp_source(cr,
                cairo_pattern_create_radial(x + radius / 3, y + radius / 3, 0, x, y, radius * 1.1),
                shine, LENGTH(shine));
    circle(cr, x, y, radius);
    cairo_fill(cr);
}

static void limb(cairo_t *cr, double x0, double y0, double x1, double y1, double radius,
                 const uint32_t *shine)
{
    cairo_save(cr);
    cairo_translate(cr, x0, y0);
    cairo_rotate(cr, atan2(x0 - x1, y1 - y0));
    drum(cr, 0, radius, hypot(x1 - x0, y1 - y0), 0.82 * radius, shine);
    cairo_restore(cr);
}

static void gear_halo(cairo_t *cr)
{
    cairo_save(cr);
    for (int tooth = 0; tooth < 36; tooth++) {
        cairo_rotate(cr, M_PI / 18);
        POLYGON(cr, -8, -140, -5, -156, 5, -156, 8, -140);
        if (tooth % 3 == 0)
            POLYGON(cr, 0, 0, -7, -128, 7, -128);
    }
    cairo_restore(cr);
    circle(cr, 0, 0, 142);
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, 0, 0, 126, 2 * M_PI, 0);
    fade(cr, 0, 200, 0, -520, AMBER, 1);
    cairo_fill(cr);
    halo(cr, 0, 20, 250, 0xFF9A58, 0.8);
}

/* The sunset catches the edges of the path, which this uses up. */
static void rim_light(cairo_t *cr)
{
    cairo_save(cr);
    cairo_clip_preserve(cr);
    ink(cr, 0xFF8A50, 0.16);
    for (int width = 2; width < 16; width += 4) {
        cairo_set_line_width(cr, width);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static void torso(cairo_t *cr)
{
    cairo_move_to(cr, -40, 84);
    cairo_line_to(cr, 40, 84);
    cairo_line_to(cr, 124, 106);
    cairo_curve_to(cr, 134, 220, 62, 270, 74, 440);
    cairo_line_to(cr, -74, 440);
    cairo_curve_to(cr, -62, 270, -134, 220, -124, 106);
    cairo_close_path(cr);
}

static void tunic(cairo_t *cr)
{
    limb(cr, 174, 280, 160, 440, 32, cloth_shine);
    ball(cr, 174, 280, 30);
    limb(cr, 136, 126, 171, 266, 36, cloth_shine);
    limb(cr, -134, 128, -200, 230, 38, cloth_shine);
    limb(cr, -250, 215, -336, 208, 40, brass_shine);
    torso(cr);
    fill_turned(cr, cloth_shine);
    torso(cr);
    rim_light(cr);
    for (int row = 0; row < 5; row++) {
        double y = 146 + 38 * row, reach = 76 - 10 * row;
        POLYGON(cr, -reach, y - 2, 0, y + 10, reach, y - 2, reach, y + 2, 0, y + 16, -reach, y + 2);
        fill_turned(cr, brass_shine);
        ball(cr, -reach, y, 7.5);
        ball(cr, reach, y, 7.5);
    }

    for (int side = -1; side <= 1; side += 2) {
        cairo_save(cr);
        cairo_translate(cr, side * 134, 104);
        cairo_rotate(cr, side * 0.24);
        for (int tier = 2; tier >= 0; tier--)
            drum(cr, 15 * tier, 34 + 7 * tier, 15 * tier + 17, 43 + 5 * tier, brass_shine);
        cairo_restore(cr);
    }
    for (int ring = 0; ring < 4; ring++)
        drum(cr, 54 + 9 * ring, 25, 63 + 9 * ring, 27, brass_shine);
    drum(cr, 84, 40, 106, 46, cloth_shine);
    drum(cr, 82, 41, 87, 42, brass_shine);
}

static void eye(cairo_t *cr, double side)
{
    halo(cr, side * 25, -6, 62, EYE_GREEN, 0.5);
    cairo_move_to(cr, side * 9, -3);
    cairo_line_to(cr, side * 44, -16);
    cairo_curve_to(cr, side * 43, 4, side * 22, 8, side * 9, -3);
    ink(cr, EYE_GREEN, 1);
    cairo_fill(cr);
    halo(cr, side * 27, -4, 16, 0xF4FFF0, 1);
}

static void head(cairo_t *cr)
{
    for (int side = -1; side <= 1; side += 2) {
        limb(cr, side * 60, -4, side * 72, -4, 13, brass_shine);
        limb(cr, side * 52, -4, side * 64, -4, 24, brass_shine);
    }
    POLYGON(cr, -50, -54, 50, -54, 57, -30, 55, 20, 38, 58, 20, 70, -20, 70, -38, 58, -55, 20, -57,
            -30);
    fill_turned(cr, brass_shine);
    /* The hollows of the cheeks. */
    for (int side = -1; side <= 1; side += 2)
        POLYGON(cr, side * 54, 20, side * 33, 28, side * 30, 63, side * 38, 58);
    ink(cr, 0x120C14, 0.55);
    cairo_fill(cr);
    POLYGON(cr, -52, -25, 0, -10, 52, -25, 49, 5, 14, 14, 0, 6, -14, 14, -49, 5);
    ink(cr, 0x080E12, 1);
    cairo_fill(cr);
    POLYGON(cr, -58, -34, 0, -19, 58, -34, 56, -24, 0, -8, -56, -24);
    fill_turned(cr, brass_shine);
    POLYGON(cr, -3, -52, 3, -52, 4, -8, 9, 24, -9, 24, -4, -8);
    fill_turned(cr, brass_shine);
    for (int bar = -3; bar <= 3; bar++)
        cairo_rectangle(cr, bar * 8 - 2.4, 34, 4.8, 26 - bar * bar * 1.3);
    blend(cr, 0, 34, 0, 74, 0x080E12, 0x1E9A5C);
    cairo_fill(cr);
    eye(cr, -1);
    eye(cr, 1);

    cairo_translate(cr, 6, -46);
    cairo_rotate(cr, 0.14);
    drum(cr, -44, 49, 0, 52, cloth_shine);
    drum(cr, -47, 50, -41, 50, brass_shine);
    drum(cr, -8, 53, 2, 54, brass_shine);
    ball(cr, 8, -30, 7);
}

void draw_giant(cairo_t *cr)
{
    cairo_save(cr);
    cairo_translate(cr, HEAD_X, HEAD_Y);
    gear_halo(cr);
    cairo_push_group(cr);
    tunic(cr);
    /* He rises out of the haze. */
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    fade(cr, 0, 410, 0, 130, 0xFF9058, 1);
    cairo_paint(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_translate(cr, -6, 4);
    cairo_rotate(cr, -0.11);
    head(cr);
    cairo_restore(cr);
}

/* A capsule, shaded by ever thinner and paler strokes. */
static void finger_bone(cairo_t *cr, double x0, double y0, double x1, double y1, double radius)
{
    static const uint32_t coats[] = {0x1C1216, 0x46301E, 0x6E4A24, 0x9A6A2C, 0xC89440, 0xF8D080};
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (int coat = 0; coat < LENGTH(coats); coat++) {
        double inset = radius * coat / LENGTH(coats);
        cairo_move_to(cr, x0, y0 - 0.45 * inset);
        cairo_line_to(cr, x1, y1 - 0.45 * inset);
        cairo_set_line_width(cr, 2 * (radius - inset));
        ink(cr, coats[coat], 1);
        cairo_stroke(cr);
    }
}

/* Three bones that taper, each turned a little further down than the last. */
static void finger(cairo_t *cr, double x, double y, double heading, double bone)
{
    halo(cr, x + 44, y + 6, 40, ONYX, 0.9);

    for (int joint = 0; joint < 3; joint++) {
        double reach = bone * (1 - 0.2 * joint);
        double next_x = x + reach * cos(heading), next_y = y + reach * sin(heading);
        finger_bone(cr, x + 3 * joint, y, next_x, next_y, 11 - 1.6 * joint);
        x = next_x;
        y = next_y;
        heading += 0.3;
    }
}

/* His arm is round the tower, so the fingers come from its far side. */
void draw_giant_hand(cairo_t *cr)
{
    finger(cr, 690, 418, -0.12, 25);
    finger(cr, 685, 396, -0.22, 32);
    finger(cr, 688, 373, -0.3, 35);
    finger(cr, 698, 351, -0.42, 31);
}
