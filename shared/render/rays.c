#include "shared/render/rays.h"

#include "shared/render/things.h"

#define NEAREST_WALL 0.01F
/* Faces that run north to south are a little darker, which shows the shape of a room. */
#define SIDE_SHADE 0.86F

typedef struct {
    RmScene *scene;
    const RmLevel *level;
    const RmArt *art;
    uint8_t sprites_seen[RM_FIELD_SIZE * RM_FIELD_SIZE / 8];
} Caster;

typedef struct {
    float x, y, length;
} Ray;

typedef struct {
    RmPoint front; /* the open cell before the wall, relative to the camera's */
    RmPoint step;  /* from there into the wall; zero if the ray met nothing */
} Hit;

static int field_index(const RmScene *scene, RmPoint relative)
{
    return rm_field_index(scene->cell.x + relative.x, scene->cell.y + relative.y);
}

/* A cell's sprite lies wholly within it, so the cells that rays cross hold all that can be seen. */
static void see_sprite(Caster *caster, RmPoint relative)
{
    RmScene *scene = caster->scene;
    int index = field_index(scene, relative);
    if (caster->sprites_seen[index / 8] >> index % 8 & 1)
        return;
    caster->sprites_seen[index / 8] |= (uint8_t)(1 << index % 8);

    RmCell cell =
        rm_level_cell(caster->level, scene->cell.x + relative.x, scene->cell.y + relative.y);
    rm_show_cell_sprite(scene, relative, rm_art_get(caster->art, rm_codes[cell.code].art));
}

static Ray ray_of_column(const RmScene *scene, int column)
{
    float aside = ((float)column + 0.5F - (float)scene->frame.width / 2) / scene->focal_length;
    return (Ray){scene->sine + aside * scene->cosine, aside * scene->sine - scene->cosine,
                 sqrtf(1 + aside * aside)};
}

static Hit trace(Caster *caster, Ray ray)
{
    const RmScene *scene = caster->scene;
    RmPoint direction = {ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1};
    /* Depths at which the ray crosses the next grid line, and between such lines. */
    float between_x = 1 / (fabsf(ray.x) + 1e-20F);
    float between_y = 1 / (fabsf(ray.y) + 1e-20F);
    float next_x = between_x * (ray.x < 0 ? scene->x : 1 - scene->x);
    float next_y = between_y * (ray.y < 0 ? scene->y : 1 - scene->y);
    float limit = RM_VIEW_DISTANCE / ray.length;

    RmPoint at = {0, 0};
    while (next_x < limit || next_y < limit) {
        Hit hit = {at, {0, 0}};
        if (next_x < next_y) {
            at.x += hit.step.x = direction.x;
            next_x += between_x;
        } else {
            at.y += hit.step.y = direction.y;
            next_y += between_y;
        }
        uint8_t flags = scene->field.flags[field_index(scene, at)];
        if (flags & RM_CELL_WALL)
            return hit;
        if (flags & RM_CELL_SPRITE)
            see_sprite(caster, at);
    }
    return (Hit){{0, 0}, {0, 0}};
}

/* A side of a wall cell, with what is the same all along it. */
typedef struct {
    Hit hit;
    const RmTexture *texture;
    float light_from, light_to; /* at its ends, in map order */
} Face;

static Face face_of(const Caster *caster, Hit hit)
{
    const RmScene *scene = caster->scene;
    int x = scene->cell.x + hit.front.x;
    int y = scene->cell.y + hit.front.y;
    RmSlot slot = rm_wall_slot(caster->level, (RmPoint){x, y}, hit.step);
    const uint8_t *corners = scene->field.light[rm_field_index(x, y)].floor.at;
    int first = (hit.step.x > 0) + 2 * (hit.step.y > 0);
    float shade = hit.step.x ? SIDE_SHADE : hit.step.y ? 1 : 0;
    return (Face){hit, rm_art_get(caster->art, slot), shade * (float)corners[first],
                  shade * (float)corners[first + (hit.step.x ? 2 : 1)]};
}

static void plan_column(const RmScene *scene, const Face *face, Ray ray, RmStrip *strip, int lane)
{
    Hit hit = face->hit;
    /* With no wall in sight, a black one stands at the view's limit. */
    float depth = RM_VIEW_DISTANCE / ray.length;
    float along = 0;
    float head_on = 1;
    if (hit.step.x) {
        head_on = ray.x;
        depth = ((float)(hit.front.x + (hit.step.x > 0)) - scene->x) / ray.x;
        along = scene->y + depth * ray.y - (float)hit.front.y;
    } else if (hit.step.y) {
        head_on = ray.y;
        depth = ((float)(hit.front.y + (hit.step.y > 0)) - scene->y) / ray.y;
        along = scene->x + depth * ray.x - (float)hit.front.x;
    }
    depth = depth > NEAREST_WALL ? depth : NEAREST_WALL;

    float height = scene->focal_length / depth;
    /* A wall seen at a slant is narrower than it is high; blur it only when that is marked. */
    float width = 2.5F * height * fabsf(head_on);
    int bits = rm_mipmap_for(width < height ? width : height, face->texture->bits);
    int size = 1 << bits;
    int column = rm_clamp((int)(along * (float)size), 0, size - 1);
    if (hit.step.x < 0 || hit.step.y > 0)
        column = size - 1 - column;

    strip->ray_x[lane] = ray.x * RM_FIELD_ONE;
    strip->ray_y[lane] = ray.y * RM_FIELD_ONE;
    strip->depth[lane] = depth;
    strip->wall_rows[lane] = (int32_t)(height / 2 + 0.499F);
    strip->wall_step[lane] = rm_texel_step(bits, height);
    strip->wall_half[lane] = size / 2;
    strip->wall_texels[lane] =
        face->texture->texels + rm_mipmap_offset(bits) + (size_t)column * size;
    strip->wall_light[lane] = rm_light_lanes(
        face->light_from + (face->light_to - face->light_from) * along, depth * ray.length);
}

static void summarise(RmStrip *strip)
{
    strip->fewest_wall_rows = strip->most_wall_rows = strip->wall_rows[0];
    strip->greatest_depth = strip->depth[0];
    for (int lane = 1; lane < RM_TILE; lane++) {
        strip->fewest_wall_rows = rm_min(strip->fewest_wall_rows, strip->wall_rows[lane]);
        strip->most_wall_rows = rm_max(strip->most_wall_rows, strip->wall_rows[lane]);
        if (strip->depth[lane] > strip->greatest_depth)
            strip->greatest_depth = strip->depth[lane];
    }
}

static bool same_hit(Hit a, Hit b)
{
    return a.front.x == b.front.x && a.front.y == b.front.y && a.step.x == b.step.x &&
           a.step.y == b.step.y;
}

/* No whole cell fits between two rays that meet the same face, nor between two that end less than
 * a cell apart; so the rays between them would find nothing else, and are not traced. */
static void trace_between(Caster *caster, const Ray rays[RM_TILE + 1], Hit hits[RM_TILE + 1])
{
    bool met_wall = hits[0].step.x || hits[0].step.y;
    bool close = RM_TILE * RM_VIEW_DISTANCE < caster->scene->focal_length;
    bool alike = same_hit(hits[0], hits[RM_TILE]) && (met_wall || close);
    for (int lane = 1; lane < RM_TILE; lane++)
        hits[lane] = alike ? hits[0] : trace(caster, rays[lane]);
}

void rm_cast_rays(RmScene *scene, const RmLevel *level, const RmArt *art)
{
    Caster caster = {.scene = scene, .level = level, .art = art};
    scene->sprite_count = 0;
    if (scene->field.flags[field_index(scene, (RmPoint){0, 0})] & RM_CELL_SPRITE)
        see_sprite(&caster, (RmPoint){0, 0});

    Hit hits[RM_TILE + 1];
    hits[RM_TILE] = trace(&caster, ray_of_column(scene, 0));
    Face face = face_of(&caster, hits[RM_TILE]);
    for (int index = 0; index < scene->strip_count; index++) {
        Ray rays[RM_TILE + 1];
        for (int lane = 0; lane <= RM_TILE; lane++)
            rays[lane] = ray_of_column(scene, index * RM_TILE + lane);
        hits[0] = hits[RM_TILE];
        hits[RM_TILE] = trace(&caster, rays[RM_TILE]);
        trace_between(&caster, rays, hits);

        RmStrip *strip = &scene->strips[index];
        for (int lane = 0; lane < RM_TILE; lane++) {
            if (!same_hit(face.hit, hits[lane]))
                face = face_of(&caster, hits[lane]);
            plan_column(scene, &face, rays[lane], strip, lane);
        }
        strip->ray_length[0] = rays[0].length;
        strip->ray_length[1] = rays[RM_TILE - 1].length;
        summarise(strip);
    }
}
