#include "airbrush.h"
#include "common/noise.h"
#include "common/palette.h"
#include "poster.h"

#include <stdlib.h>

/* A wedge of light that leans so far from upright, and fades out at its length. */
static void beam(cairo_t *cr, double x, double y, double lean, double spread, double reach,
                 double alpha)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, lean);
    POLYGON(cr, 0, 0, -spread * reach, -reach, spread * reach, -reach);
    fade(cr, 0, 0, 0, -reach, 0xFFEDC0, alpha);
    cairo_fill(cr);
    cairo_restore(cr);
}

static void stars(cairo_t *cr)
{
    uint32_t state = 4;
    for (int star = 0; star < 260; star++) {
        double x = POSTER_WIDTH * random_next(&state), y = 430 * random_next(&state);
        double size = pow(random_next(&state), 4);
        ink(cr, 0xFFEFD0, (0.3 + 0.5 * size) * (1 - y / 430));
        circle(cr, x, y, 0.6 + size);
        cairo_fill(cr);
    }
}

static void sun(cairo_t *cr, double x, double y)
{
    for (int ray = -11; ray <= 11; ray++)
        beam(cr, x, y, ray * 0.17 + 0.04, 0.04, 1000, 0.42);
    for (int ring = 3; ring > 0; ring--) {
        ink(cr, 0xFFF3C8, 0.16);
        circle(cr, x, y, 78 + 12 * ring * (ring + 1));
        cairo_fill(cr);
    }
    blend(cr, 0, y - 80, 0, y + 80, 0xFFFEF0, 0xFFEBA8);
    circle(cr, x, y, 80);
    cairo_fill(cr);
}

void draw_sky(cairo_t *cr, const Hour *hour)
{
    cairo_save(cr);
    cairo_translate(cr, hour->glow_x, hour->glow_y);
    cairo_scale(cr, 1.12, hour->night ? 0.86 : 0.76);
    ramp_source(cr, cairo_pattern_create_radial(0, 0, 40, 0, 0, 860), hour->sky, LENGTH(hour->sky));
    cairo_paint(cr);
    cairo_restore(cr);
    fade(cr, 0, SHORE, 0, 330, hour->sky[2], 0.45);
    cairo_paint(cr);
    if (hour->night)
        stars(cr);
    else
        sun(cr, hour->glow_x, hour->glow_y);
}

/* Billows on a flat base that trails off to a point at each end. */
static void cloud(cairo_t *cr, const Hour *hour, double x, double y, double half_width,
                  double alpha)
{
    uint32_t state = (uint32_t)(x + y);
    double height = half_width / 4.6;
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, POSTER_WIDTH, y);
    cairo_clip(cr);
    cairo_push_group(cr);
    for (int layer = 2; layer > 0; layer--) {
        for (int billow = -6; billow <= 6; billow++) {
            double size = height * (1 - abs(billow) / 7.5) * (0.5 + 0.5 * random_next(&state));
            circle(cr, x + half_width * (0.7 * sin(billow / 5.0) + 0.2 * layer - 0.3),
                   y - size * 0.2 * (layer - 1), size * (0.3 + 0.35 * layer));
        }
        POLYGON(cr, x - 1.5 * half_width, y, x, y - height / 3.5, x + 1.5 * half_width, y);
        blend(cr, 0, y - height * 0.5 * layer, 0, y,
              hour->night ? hour->cloud_shaded : hour->cloud_lit,
              hour->night ? hour->cloud_lit : hour->cloud_shaded);
        cairo_fill(cr);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
}

void draw_clouds(cairo_t *cr, const Hour *hour)
{
    /* x, y, half width and opacity. Those behind the menu are faint. */
    static const double clouds[][4] = {
        {1270, 268, 130, 0.85}, {690, 300, 120, 0.6},  {1265, 410, 120, 0.8},
        {620, 452, 110, 0.45},  {190, 498, 210, 0.09},
    };
    for (int index = 0; index < LENGTH(clouds); index++)
        cloud(cr, hour, clouds[index][0], clouds[index][1], clouds[index][2], clouds[index][3]);
}

void draw_searchlights(cairo_t *cr)
{
    /* x and lean. */
    static const double lights[][2] = {{690, -0.12}, {610, 0.17}, {1150, 0.17}, {1270, -0.09}};
    for (int index = 0; index < LENGTH(lights); index++)
        for (int core = 1; core <= 3; core++)
            beam(cr, lights[index][0], SHORE + 20, lights[index][1], 0.02 + 0.009 * core, 1250,
                 0.2);
}

void draw_birds(cairo_t *cr, const Hour *hour)
{
    /* x, y, size and bank. */
    static const double birds[][4] = {
        {1010, 250, 1.25, -0.25}, {1086, 306, 0.9, 0.1},  {986, 318, 0.75, -0.4},
        {1052, 342, 0.55, -0.1},  {1118, 356, 0.45, 0.2}, {668, 214, 0.6, 0.2},
    };
    ink(cr, hour->near_city, 1);
    for (int index = 0; index < LENGTH(birds); index++)
        for (int wing = -1; wing <= 1; wing += 2) {
            cairo_save(cr);
            cairo_translate(cr, birds[index][0], birds[index][1]);
            cairo_rotate(cr, birds[index][3]);
            cairo_scale(cr, wing * birds[index][2], birds[index][2]);
            cairo_move_to(cr, 0, -1);
            cairo_curve_to(cr, 7, -13, 14, -11, 27, -7);
            cairo_curve_to(cr, 13, -8, 8, -6, 0, 4);
            cairo_fill(cr);
            cairo_restore(cr);
        }
}

void draw_airship(cairo_t *cr, const Hour *hour)
{
    cairo_save(cr);
    cairo_translate(cr, 1010, 140);
    cairo_rotate(cr, 0.07);
    POLYGON(cr, 52, 0, 76, -23, 92, -23, 88, 0, 92, 23, 76, 23);
    POLYGON(cr, -44, 16, -12, 16, -17, 28, -40, 28);
    ink(cr, OXBLOOD, 1);
    cairo_fill(cr);
    for (int port = 0; port < 5; port++)
        cairo_rectangle(cr, -38 + 4 * port, 23, 2.4, 2.6);
    ink(cr, hour->edge, 1);
    cairo_fill(cr);
    /* Ever slimmer hulls, one over the other, make the gores. */
    for (int girth = 29; girth > 0; girth -= 8) {
        cairo_move_to(cr, -92, 0);
        cairo_curve_to(cr, -88, -girth, 30, -girth, 98, 0);
        cairo_curve_to(cr, 30, girth, -88, girth, -92, 0);
        blend(cr, 0, -8 - girth / 2.0, 0, 8 + girth / 3.0, hour->shaded_wall[0], hour->lit_wall[0]);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
