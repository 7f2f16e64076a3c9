#include "effects.h"

#include "common/noise.h"
#include "studio.h"

#define STEP 1.3F

static void cover(Pixel *pixel, Vec light, float alpha)
{
    pixel->light = add(light, scale(pixel->light, 1 - alpha));
    pixel->alpha = alpha + pixel->alpha * (1 - alpha);
}

/* From a dull red through orange and yellow to near white. */
static Vec fire_light(float heat)
{
    float square = heat > 0 ? heat * heat : 0;
    return vec(4.5F * square, 1.1F * square * square + 0.32F * square,
               0.22F * square * square * square * square + 0.015F * square);
}

/* The distance to the nearest of points scattered one to a unit cube: round lumps with creases. */
static float lumps(Vec point)
{
    int left = (int)floorf(point.x - 0.5F), top = (int)floorf(point.y - 0.5F),
        back = (int)floorf(point.z - 0.5F);
    float nearest = 0.62F; /* the cap hides seams from searching only eight cubes */
    for (int corner = 0; corner < 8; corner++) {
        int x = left + (corner & 1), y = top + (corner >> 1 & 1), z = back + (corner >> 2);
        int bits = (int)(hash(x, y, z) * (1 << 24));
        Vec stray = scale(vec(bits & 255, bits >> 8 & 255, bits >> 16), 0.6F / 255);
        Vec apart = subtract(point, add(vec(x + 0.2F, y + 0.2F, z + 0.2F), stray));
        nearest = MIN(nearest, dot(apart, apart));
    }
    return nearest;
}

typedef struct {
    float depth; /* within the cloud; negative outside */
    float heat, crease;
} Vapour;

static Vapour vapour_at(const Cloud *cloud, Vec point)
{
    Vapour vapour = {-INFINITY};
    float weights = 1e-20F;
    for (const Puff *puff = cloud->puffs; puff < cloud->puffs + cloud->count; puff++) {
        float depth = puff->radius - length(subtract(point, puff->centre));
        float weight = MAX(depth + 0.4F * cloud->billow, 0);
        weight *= weight * weight;
        vapour.depth = MAX(vapour.depth, depth);
        vapour.heat += puff->heat * weight;
        weights += weight;
    }
    vapour.heat /= weights;
    if (vapour.depth < 0)
        return vapour;
    Vec spot = scale(subtract(point, cloud->source), 1 / cloud->billow);
    spot.z -= cloud->age;
    /* A slant hides the grid that the noise is built on. */
    static const Frame slant = {
        {0.667F, 0.667F, -0.333F}, {-0.333F, 0.667F, 0.667F}, {0.667F, -0.333F, 0.667F}};
    spot = frame_direction(&slant, spot);
    float wisps = fractal_solid(scale(spot, 2.2F), 4);
    spot = add(spot, scale(vec(1, -0.8F, 0.6F), 0.45F * wisps));
    vapour.crease =
        0.75F * lumps(spot) + 0.45F * lumps(scale(spot, 2.3F)) + 0.24F * lumps(scale(spot, 5.1F));
    vapour.depth -= cloud->billow * (0.55F * vapour.crease + 0.9F * cloud->thinning * wisps);
    vapour.heat *= 0.4F + 1.2F * wisps;
    return vapour;
}

static Pixel cloud_pixel(const Cloud *cloud, int x, int y, float front)
{
    Pixel sum = {0};
    float softness = 2.5F + 0.6F * cloud->billow * cloud->thinning,
          thickness = powf(1 - cloud->thinning, 3.6F) * 0.6F;
    Vec point = vec(x + 0.5F, y + 0.5F, front + hash(x, y, 0) * 0.3F);
    while (point.z > -front && sum.alpha < 0.995F) {
        Vapour here = vapour_at(cloud, point);
        point.z -= MAX(STEP, -here.depth * 0.5F);
        if (here.depth <= 0)
            continue;
        Vec sunward = add(point, scale(vec(-0.5F, -0.75F, 0.43F), 0.16F * cloud->billow));
        float exposed = (here.depth - vapour_at(cloud, sunward).depth) / (0.16F * cloud->billow);
        float sun = smoothstep(-0.6F, 1.3F, exposed);
        Vec smoke =
            scale(mix(vec(0.14F, 0.12F, 0.13F), vec(1, 0.88F, 0.76F), sun * sun), cloud->paleness);
        /* The crests cool first, and the fire shows between them. */
        float heat = here.heat * (0.47F + 0.95F * here.crease + 0.014F * here.depth);
        heat = tanhf((heat - 0.42F) * 1.3F) * (1.12F + 0.16F * sun);
        float alpha =
            (1 - expf(-thickness * STEP * smoothstep(0, softness, here.depth))) * (1 - sum.alpha);
        sum.light = add(sum.light, scale(expose(add(smoke, fire_light(heat))), alpha));
        sum.alpha += alpha;
    }
    return sum;
}

void paint_cloud(Canvas *canvas, const Cloud *cloud)
{
    float front = 0;
    for (int index = 0; index < cloud->count; index++)
        front = MAX(front, fabsf(cloud->puffs[index].centre.z) + cloud->puffs[index].radius);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Pixel pixel = cloud_pixel(cloud, x, y, front);
            cover(canvas_at(canvas, x, y), pixel.light, pixel.alpha);
        }
}

void paint_spark(Canvas *canvas, Vec tail, Vec head, float width, float heat)
{
    tail.z = head.z = 0;
    Vec run = subtract(head, tail);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            Vec offset = subtract(vec(x + 0.5F, y + 0.5F, 0), tail);
            float share = clampf(dot(offset, run) / dot(run, run), 0, 1);
            float miss = length(subtract(offset, scale(run, share)));
            float core = smoothstep(width * share + 0.7F, 0, miss), alpha = core * sqrtf(share);
            if (alpha > 0) {
                Vec light = expose(fire_light(heat * (0.36F + 0.8F * core * share)));
                cover(canvas_at(canvas, x, y), scale(light, alpha), alpha);
            }
        }
}

void paint_glow(Canvas *canvas, Vec centre, float radius, uint32_t rgb, float opacity)
{
    Vec light = colour(rgb);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            float near = smoothstep(radius, 0, hypotf(x + 0.5F - centre.x, y + 0.5F - centre.y));
            float alpha = MIN(opacity * near * near, 1);
            cover(canvas_at(canvas, x, y), scale(light, alpha), alpha);
        }
}

void paint_star(Canvas *canvas, Vec centre, float radius, int rays, uint32_t seed)
{
    for (int ray = 0; ray < rays; ray++) {
        float angle = (ray + 0.7F * random_next(&seed)) * 360 / rays;
        float reach = radius * (ray % 2 ? 0.72F : 1) * (0.75F + 0.25F * random_next(&seed));
        Vec tip = add(centre, vec(reach * cosine(angle), reach * sine(angle), 0));
        paint_spark(canvas, tip, centre, 0.13F * radius, 1.4F);
    }
}

void paint_picture(Canvas *canvas, Canvas *top)
{
    for (int index = 0; index < canvas->width * canvas->height; index++)
        cover(&canvas->pixels[index], top->pixels[index].light, top->pixels[index].alpha);
    g_free(top);
}
