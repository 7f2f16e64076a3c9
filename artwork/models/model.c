#include "model.h"

#define BLEND_MARGIN 0.5F

Model *model_new(void)
{
    Model *model = g_new0(Model, 1);
    model->shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    return model;
}

void model_free(Model *model)
{
    g_array_unref(model->shapes);
    g_free(model);
}

void model_light(Place place, uint32_t rgb, float strength)
{
    place.model->lamp_position = place.frame.origin;
    place.model->lamp_light = scale(colour(rgb), strength);
}

static Vec absolute(Vec v)
{
    return vec(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}

/* The shape lies within `half` of `middle`. */
static void append(Place place, const Material *material, Shape shape, Vec middle, Vec half)
{
    Frame spread = {absolute(place.frame.x), absolute(place.frame.y), absolute(place.frame.z)};
    float margin = place.role == BLEND ? BLEND_MARGIN : 0.02F;
    Vec reach = add(frame_direction(&spread, half), vec(margin, margin, margin));
    Vec centre = frame_point(&place.frame, middle);
    shape.bounds = (Bounds){subtract(centre, reach), add(centre, reach)};
    shape.to_local = frame_inverse(&place.frame);
    shape.role = place.role;
    shape.material = material;
    g_array_append_val(place.model->shapes, shape);
}

static float across(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static float positive(float value)
{
    return value > 0 ? value : 0;
}

/* Joins two distances at a right angle. */
static float edge_distance(float a, float b)
{
    return a < 0 && b < 0 ? MAX(a, b) : across(positive(a), positive(b));
}

static float outline_distance(const Outline *outline, float x, float y)
{
    float nearest = INFINITY, sign = 1;
    Corner a = outline->corners[outline->count - 1];
    for (int index = 0; index < outline->count; index++) {
        Corner b = outline->corners[index];
        float ex = b.x - a.x, ey = b.y - a.y, px = x - a.x, py = y - a.y;
        float share = clampf((px * ex + py * ey) / (ex * ex + ey * ey), 0, 1);
        float dx = px - ex * share, dy = py - ey * share;
        nearest = MIN(nearest, dx * dx + dy * dy);
        if ((a.y > y) != (b.y > y) && (px * ey < py * ex) == (ey > 0))
            sign = -sign;
        a = b;
    }
    return sign * sqrtf(nearest);
}

/* The distance from the axis, made larger within a groove. */
static float fluted_radius(const Shape *shape, Vec p)
{
    float radius = across(p.x, p.z);
    if (!shape->flutes)
        return radius;
    return radius + shape->flute_depth * (0.5F + 0.5F * cosf(atan2f(p.x, p.z) * shape->flutes));
}

static float box_distance(const Shape *shape, Vec p)
{
    Vec beyond = subtract(absolute(p), shape->size);
    return edge_distance(edge_distance(beyond.x, beyond.y), beyond.z) - shape->rounding;
}

static float disc_distance(const Shape *shape, Vec p)
{
    return edge_distance(fluted_radius(shape, p) - shape->size.x, fabsf(p.y) - shape->size.y) -
           shape->rounding;
}

static float ring_distance(const Shape *shape, Vec p)
{
    return across(across(p.x, p.z) - shape->size.x, p.y) - shape->rounding;
}

/* The size is the first radius, the length and the last radius. */
static float limb_distance(const Shape *shape, Vec p)
{
    float share = clampf(p.y / shape->size.y, 0, 1);
    p.y -= shape->size.y * share;
    return length(p) - mixf(shape->size.x, shape->size.z, share);
}

static float ball_distance(const Shape *shape, Vec p)
{
    return length(p) - shape->rounding;
}

static float lathe_distance(const Shape *shape, Vec p)
{
    return outline_distance(&shape->outline, fluted_radius(shape, p), p.y) - shape->rounding;
}

static float plate_distance(const Shape *shape, Vec p)
{
    float face = fabsf(p.z) - shape->size.z + shape->rounding;
    return edge_distance(outline_distance(&shape->outline, p.x, p.y), face) - shape->rounding;
}

void ball(Place place, const Material *material, float radius)
{
    append(place, material, (Shape){ball_distance, .rounding = radius}, vec(0, 0, 0),
           vec(radius, radius, radius));
}

void egg(Place place, const Material *material, Vec radii)
{
    ball(stretched(place, 1, radii.y / radii.x, radii.z / radii.x), material, radii.x);
}

void box(Place place, const Material *material, Vec half, float rounding)
{
    Vec core = subtract(half, vec(rounding, rounding, rounding));
    append(place, material, (Shape){box_distance, .size = core, .rounding = rounding}, vec(0, 0, 0),
           half);
}

void disc(Place place, const Material *material, float radius, float half_height)
{
    float bevel = MIN(0.45F, 0.6F * MIN(radius, half_height));
    Shape shape = {disc_distance, .size = {radius - bevel, half_height - bevel}, .rounding = bevel};
    append(place, material, shape, vec(0, 0, 0), vec(radius, half_height, radius));
}

void ring(Place place, const Material *material, float radius, float thickness)
{
    append(place, material, (Shape){ring_distance, .size = {radius}, .rounding = thickness},
           vec(0, 0, 0), vec(radius + thickness, thickness, radius + thickness));
}

void limb(Place place, const Material *material, Vec from, Vec to, float first, float last)
{
    float span = length(subtract(to, from)), widest = MAX(first, last);
    append(aimed(place, from, to), material, (Shape){limb_distance, .size = {first, span, last}},
           vec(0, span / 2, 0), vec(widest, span / 2 + widest, widest));
}

void rod(Place place, const Material *material, Vec from, Vec to, float radius)
{
    limb(place, material, from, to, radius, radius);
}

static void append_outlined(Place place, const Material *material, Shape shape)
{
    float width = 0, low = INFINITY, high = -INFINITY;
    for (int index = 0; index < shape.outline.count; index++) {
        Corner corner = shape.outline.corners[index];
        width = MAX(width, fabsf(corner.x) + shape.rounding);
        low = MIN(low, corner.y - shape.rounding);
        high = MAX(high, corner.y + shape.rounding);
    }
    append(place, material, shape, vec(0, (low + high) / 2, 0),
           vec(width, (high - low) / 2, shape.size.z > 0 ? shape.size.z : width));
}

void lathe(Place place, const Material *material, float rounding, const Outline *outline)
{
    append_outlined(place, material,
                    (Shape){lathe_distance, .rounding = rounding, .outline = *outline});
}

void plate(Place place, const Material *material, float half_depth, const Outline *outline)
{
    append_outlined(place, material,
                    (Shape){plate_distance, .size = {0, 0, half_depth},
                            .rounding = MIN(half_depth, 0.25F), .outline = *outline});
}

void flute(Place place, int count, float depth)
{
    Shape *last = &g_array_index(place.model->shapes, Shape, place.model->shapes->len - 1);
    last->flutes = count;
    last->flute_depth = depth;
}
