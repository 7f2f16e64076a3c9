#include "shared/render/things.h"

#include <stdlib.h>

#define NEAREST_SPRITE 0.2F
/* The player's own must not hide what it is aimed at. */
#define OWN_ROCKET_SIZE 0.13F
#define BOTS_ROCKET_SIZE 0.22F
/* An explosion is a ball: it shows in front of what it hit, and a slanting wall does not cut it. */
#define EXPLOSION_RADIUS 0.45F

/* In cells from the eye. */
typedef struct {
    float depth, aside, below;
    float distance, light;
} Place;

float rm_light_at(const RmScene *scene, float dx, float dy)
{
    float x = dx + scene->x, y = dy + scene->y;
    RmPoint cell = {(int)floorf(x), (int)floorf(y)};
    const uint8_t *corners =
        scene->field.light[rm_field_index(scene->cell.x + cell.x, scene->cell.y + cell.y)].floor.at;
    float across = x - (float)cell.x, down = y - (float)cell.y;
    float top = (float)corners[0] + (float)(corners[1] - corners[0]) * across;
    float bottom = (float)corners[2] + (float)(corners[3] - corners[2]) * across;
    return top + (bottom - top) * down;
}

static Place place_of(const RmScene *scene, float dx, float dy)
{
    return (Place){.depth = dx * scene->sine - dy * scene->cosine,
                   .aside = dx * scene->cosine + dy * scene->sine,
                   .distance = sqrtf(dx * dx + dy * dy),
                   .light = rm_light_at(scene, dx, dy)};
}

static float cells(RmFixed value)
{
    return (float)value / RM_FIXED_ONE;
}

static Place place_on_map(const RmScene *scene, RmVector at)
{
    return place_of(scene, cells(at.x - scene->cell.x * RM_FIXED_ONE) - scene->x,
                    cells(at.y - scene->cell.y * RM_FIXED_ONE) - scene->y);
}

static RmSprite sprite_at(const RmScene *scene, Place place, float size, const RmTexture *texture)
{
    float scale = scene->focal_length / place.depth;
    return (RmSprite){
        .depth = place.depth,
        .left = (float)scene->frame.width / 2 + (place.aside - size / 2) * scale,
        .drop = place.below * scale,
        .size = size * scale,
        .texture = texture,
        .light = rm_light_lanes(place.light, place.distance),
        .order = scene->sprite_count,
    };
}

void rm_show_cell_sprite(RmScene *scene, RmPoint relative, const RmTexture *texture)
{
    Place place =
        place_of(scene, (float)relative.x + 0.5F - scene->x, (float)relative.y + 0.5F - scene->y);
    if (place.depth < NEAREST_SPRITE)
        return;
    RmSprite sprite = sprite_at(scene, place, 1, texture);
    scene->sprites[scene->sprite_count++] = sprite;
}

static bool is_in_range(Place place)
{
    return place.depth >= NEAREST_SPRITE && place.distance < RM_VIEW_DISTANCE;
}

static void add_unless_hidden(RmScene *scene, RmSprite sprite)
{
    int first = rm_max((int)sprite.left / RM_TILE, 0);
    int last = rm_min((int)floorf((sprite.left + sprite.size) / RM_TILE), scene->strip_count - 1);
    for (int strip = first; strip <= last && scene->sprite_count < RM_SPRITES_MAX; strip++)
        if (scene->strips[strip].greatest_depth > sprite.depth) {
            scene->sprites[scene->sprite_count++] = sprite;
            return;
        }
}

static RmFixed farthest_wall(const RmScene *scene)
{
    float farthest = 0;
    for (const RmStrip *strip = scene->strips; strip < scene->strips + scene->strip_count;
         strip++) {
        float distance = strip->greatest_depth * fmaxf(strip->ray_length[0], strip->ray_length[1]);
        farthest = distance > farthest ? distance : farthest;
    }
    return (RmFixed)(fminf(farthest + 2, RM_VIEW_DISTANCE) * RM_FIXED_ONE);
}

static void show_bots(RmScene *scene, const RmArt *art, const RmGame *game, RmFixed share)
{
    RmNearby nearby = rm_crowd_near(&game->crowd, rm_middle_of(scene->cell), farthest_wall(scene));
    for (const RmBot *bot = NULL; (bot = rm_nearby_next(&nearby));) {
        Place place = place_on_map(scene, rm_vector_between(bot->before, bot->at, share));
        if (!is_in_range(place))
            continue;
        RmSprite sprite = sprite_at(scene, place, 1, rm_art_get(art, rm_bot_frame(game, bot)));
        sprite.glows = game->rules.bots[bot->kind].glow;
        add_unless_hidden(scene, sprite);
    }
}

static void show_rocket(RmScene *scene, const RmArt *art, const RmGame *game,
                        const RmRocket *rocket, RmFixed share)
{
    RmVector at = rm_vector_between(rocket->before, rocket->at, share);
    Place place = place_on_map(scene, at);
    if (!is_in_range(place))
        return;
    /* The player's leaves the launcher, low on the right, and closes on the line of sight. */
    float flown = cells(rm_square_root(rm_distance_squared(at, rocket->origin)));
    float near_launcher = rocket->from_player ? fmaxf(1 - flown / 3, 0) : 0;
    place.aside += 0.06F * near_launcher;
    place.below = 0.02F + 0.07F * near_launcher;
    float size = rocket->from_player ? OWN_ROCKET_SIZE * (1 - 0.6F * near_launcher * near_launcher)
                                     : BOTS_ROCKET_SIZE;
    RmSprite sprite = sprite_at(scene, place, size,
                                rm_art_get(art, game->rules.weapons[rocket->weapon].shot_art));
    sprite.light = rm_light_lanes(255, 0);
    add_unless_hidden(scene, sprite);
}

static void show_explosion(RmScene *scene, const RmArt *art, const RmGame *game,
                           const RmExplosion *explosion, RmFixed share)
{
    const RmWeaponKind *weapon = &game->rules.weapons[explosion->weapon];
    Place place = place_on_map(scene, explosion->at);
    place.depth = place.depth > 0 ? fmaxf(place.depth, 2 * NEAREST_SPRITE) : 0;
    if (!is_in_range(place))
        return;
    float age = cells(rm_explosion_age(game, explosion, share));
    int frame = (int)(age * (float)weapon->explosion_frames);
    /* Fire makes its own light, and smoke does not. */
    float own_light = fminf(2 - 2 * age, 1);
    place.light += (255 - place.light) * own_light;
    place.distance *= 1 - own_light;
    RmSprite sprite = sprite_at(scene, place, 1, rm_art_get(art, weapon->explosion_art + frame));
    sprite.depth = fmaxf(place.depth - EXPLOSION_RADIUS, place.depth / 100);
    add_unless_hidden(scene, sprite);
}

void rm_show_movers(RmScene *scene, const RmArt *art, const RmGame *game, RmFixed share)
{
    for (int i = 0; i < game->rocket_count; i++)
        show_rocket(scene, art, game, &game->rockets[i], share);
    for (int i = 0; i < game->explosion_count; i++)
        show_explosion(scene, art, game, &game->explosions[i], share);
    show_bots(scene, art, game, share);
}

static int farthest_first(const void *left, const void *right)
{
    const RmSprite *a = left;
    const RmSprite *b = right;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->order - b->order;
}

void rm_sort_sprites(RmScene *scene)
{
    qsort(scene->sprites, (size_t)scene->sprite_count, sizeof *scene->sprites, farthest_first);
}
