#include "poster.h"

#include "airbrush.h"
#include "common/noise.h"

#include <glib.h>

enum {
    SAMPLES = 2
};

static const Hour dusk = {
    .night = true,
    .glow_x = 1000,
    .glow_y = 560,
    .sky = {0xFFD07A, 0xF58E58, 0xB04E66, 0x48305E, 0x1B2346, 0x0E152C},
    .cloud_lit = 0xF58C6C,
    .cloud_shaded = 0x3A2A55,
    .far_city = 0x56345E,
    .near_city = 0x221E40,
    .lit_wall = {0xF6B878, 0xB8604C},
    .shaded_wall = {0x3E4470, 0x161C38},
    .edge = 0xFFDC9C,
    .silhouette = 0x090C1A,
    .water = 0x0B1428,
    .lit_windows = 0.56F,
};

static const Hour sunrise = {
    .glow_x = 1052,
    .glow_y = 492,
    .sky = {0xFFF0B8, 0xFFBE78, 0xD89A84, 0x4F8890, 0x1F5465, 0x143247},
    .cloud_lit = 0xFFE6B8,
    .cloud_shaded = 0xB07F8A,
    .far_city = 0x8A8590,
    .near_city = 0x2F5868,
    .lit_wall = {0xFFF2D0, 0xF4B67C},
    .shaded_wall = {0x7C90A8, 0x3A5872},
    .edge = 0xFFFAE6,
    .silhouette = 0x0C222C,
    .water = 0x10404E,
    .lit_windows = 0.05F,
};

static Canvas *draw_scene(const Hour *hour)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, POSTER_WIDTH * SAMPLES, POSTER_HEIGHT * SAMPLES);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, SAMPLES, SAMPLES);
    draw_sky(cr, hour);
    draw_clouds(cr, hour);
    if (hour->night) {
        draw_searchlights(cr);
        draw_giant(cr);
    } else {
        draw_airship(cr, hour);
        draw_birds(cr, hour);
    }
    draw_city(cr, hour);
    draw_hotel(cr, hour);
    if (hour->night)
        draw_giant_hand(cr);
    draw_promenade(cr, hour);
    draw_palms(cr, hour);

    Canvas *canvas = canvas_from_cairo(surface);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return canvas;
}

/* Mirrors the shore in ripples that grow towards the viewer. */
static void flood(Canvas *canvas, const Hour *hour)
{
    const int shore = SHORE * SAMPLES;
    for (int y = shore; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            float near = (float)(y - shore) / (canvas->height - shore);
            Vec at = vec((x - 900.0F * SAMPLES) / (50 + 110 * near), 52 * logf(1 + 2 * near), 0);
            float sway = noise_solid(at) - 0.5F, tilt = noise_solid(add(at, vec(9, 0.4F, 5)));
            int from_x = CLAMP(x + (int)(sway * (10 + 60 * near)), 0, canvas->width - 1);
            int from_y = shore - 1 - (int)((y - shore) * (1.3F + 0.9F * tilt));
            float share = (0.62F - 0.38F * near) * (0.35F + 0.65F * smoothstep(0.3F, 0.45F, tilt));
            canvas_at(canvas, x, y)->light =
                mix(colour(hour->water), canvas_at(canvas, from_x, from_y)->light, share);
        }
}

/* The grain of a lithograph, and darker corners. */
static void print(Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            float grain = hash(x, y, 1) + noise_solid(vec(x / 1.6F, y / 1.6F, 0)) - 1;
            float corner = smoothstep(380, 1050, hypotf(x - 860, 1.3F * (y - 360)));
            Pixel *pixel = canvas_at(canvas, x, y);
            pixel->light = scale(pixel->light, (1 + 0.075F * grain) * (1 - 0.4F * corner));
        }
}

static Canvas *poster(const Hour *hour)
{
    g_autofree Canvas *large = draw_scene(hour);
    flood(large, hour);
    Canvas *canvas = canvas_shrink(large, SAMPLES);
    print(canvas);
    return canvas;
}

Canvas *title_poster(void)
{
    return poster(&dusk);
}

Canvas *closing_poster(void)
{
    return poster(&sunrise);
}
