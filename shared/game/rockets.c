/* Rockets are tried along the whole of each tick's flight, so no speed lets one miss. */
#include "shared/game/parts.h"
#include "shared/level/line.h"

#include <stdlib.h>

/* More than any hit radius. */
#define HIT_REACH RM_FIXED(1.01)
/* An explosion on a wall stands this far out from it. */
#define WALL_CLEARANCE RM_FIXED(0.1)
#define NEVER (2 * RM_FIXED_ONE)

typedef enum {
    STRIKES_NOTHING,
    STRIKES_WALL,
    STRIKES_DECORATION,
    STRIKES_BOT,
    STRIKES_PLAYER,
    STRIKES_ROCKET,
} StrikeKind;

typedef struct {
    StrikeKind kind;
    RmFixed when; /* as a share of the tick */
    RmPoint cell, step;
    RmBot *bot;
    int rocket;
} Strike;

bool rm_weapon_is_ready(const RmGame *game, int weapon)
{
    const RmWeaponKind *kind = &game->rules.weapons[weapon];
    if (game->ticks - game->fired_at[weapon] < rm_ticks_in(kind->interval))
        return false;
    int in_flight = 0;
    for (int i = 0; i < game->rocket_count; i++)
        in_flight += game->rockets[i].weapon == weapon;
    return in_flight < kind->in_flight;
}

void rm_weapon_fire(RmGame *game, int weapon, RmVector from, RmVector direction, bool from_player)
{
    const RmWeaponKind *kind = &game->rules.weapons[weapon];
    RmVector step = rm_vector_resize(direction, kind->speed / RM_TICKS_PER_SECOND);
    game->rockets[game->rocket_count++] = (RmRocket){from, from, step, from, weapon, from_player};
    game->fired_at[weapon] = game->ticks;
    rm_emit(game, (RmEvent){kind->sound, 1, !from_player, from});
}

/* When in the tick the rocket first comes within the radius of a target that also moves. */
static RmFixed time_of_contact(const RmRocket *rocket, RmVector from, RmVector to, RmFixed radius)
{
    RmVector ahead = rm_vector_subtract(from, rocket->at);
    RmVector closing = rm_vector_subtract(rocket->step, rm_vector_subtract(to, from));
    if (abs(ahead.x) > abs(closing.x) + radius || abs(ahead.y) > abs(closing.y) + radius)
        return NEVER;
    int64_t outside = rm_vector_dot(ahead, ahead) - rm_squared(radius);
    if (outside < 0)
        return 0;
    RmFixed length = rm_square_root(rm_vector_dot(closing, closing));
    RmFixed along = length ? (RmFixed)(rm_vector_dot(ahead, closing) / length) : 0;
    if (along <= 0 || rm_squared(along) <= outside)
        return NEVER;
    RmFixed distance = along - rm_square_root(rm_squared(along) - outside);
    return distance <= length ? (RmFixed)((int64_t)distance * RM_FIXED_ONE / length) : NEVER;
}

static RmVector place_at(const RmRocket *rocket, RmFixed when)
{
    return rm_vector_add(rocket->at, rm_vector_scale(rocket->step, when));
}

static void try_target(const RmGame *game, const RmRocket *rocket, Strike *first, Strike strike,
                       RmVector from, RmVector to, RmFixed radius)
{
    strike.when = time_of_contact(rocket, from, to, radius);
    /* A radius may reach round a corner, but a rocket does not. */
    if (strike.when < first->when && rm_line_is_clear(game->level, place_at(rocket, strike.when),
                                                      rm_vector_between(from, to, strike.when)))
        *first = strike;
}

static void try_decorations(const RmGame *game, const RmRocket *rocket, RmFixed reach,
                            Strike *first)
{
    RmPoint least = rm_cell_of(rm_vector_subtract(rocket->at, (RmVector){reach, reach}));
    RmPoint most = rm_cell_of(rm_vector_add(rocket->at, (RmVector){reach, reach}));
    for (RmPoint cell = least; cell.y <= most.y; cell.y++)
        for (cell.x = least.x; cell.x <= most.x; cell.x++)
            if (rm_cell_is_standing_decoration(rm_level_cell(game->level, cell.x, cell.y)))
                try_target(game, rocket, first, (Strike){STRIKES_DECORATION, .cell = cell},
                           rm_middle_of(cell), rm_middle_of(cell),
                           game->rules.world.decoration_radius);
}

/* A runner keeps up with their own rocket, and would otherwise shoot it down with the next. */
static bool fly_together(const RmRocket *a, const RmRocket *b)
{
    return a->from_player == b->from_player && rm_vector_dot(a->step, b->step) > 0;
}

static Strike first_strike(RmGame *game, int index)
{
    const RmRocket *rocket = &game->rockets[index];
    Strike first = {STRIKES_NOTHING, NEVER};
    RmLine line = rm_line_start(rocket->at, place_at(rocket, RM_FIXED_ONE));
    if (rm_line_find_wall(&line, game->level))
        first = (Strike){STRIKES_WALL, rm_line_share(&line), line.cell, line.step};

    RmFixed reach = rm_max(abs(rocket->step.x), abs(rocket->step.y)) + HIT_REACH;
    try_decorations(game, rocket, reach, &first);
    RmNearby nearby = rm_crowd_near(&game->crowd, rocket->at, reach);
    for (RmBot *bot = NULL; rocket->from_player && (bot = rm_nearby_next(&nearby));)
        try_target(game, rocket, &first, (Strike){STRIKES_BOT, .bot = bot}, bot->before, bot->at,
                   game->rules.bots[bot->kind].hit_radius);
    const RmPlayer *player = &game->player;
    if (!rocket->from_player && player->health > 0)
        try_target(game, rocket, &first, (Strike){STRIKES_PLAYER}, player->before.at,
                   player->pose.at, game->rules.player.hit_radius);
    /* Each pair is tried once, before either has moved. */
    for (int later = index + 1; later < game->rocket_count; later++) {
        const RmRocket *other = &game->rockets[later];
        if (!fly_together(rocket, other))
            try_target(game, rocket, &first, (Strike){STRIKES_ROCKET, .rocket = later}, other->at,
                       place_at(other, RM_FIXED_ONE),
                       rm_max(game->rules.weapons[rocket->weapon].hit_radius,
                              game->rules.weapons[other->weapon].hit_radius));
    }
    return first;
}

static void remove_rocket(RmGame *game, int index)
{
    game->rocket_count--;
    for (int i = index; i < game->rocket_count; i++)
        game->rockets[i] = game->rockets[i + 1];
}

/* A little way back from the wall, and never in another. */
static RmVector before_wall(const RmRocket *rocket, const Strike *strike)
{
    RmVector middle =
        rm_middle_of((RmPoint){strike->cell.x - strike->step.x, strike->cell.y - strike->step.y});
    RmVector place = place_at(rocket, strike->when);
    RmFixed most = RM_FIXED_ONE / 2 - WALL_CLEARANCE;
    return (RmVector){rm_clamp(place.x, middle.x - most, middle.x + most),
                      rm_clamp(place.y, middle.y - most, middle.y + most)};
}

static void detonate(RmGame *game, const RmRocket *rocket, const Strike *strike)
{
    int damage = game->rules.weapons[rocket->weapon].damage;
    RmVector place = place_at(rocket, strike->when);
    RmSound sound = RM_SOUND_HIT_WALL;
    switch (strike->kind) {
    case STRIKES_WALL:
        place = before_wall(rocket, strike);
        rm_scorch(game, strike->cell, strike->step);
        break;
    case STRIKES_DECORATION:
        place = rm_middle_of(strike->cell);
        sound = rm_codes[rm_level_cell_under(game->level, place).code].hit;
        rm_destroy_decoration(game, strike->cell);
        break;
    case STRIKES_BOT:
        sound = RM_SOUND_HIT_BODY;
        rm_bot_hit(game, strike->bot, damage);
        break;
    case STRIKES_PLAYER:
        sound = RM_SOUND_HIT_BODY;
        rm_player_hit(game, damage);
        break;
    default:
        remove_rocket(game, strike->rocket);
        break;
    }
    rm_sound_at(game, sound, place);
    rm_explode(game, rocket->weapon, place);
}

static void fly_on(RmGame *game, RmRocket *rocket)
{
    rocket->before = rocket->at;
    rocket->at = place_at(rocket, RM_FIXED_ONE);
    RmVector listener = game->player.pose.at;
    RmVector past = rm_vector_subtract(rocket->at, listener);
    if (rocket->from_player || rocket->heard_passing || rm_vector_dot(past, rocket->step) < 0)
        return;
    rocket->heard_passing = true;
    RmFixed aside = (RmFixed)llabs(
        rm_vector_dot(past,
                      rm_vector_resize((RmVector){-rocket->step.y, rocket->step.x}, RM_FIXED_ONE)) /
        RM_FIXED_ONE);
    if (game->player.health > 0 && aside < game->rules.world.near_miss &&
        rm_line_is_clear(game->level, rocket->at, listener))
        rm_sound_at(game, RM_SOUND_NEAR_MISS, rocket->at);
}

void rm_rockets_tick(RmGame *game)
{
    for (int index = 0; index < game->rocket_count;) {
        Strike strike = first_strike(game, index);
        RmRocket *rocket = &game->rockets[index];
        /* One that flew on for ever would keep the launcher from firing. */
        bool spent = rm_distance_squared(rocket->at, rocket->origin) >=
                     rm_squared(game->rules.weapons[rocket->weapon].range);
        if (strike.kind == STRIKES_NOTHING && !spent) {
            fly_on(game, rocket);
            index++;
            continue;
        }
        if (strike.kind == STRIKES_NOTHING)
            rm_explode(game, rocket->weapon, rocket->at);
        else
            detonate(game, rocket, &strike);
        remove_rocket(game, index);
    }
}
