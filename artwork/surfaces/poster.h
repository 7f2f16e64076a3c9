/* Two travel posters of one view, at dusk and at sunrise. */
#pragma once

#include "common/canvas.h"

#include <stdbool.h>

enum {
    POSTER_WIDTH = 1280,
    POSTER_HEIGHT = 720,
    SHORE = 612, /* the y of the waterline */
    TOWER_X = 790,
};

/* The colours that change with the time of day. */
typedef struct {
    bool night;
    float glow_x, glow_y; /* where the sky is brightest */
    uint32_t sky[6];      /* from there outwards */
    uint32_t cloud_lit, cloud_shaded;
    uint32_t far_city, near_city;
    uint32_t lit_wall[2], shaded_wall[2]; /* at the head and at the foot */
    uint32_t edge;                        /* where the light catches a corner */
    uint32_t silhouette, water;
    float lit_windows; /* their share */
} Hour;

Canvas *title_poster(void);
Canvas *closing_poster(void);

void draw_sky(cairo_t *cr, const Hour *hour);
void draw_clouds(cairo_t *cr, const Hour *hour);
void draw_searchlights(cairo_t *cr);
void draw_airship(cairo_t *cr, const Hour *hour);
void draw_birds(cairo_t *cr, const Hour *hour);

void draw_city(cairo_t *cr, const Hour *hour);
void draw_promenade(cairo_t *cr, const Hour *hour);
void draw_palms(cairo_t *cr, const Hour *hour);

void draw_hotel(cairo_t *cr, const Hour *hour);

/* The giant stands behind the hotel, and his hand lies over it. */
void draw_giant(cairo_t *cr);
void draw_giant_hand(cairo_t *cr);
