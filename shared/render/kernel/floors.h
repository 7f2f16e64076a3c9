/* Floors, ceilings and sky. Light is sampled at a tile's corners and blended across it. */
#pragma once

#include "shared/render/kernel/band.h"

/* Extra precision for stepping light down a tile. */
#define LIGHT_FRACTION_BITS 6

/* What is known of a tile's floor before it is drawn. */
typedef struct {
    /* Floor, then ceiling: far left, far right, near left, near right. */
    Floats light;
    uint8_t surface; /* or RM_SURFACES_MIXED */
} FloorPlan;

typedef struct {
    Halves now, step;
} Gradient;

KERNEL Pixels field_indices(Pixels u, Pixels v)
{
    return (v >> RM_FIELD_FRACTION_BITS) * RM_FIELD_SIZE + (u >> RM_FIELD_FRACTION_BITS);
}

KERNEL Floats field_fraction(Pixels position)
{
    return to_floats((Ints)(position << 8 >> 8)) * (1 / RM_FIELD_ONE);
}

KERNEL Floats at_corners(float left, float right)
{
    return (Floats){left, right, left, right, left, right, left, right};
}

KERNEL Floats blend_corners(Pixels corners, Floats across, Floats down)
{
    Floats top_left = to_floats((Ints)(corners & 0xFF));
    Floats top_right = to_floats((Ints)(corners >> 8 & 0xFF));
    Floats bottom_left = to_floats((Ints)(corners >> 16 & 0xFF));
    Floats bottom_right = to_floats((Ints)(corners >> 24));
    Floats top = top_left + (top_right - top_left) * across;
    return top + (bottom_left + (bottom_right - bottom_left) * across - top) * down;
}

KERNEL FloorPlan plan_floor(const Band *band, const RmStrip *strip)
{
    const RmScene *scene = band->scene;
    const RmField *field = &scene->field;
    const int last = RM_TILE - 1;
    /* Floor behind the walls is never seen, and its light must not bleed in. */
    float far = band->floor_depth[0];
    far = far < strip->greatest_depth ? far : strip->greatest_depth;
    float near = band->floor_depth[last];
    Floats depth = {far, far, near, near, far, far, near, near};
    Pixels u = scene->u + (Pixels)to_ints(depth * at_corners(strip->ray_x[0], strip->ray_x[last]));
    Pixels v = scene->v + (Pixels)to_ints(depth * at_corners(strip->ray_y[0], strip->ray_y[last]));
    Pixels cells = field_indices(u, v);

    Quad far_lights = load_two_pairs(field->light, cells[0], cells[1]);
    Quad near_lights = load_two_pairs(field->light, cells[2], cells[3]);
    Pixels corners = join(__builtin_shufflevector(far_lights, near_lights, 0, 2, 4, 6),
                          __builtin_shufflevector(far_lights, near_lights, 1, 3, 5, 7));
    Floats distance = least(depth * at_corners(strip->ray_length[0], strip->ray_length[1]),
                            (Floats){0} + RM_VIEW_DISTANCE);
    FloorPlan plan = {
        blend_corners(corners, field_fraction(u), field_fraction(v)) * RM_DISTANCE_SHADE(distance) *
            (256.0F / 255 * (1 << LIGHT_FRACTION_BITS)),
        RM_SURFACES_MIXED,
    };

    /* How far any of the tile's floor can be from its near left corner. */
    float reach = (far - near) * strip->ray_length[0] + far * RM_TILE / scene->focal_length;
    if (reach < 1)
        plan.surface = field->surface_around[cells[2]];
    if (cells[0] == cells[1] && cells[0] == cells[2] && cells[0] == cells[3])
        plan.surface = field->surface[cells[0]];
    return plan;
}

KERNEL Gradient gradient_of(const FloorPlan *plan, int first)
{
    const Floats across = to_floats(LANES) * (1.0F / (RM_TILE - 1));
    Floats far = plan->light[first] + (plan->light[first + 1] - plan->light[first]) * across;
    Floats near =
        plan->light[first + 2] + (plan->light[first + 3] - plan->light[first + 2]) * across;
    Ints step = to_ints((near - far) * (1.0F / (RM_TILE - 1)));
    /* Half a level of headroom rounds, and keeps rounding errors from going below zero. */
    Ints start = to_ints(far) + (1 << (LIGHT_FRACTION_BITS - 1));
    return (Gradient){in_both_halves((Pixels)start), in_both_halves((Pixels)step & 0xFFFF)};
}

KERNEL Pixels shade_and_step(Pixels colour, Gradient *light)
{
    Pixels shaded = shade(colour, light->now >> LIGHT_FRACTION_BITS);
    light->now += light->step;
    return shaded;
}

typedef enum {
    OVERHEAD_CEILING,
    OVERHEAD_SKY,
    OVERHEAD_EITHER, /* the tile has several surfaces */
} Overhead;

KERNEL void find_texels(const Band *band, const RmStrip *strip, uint32_t surface, bool mixed,
                        uint32_t indices[RM_TILE][RM_TILE])
{
    const RmScene *scene = band->scene;
    Floats ray_x = (Floats)load(strip->ray_x);
    Floats ray_y = (Floats)load(strip->ray_y);
    for (int row = 0; row < RM_TILE; row++) {
        float depth = band->floor_depth[row];
        depth = depth < strip->greatest_depth ? depth : strip->greatest_depth;
        Pixels u = scene->u + (Pixels)to_ints(ray_x * depth);
        Pixels v = scene->v + (Pixels)to_ints(ray_y * depth);
        int bits = band->floor_bits[row];
        uint32_t mask = (1U << bits) - 1;
        Pixels texels = (v >> (RM_FIELD_FRACTION_BITS - 2 * bits) & mask << bits) |
                        (u >> (RM_FIELD_FRACTION_BITS - bits) & mask);
        Pixels surfaces = (Pixels){0} + surface;
        if (mixed) {
            Pixels cells = field_indices(u, v);
            const uint8_t *of = scene->field.surface;
            surfaces = (Pixels){of[cells[0]], of[cells[1]], of[cells[2]], of[cells[3]],
                                of[cells[4]], of[cells[5]], of[cells[6]], of[cells[7]]};
        }
        store(indices[row], texels + surfaces * scene->flats.surface_stride);
    }
}

KERNEL void draw_floor_under(const Band *band, const RmStrip *strip, int x, const FloorPlan *plan,
                             Overhead overhead)
{
    uint32_t indices[RM_TILE][RM_TILE];
    find_texels(band, strip, plan->surface, overhead == OVERHEAD_EITHER, indices);
    Gradient floor_light = gradient_of(plan, 0);
    Gradient ceiling_light = gradient_of(plan, 4);
    Ints sky_offsets = (Ints)load(strip->sky_offset);
    for (int row = 0; row < RM_TILE; row++) {
        Pixels floor, ceiling;
        load_pairs(band->floor_texels[row], indices[row], &floor, &ceiling);
        Pixels upper = shade_and_step(ceiling, &ceiling_light);
        if (overhead != OVERHEAD_CEILING) {
            const uint32_t *sky_texels = band->sky[row] + strip->sky_first;
            __builtin_prefetch(sky_texels + RM_PREFETCH);
            Pixels sky = load_near(sky_texels, sky_offsets);
            upper = overhead == OVERHEAD_SKY ? sky : choose((Ints)ceiling >> 31, upper, sky);
        }
        store(band->upper[row] + x, upper);
        store(band->lower[row] + x, shade_and_step(floor, &floor_light));
    }
}

KERNEL void draw_floor(const Band *band, const RmStrip *strip, int x, const FloorPlan *plan)
{
    if (plan->surface == RM_SURFACES_MIXED)
        draw_floor_under(band, strip, x, plan, OVERHEAD_EITHER);
    else if (rm_surface_art[plan->surface].ceiling == RM_SLOT_NONE)
        draw_floor_under(band, strip, x, plan, OVERHEAD_SKY);
    else
        draw_floor_under(band, strip, x, plan, OVERHEAD_CEILING);
}
