#include "airbrush.h"
#include "common/noise.h"
#include "common/palette.h"
#include "poster.h"

static void skyscraper(cairo_t *cr, double x, double width, double height, bool spire)
{
    for (int tier = 0; tier < 3; tier++)
        cairo_rectangle(cr, x + width * 0.14 * tier, SHORE - height * (0.74 + 0.13 * tier),
                        width * (1 - 0.28 * tier), height * (0.74 + 0.13 * tier));
    if (spire)
        POLYGON(cr, x + width * 0.42, SHORE - height, x + width / 2, SHORE - 1.3 * height,
                x + width * 0.58, SHORE - height);
}

static void skyline(cairo_t *cr, const Hour *hour, bool near)
{
    uint32_t state = near ? 12 : 5;
    for (int x = -10, width; x < POSTER_WIDTH; x += width - 3) {
        width = 22 + (int)(24 * random_next(&state));
        double tallest = (near ? 78 : 128) * (0.55 + 0.45 * smoothstep(300, 700, x));
        if (!hour->night)
            tallest *= 0.42 + 0.58 * smoothstep(60, 190, fabsf(x + 15 - hour->glow_x));
        double height = tallest * (0.45 + 0.65 * random_next(&state));
        skyscraper(cr, x, width, height, random_next(&state) < 0.3F);
        ink(cr, near ? hour->near_city : hour->far_city, 1);
        cairo_fill_preserve(cr);
        /* Haze near the glow, and shadow far from it. */
        ink(cr, hour->sky[5], 0.75 * smoothstep(750, 200, x));
        cairo_fill_preserve(cr);
        fade(cr, 0, SHORE, 0, SHORE - 190, hour->sky[1],
             (near ? 0.3 : 0.8) * smoothstep(250, 900, x));
        cairo_fill(cr);

        for (int across = 4; near && across < width - 5; across += 5)
            for (int up = 14; up < height * 0.68; up += 7)
                if (hash(x + across, up, 2) < 0.45F * hour->lit_windows)
                    cairo_rectangle(cr, x + across, SHORE - up, 1.8, 3);
        ink(cr, AMBER, 0.3 + 0.6 * smoothstep(300, 700, x));
        cairo_fill(cr);
    }
}

void draw_city(cairo_t *cr, const Hour *hour)
{
    skyline(cr, hour, false);
    skyline(cr, hour, true);
}

void draw_promenade(cairo_t *cr, const Hour *hour)
{
    ink(cr, hour->silhouette, 1);
    cairo_rectangle(cr, 0, SHORE - 6, POSTER_WIDTH, 6);
    cairo_rectangle(cr, 560, SHORE - 14, POSTER_WIDTH, 1.6);
    for (int x = 560; x < POSTER_WIDTH; x += 5)
        cairo_rectangle(cr, x, SHORE - 13, 1.6, 8);
    cairo_fill(cr);
    for (int x = 560; x < POSTER_WIDTH; x += 58) {
        ink(cr, hour->silhouette, 1);
        POLYGON(cr, x - 2, SHORE, x - 0.6, SHORE - 34, x + 0.6, SHORE - 34, x + 2, SHORE);
        cairo_fill(cr);
        if (hour->night)
            halo(cr, x, SHORE - 36, 24, AMBER, 0.8);
        ink(cr, 0xFFF2CC, 1);
        circle(cr, x, SHORE - 36, 3);
        cairo_fill(cr);
    }
}

/* An arching rib with leaflets that hang from it. */
static void frond(cairo_t *cr, double angle, double reach)
{
    const int leaflets = 22;
    for (int index = 0; index < leaflets; index++) {
        double share = (double)index / leaflets, leaf = 0.2 * reach * sin(0.3 + 2.6 * share);
        double x = reach * share * cos(angle);
        double y = reach * share * (sin(angle) + 0.52 * share);
        double heading = atan2(sin(angle) + 1.04 * share, cos(angle));
        double step_x = 0.065 * reach * cos(heading), step_y = 0.065 * reach * sin(heading);
        for (int side = -1; side <= 1; side += 2) {
            POLYGON(cr, x, y, x + leaf * cos(heading + 0.6 * side),
                    y + leaf * (sin(heading + 0.6 * side) + 0.35), x + step_x, y + step_y);
            cairo_fill(cr);
        }
    }
}

void draw_palms(cairo_t *cr, const Hour *hour)
{
    /* The foot's x, the height and the lean. */
    static const double palms[][3] = {
        {1222, 178, -26}, {1246, 122, 16}, {1166, 96, -14}, {594, 104, -12}, {612, 72, 9},
    };
    ink(cr, hour->silhouette, 1);
    for (int index = 0; index < LENGTH(palms); index++) {
        double height = palms[index][1], lean = palms[index][2], girth = height / 42;
        cairo_save(cr);
        cairo_translate(cr, palms[index][0] + lean, SHORE - height);
        cairo_move_to(cr, -girth / 2, 0);
        cairo_curve_to(cr, -lean / 2, height / 3, -lean - girth, height * 0.7, -lean - girth,
                       height);
        cairo_rel_line_to(cr, 2 * girth, 0);
        cairo_curve_to(cr, girth - lean, height * 0.7, girth - lean / 2, height / 3, girth / 2, 0);
        cairo_fill(cr);
        for (int leaf = 0; leaf < 10; leaf++) {
            double lift = 0.45 - 0.41 * (leaf % 5) + 0.2 * (hash(index, leaf, 4) - 0.5);
            frond(cr, leaf < 5 ? lift : M_PI - lift, height * (0.3 + 0.1 * hash(index, leaf, 3)));
        }
        cairo_restore(cr);
    }
}
