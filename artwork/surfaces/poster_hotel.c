/* The hotel: stacked blocks, seen corner on from the water. */
#include "airbrush.h"
#include "common/noise.h"
#include "common/palette.h"
#include "poster.h"

typedef struct {
    double half_width;
    double foot, head;
    double bay; /* half the width of a bay that stands out from each wall and rises above it */
} Block;

enum {
    CLOCK_BLOCK = 3
};

/* One of the two walls of a block that can be seen. */
typedef struct {
    cairo_t *cr;
    const Hour *hour;
    bool lit;
    double out; /* from the tower's axis */
} Wall;

typedef struct {
    double x, y;
} Point;

/* From the top down, as each hides the foot of the one above. */
static const Block blocks[] = {
    {7, 470, 510},      {13, 450, 492},     {20, 430, 470},    {29, 360, 444},
    {43, 240, 356, 21}, {61, 130, 252, 32}, {84, 50, 150, 44}, {114, 0, 68},
};

static Point project(const Wall *wall, double along, double up)
{
    const double turn = 0.68, distance = 620;
    double front = wall->lit ? along : -wall->out, back = wall->lit ? -wall->out : along;
    double x = front * cos(turn) - back * sin(turn), depth = front * sin(turn) + back * cos(turn);
    double zoom = distance / (distance + depth);
    return (Point){TOWER_X + x * zoom, SHORE - 4 - up * zoom};
}

static void patch(const Wall *wall, double from, double to, double foot, double head)
{
    Point a = project(wall, from, foot), b = project(wall, from, head);
    Point c = project(wall, to, head), d = project(wall, to, foot);
    POLYGON(wall->cr, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y);
}

static void windows(const Wall *wall, double along, double foot, double head)
{
    const Hour *hour = wall->hour;
    patch(wall, along - 3, along + 3, foot, head);
    ink(wall->cr, wall->lit ? 0x5A2A30 : hour->silhouette, 0.5);
    cairo_fill(wall->cr);
    for (int storey = 0; head - 11 * storey - 9 > foot; storey++) {
        double top = head - 11 * storey - 1.5;
        float luck = hash((int)(along * 3), (int)top, wall->lit);
        patch(wall, along - 2.2, along + 2.2, top - 6.5, top);
        if (luck < hour->lit_windows)
            ink(wall->cr, luck < 0.5F * hour->lit_windows ? 0xFFE9A8 : AMBER,
                0.7 + 0.3 * wall->lit + 0.3 * luck);
        else if (!hour->night && wall->lit && luck > 0.6F)
            ink(wall->cr, hour->sky[0], luck - 0.2);
        else
            ink(wall->cr, hour->night ? MIDNIGHT : TEAL, 0.75);
        cairo_fill(wall->cr);
    }
}

/* The ground floor's tall stepped doorways. */
static void arcade(const Wall *wall)
{
    for (int bay = -3; bay <= 3; bay++) {
        double along = bay * 30;
        for (int step = 0; step < 3; step++)
            patch(wall, along - 10 + 3 * step, along + 10 - 3 * step, 0, 42 + 5 * step);
        blend(wall->cr, 0, SHORE - 60, 0, SHORE, wall->hour->night ? 0xFF9E40 : TEAL,
              wall->hour->night ? 0xFFF4C8 : MIDNIGHT);
        cairo_fill(wall->cr);
        patch(wall, along - 4, along - 3.2, 0, 50);
        patch(wall, along + 3.2, along + 4, 0, 50);
        patch(wall, along - 10, along + 10, 30, 31.5);
        ink(wall->cr, wall->hour->night ? WALNUT : BRASS, 0.9);
        cairo_fill(wall->cr);
    }
}

static void draw_wall(const Wall *wall, const Block *block)
{
    cairo_t *cr = wall->cr;
    const Hour *hour = wall->hour;
    const uint32_t *paint = wall->lit ? hour->lit_wall : hour->shaded_wall;
    double half = block->half_width, top = project(wall, -half, block->head).y;
    double drop = block->head - block->foot + 20;
    patch(wall, -half, half, block->foot, block->head);
    blend(cr, 0, top, 0, top + drop, paint[0], paint[1]);
    cairo_fill_preserve(cr);
    fade(cr, project(wall, half, 0).x, 0, project(wall, -half, 0).x, 0,
         wall->lit ? paint[1] : hour->sky[3], 0.6);
    cairo_fill(cr);

    int bays = (int)(2 * half / 11);
    double pitch = (2 * half - 4) / bays;
    for (int bay = 0; block->head > 100 && bay < bays; bay++) {
        double along = (bay + 0.5) * pitch - half + 2;
        windows(wall, along, block->foot, block->head - 10 - 9 * fabs(along) / half);
    }
    if (block->head <= 100)
        arcade(wall);

    /* Piers run up past the roof line as fins. */
    for (int pier = 0; pier <= bays; pier++) {
        double along = pier * pitch - half + 2;
        patch(wall, along - 1, along + 1, block->head > 100 ? block->foot : block->head - 12,
              block->head + 6 - 4 * fabs(along) / half);
    }
    fade(cr, 0, top, 0, top + 130, wall->lit ? hour->edge : paint[0], 1);
    cairo_fill(cr);
    patch(wall, -half, half, block->head - 4.5, block->head - 2.5);
    ink(cr, wall->lit ? 0xB87830 : BRASS, 0.85);
    cairo_fill(cr);
    patch(wall, -half, 0.9 - half, block->foot, block->head);
    ink(cr, hour->edge, wall->lit ? 0.9 : 0);
    cairo_fill(cr);
}

/* Five to twelve, or five to six. */
static void clock_face(const Wall *wall, double up)
{
    cairo_t *cr = wall->cr;
    Point centre = project(wall, 0, up), right = project(wall, 1, up);
    cairo_save(cr);
    cairo_transform(
        cr, &(cairo_matrix_t){right.x - centre.x, right.y - centre.y, 0, 1.04, centre.x, centre.y});
    halo(cr, 0, 0, 60, AMBER, wall->hour->night ? 0.55 : 0);
    circle(cr, 0, 0, 19);
    ink(cr, wall->lit || wall->hour->night ? 0xFFF4CC : 0xC0CCD0, 1);
    cairo_fill_preserve(cr);
    ink(cr, 0x7A4A20, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke(cr);
    POLYGON(cr, -1.9, 0, 0, wall->hour->night ? -11 : 11, 1.9, 0);
    cairo_fill(cr);
    POLYGON(cr, 2.5, 1, -8, -13.5, 0, 2.5);
    for (int mark = 0; mark < 12; mark++) {
        cairo_rotate(cr, M_PI / 6);
        cairo_rectangle(cr, -0.7, 12.5, 1.4, 3.5);
    }
    cairo_fill(cr);
    cairo_restore(cr);
}

static void spire(cairo_t *cr, const Hour *hour)
{
    halo(cr, TOWER_X, 120, 130, AMBER, 0.35);
    for (int side = -1; side <= 1; side += 2) {
        POLYGON(cr, TOWER_X, 22, TOWER_X + 4.5 * side, 110, TOWER_X, 110);
        ink(cr, side > 0 ? hour->edge : BRASS, 1);
        cairo_fill(cr);
    }
}

static void draw_bay(const Wall *wall, const Block *block)
{
    Block bay = {block->bay, block->foot, block->head + 20};
    Wall face = *wall, flank = {wall->cr, wall->hour, !wall->lit, bay.half_width};
    face.out += 7;
    patch(&flank, -face.out, 8 - wall->out, bay.foot, bay.head);
    ink(wall->cr, flank.lit ? wall->hour->lit_wall[1] : wall->hour->shaded_wall[1], 1);
    cairo_fill(wall->cr);
    draw_wall(&face, &bay);
}

void draw_hotel(cairo_t *cr, const Hour *hour)
{
    spire(cr, hour);
    for (const Block *block = blocks; block < blocks + LENGTH(blocks); block++)
        for (int lit = 0; lit < 2; lit++) {
            Wall wall = {cr, hour, lit, block->half_width};
            draw_wall(&wall, block);
            if (block->bay > 0)
                draw_bay(&wall, block);
            if (block == &blocks[CLOCK_BLOCK])
                clock_face(&wall, 412);
        }
}
