#include "studio.h"

#include "common/noise.h"

#define SAMPLES 24
#define FAR 1000
#define OCCLUSION_REACH 14

typedef struct {
    Vec direction, light;
    float spread;
} Light;

enum {
    KEY,
    FILL,
};

/* A warm key from the upper left, a fill, and rims of dusk blue and amber from behind. */
static const Light lights[] = {
    {{-0.52F, 0.62F, 0.59F}, {1.9F, 1.68F, 1.38F}, 0.2F},
    {{0.66F, 0.12F, 0.74F}, {0.2F, 0.17F, 0.16F}, 0.35F},
    {{0.8F, 0.36F, -0.48F}, {1.2F, 1.3F, 1.9F}, 0.2F},
    {{-0.82F, 0.2F, -0.54F}, {1.1F, 0.62F, 0.3F}, 0.2F},
};

/* One of a pixel's samples. */
typedef struct {
    const Model *model;
    const Tree *tree;
    int x, y, index;
} Sample;

Vec expose(Vec light)
{
    return vec(tanhf(light.x), tanhf(light.y), tanhf(light.z));
}

/* A pixel's samples cover the unit square evenly, and differently for each `use`. */
static Corner scatter(const Sample *sample, int use)
{
    static const int strides[] = {1, 5, 7, 11, 13, 17, 19, 23};
    int turn = sample->index * strides[use % LENGTH(strides)] % SAMPLES;
    float v = turn * 0.618034F + hash(sample->x, sample->y, use);
    return (Corner){(turn + 0.5F) / SAMPLES, v - floorf(v)};
}

static Vec jittered(Vec direction, float spread, Corner square)
{
    float z = 2 * square.x - 1, radius = sqrtf(1 - z * z), angle = 2 * PI * square.y;
    return normalise(
        add(direction, scale(vec(radius * cosf(angle), z, radius * sinf(angle)), spread)));
}

/* A pale floor, a dark band of walls and a bright ceiling give polished metal its contrast. */
static Vec surroundings(Vec direction)
{
    Vec light = mix(vec(0.42F, 0.31F, 0.2F), vec(0.03F, 0.018F, 0.016F),
                    smoothstep(-0.7F, -0.1F, direction.y));
    light = mix(light, vec(0.75F, 0.68F, 0.6F), smoothstep(0.1F, 0.5F, direction.y));
    /* Beams break up the ceiling, and a lit doorway behind the viewer brightens flat fronts. */
    light = scale(light, 1 - 0.75F * smoothstep(0.2F, 0.8F, sinf(9 * direction.x + 1)) *
                                 smoothstep(0.1F, 0.3F, direction.y));
    light = add(light, scale(vec(0.55F, 0.48F, 0.4F), smoothstep(0.75F, 0.98F, direction.z)));
    float window = smoothstep(0.16F, 0.08F, fabsf(direction.x + 0.5F)) * (direction.z > 0);
    return add(light, scale(vec(1.1F, 1, 0.85F), window));
}

static Vec seen_along(const Sample *sample, Ray ray, int bounces);

/* What a surface scatters and what it glints, from one direction. */
static Vec lit_by(Vec towards, Vec normal, Vec mirror, const Finish *finish)
{
    float slant = dot(normal, towards);
    if (slant <= 0)
        return vec(0, 0, 0);
    float width = 0.012F + 0.5F * finish->roughness * finish->roughness;
    float lobe = width / (width + 1 - dot(mirror, towards));
    float glint = lobe * lobe * (1 - finish->roughness) * 0.13F / width * sqrtf(slant);
    Vec tint = mix(vec(0.13F, 0.13F, 0.13F), finish->colour, finish->metal);
    return add(scale(finish->colour, slant * mixf(0.6F, 0.09F, finish->metal)), scale(tint, glint));
}

static Vec direct_light(const Sample *sample, const Hit *hit, Vec mirror, const Finish *finish,
                        bool shadows)
{
    Vec sum = {0};
    for (int index = 0; index < LENGTH(lights); index++) {
        const Light *light = &lights[index];
        Ray ray = {hit->point, jittered(light->direction, light->spread, scatter(sample, 1))};
        /* The fill casts no shadow, so that no hollow is quite black. Without shadows, the rims are
         * left out, as they would shine through everything. */
        bool clear = dot(hit->normal, light->direction) > 0 &&
                     (index == FILL || (index == KEY && !shadows) ||
                      (shadows && !march(sample->tree, ray, FAR, NULL)));
        if (clear)
            sum = add(
                sum, multiply(light->light, lit_by(light->direction, hit->normal, mirror, finish)));
    }
    Vec to_lamp = subtract(sample->model->lamp_position, hit->point);
    Vec lamp = scale(sample->model->lamp_light, 125 / (25 + dot(to_lamp, to_lamp)));
    return add(sum, multiply(lamp, lit_by(normalise(to_lamp), hit->normal, mirror, finish)));
}

static Vec shade(const Sample *sample, Vec view, Hit hit, int bounces)
{
    const Shape *shape = hit.shape;
    float head_on = clampf(-dot(view, hit.normal), 0, 1);
    /* Patterns go by the shape's own coordinates, so that they move with it. */
    float serial = shape - (const Shape *)sample->model->shapes->data;
    Vec local = add(frame_point(&shape->to_local, hit.point), vec(fmodf(serial * 7.3F, 90), 0, 0));
    Finish finish = material_finish(shape->material, local, head_on, sample->model->soot);
    /* A green reflection would glow in the game. */
    if (bounces && shape->material == &green_eye)
        return vec(0.1F, 0.1F, 0.05F);

    hit.point = add(hit.point, scale(hit.normal, 0.06F));
    Vec mirror = add(view, scale(hit.normal, 2 * head_on));
    Vec light = add(finish.glow, direct_light(sample, &hit, mirror, &finish, !bounces));

    Ray open = {hit.point, jittered(hit.normal, 0.98F, scatter(sample, 2))};
    bool occluded = !bounces && march(sample->tree, open, OCCLUSION_REACH, NULL);
    float ambient = (occluded ? 0.04F : 0.38F + 0.12F * hit.normal.y) * (1 - 0.88F * finish.metal);
    light = add(light, scale(finish.colour, ambient));
    if (finish.roughness > 0.7F)
        return light;

    float grazing = powf(1 - head_on, 5) * (1 - finish.roughness);
    Vec tint = mix(mix(vec(0.04F, 0.04F, 0.04F), finish.colour, finish.metal), vec(1, 1, 1),
                   0.6F * grazing);
    Ray onward = {hit.point, jittered(mirror, finish.roughness * 0.8F, scatter(sample, 3))};
    Vec reflected =
        bounces ? scale(surroundings(mirror), 0.4F) : seen_along(sample, onward, bounces + 1);
    return add(light, multiply(tint, reflected));
}

static Vec seen_along(const Sample *sample, Ray ray, int bounces)
{
    Hit hit;
    if (!march(sample->tree, ray, FAR, &hit))
        return surroundings(ray.direction);
    return scale(shade(sample, ray.direction, hit, bounces), 0.7F);
}

static float floor_shadow(const Sample *sample, Ray ray, int pixels)
{
    if (ray.direction.y > -0.1F)
        return 0;
    Vec spot = add(ray.from, scale(ray.direction, -ray.from.y / ray.direction.y));
    Ray up = {spot, jittered(vec(0, 1, 0), 0.8F, scatter(sample, 2))};
    float from_side = MIN(sample->x, pixels - 1 - sample->x);
    float fade = smoothstep(1, 12, from_side) * smoothstep(-1.5F, 4, pixels - 1 - sample->y);
    return march(sample->tree, up, 16, NULL) ? 0.75F * fade : 0;
}

static Pixel sample_pixel(Sample sample, const Camera *camera, bool on_floor)
{
    Pixel sum = {0};
    for (sample.index = 0; sample.index < SAMPLES; sample.index++) {
        Corner offset = scatter(&sample, 0);
        Ray ray = camera_ray(camera, sample.x + offset.x, sample.y + offset.y);
        Hit hit;
        if (march(sample.tree, ray, FAR, &hit)) {
            /* Exposing each sample keeps the edges of highlights smooth. */
            sum.light = add(sum.light, expose(shade(&sample, ray.direction, hit, 0)));
            sum.alpha++;
        } else if (on_floor) {
            sum.alpha += floor_shadow(&sample, ray, camera->pixels);
        }
    }
    return (Pixel){scale(sum.light, 1.0F / SAMPLES), sum.alpha / SAMPLES};
}

Canvas *photograph(Model *model, Camera camera, bool on_floor)
{
    Canvas *canvas = canvas_new(camera.pixels, camera.pixels);
    Tree *tree = tree_new(model);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            *canvas_at(canvas, x, y) = sample_pixel((Sample){model, tree, x, y}, &camera, on_floor);
    tree_free(tree);
    model_free(model);
    return canvas;
}
