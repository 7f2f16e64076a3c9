#include "shared/render/flares.h"

#include "shared/level/line.h"

#include <stdlib.h>

enum {
    ROCKET_STRENGTH = 190,
    EXPLOSION_STRENGTH = 330,
};

static void remember(RmFlares *flares, const RmField *field, RmRect cells)
{
    int needed = flares->count + cells.width * cells.height;
    if (needed > flares->capacity) {
        flares->capacity = 2 * needed;
        flares->unlit = rm_resize(flares->unlit, (size_t)flares->capacity, sizeof *flares->unlit);
    }
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            flares->unlit[flares->count++] =
                (RmUnlitCell){rm_field_index(x, y), field->light[rm_field_index(x, y)]};
}

static bool is_wall(const RmField *field, RmPoint vertex, int around)
{
    return field->flags[rm_field_index(vertex.x - 1 + around % 2, vertex.y - 1 + around / 2)] &
           RM_CELL_WALL;
}

/* The cells around a vertex are numbered like corners. The light comes through one of them. */
static void light_vertex(RmField *field, RmPoint vertex, int through, int amount)
{
    bool pinched = is_wall(field, vertex, through ^ 1) && is_wall(field, vertex, through ^ 2);
    for (int around = 0; around < 4; around++) {
        if (pinched && around == (through ^ 3))
            continue;
        RmCellLight *light =
            &field->light[rm_field_index(vertex.x - 1 + around % 2, vertex.y - 1 + around / 2)];
        int corner = 3 - around;
        light->floor.at[corner] = (uint8_t)rm_min(light->floor.at[corner] + amount, 255);
        light->ceiling.at[corner] = (uint8_t)rm_min(light->ceiling.at[corner] + amount, 255);
    }
}

static void shine(RmFlares *flares, RmField *field, const RmLevel *level, RmVector camera,
                  RmVector at, RmFixed reach, int strength)
{
    if (reach == 0 ||
        rm_distance_squared(at, camera) > rm_squared(RM_VIEW_DISTANCE * RM_FIXED_ONE - reach))
        return;
    RmPoint least = rm_cell_of(rm_vector_subtract(at, (RmVector){reach, reach}));
    RmPoint most = rm_cell_of(rm_vector_add(at, (RmVector){reach, reach}));
    remember(flares, field, (RmRect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1});
    for (RmPoint vertex = {0, least.y + 1}; vertex.y <= most.y; vertex.y++)
        for (vertex.x = least.x + 1; vertex.x <= most.x; vertex.x++) {
            RmVector point = {vertex.x * RM_FIXED_ONE, vertex.y * RM_FIXED_ONE};
            RmFixed left = reach - rm_square_root(rm_distance_squared(at, point));
            bool from_right = at.x >= point.x, from_below = at.y >= point.y;
            RmVector just_before = {point.x - !from_right, point.y - !from_below};
            if (left > 0 && rm_line_is_clear(level, at, just_before))
                light_vertex(field, vertex, from_right + 2 * from_below,
                             (int)((int64_t)strength * left / reach));
        }
}

void rm_flares_light(RmFlares *flares, RmField *field, const RmGame *game, RmFixed share,
                     RmVector camera)
{
    for (int i = 0; i < game->rocket_count; i++) {
        const RmRocket *rocket = &game->rockets[i];
        shine(flares, field, game->level, camera,
              rm_vector_between(rocket->before, rocket->at, share),
              game->rules.weapons[rocket->weapon].light_reach, ROCKET_STRENGTH);
    }
    for (int i = 0; i < game->explosion_count; i++) {
        const RmExplosion *explosion = &game->explosions[i];
        RmFixed life = RM_FIXED_ONE - rm_explosion_age(game, explosion, share);
        shine(flares, field, game->level, camera, explosion->at,
              game->rules.weapons[explosion->weapon].light_reach,
              rm_fixed_multiply(EXPLOSION_STRENGTH, life));
    }
}

void rm_flares_put_out(RmFlares *flares, RmField *field)
{
    /* Backwards, because a later flare may have remembered a cell that was lit already. */
    while (flares->count > 0) {
        const RmUnlitCell *cell = &flares->unlit[--flares->count];
        field->light[cell->index] = cell->light;
    }
}

void rm_flares_clear(RmFlares *flares)
{
    free(flares->unlit);
    *flares = (RmFlares){0};
}
