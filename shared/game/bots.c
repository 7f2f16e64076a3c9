/* How bots come into a level, and leave it. */
#include "shared/game/parts.h"
#include "shared/level/census.h"

static bool holds_bot(RmCell cell)
{
    return cell.area != RM_NO_AREA && rm_code_has(cell.code, RM_TRAIT_BOT);
}

static uint8_t kind_of(const RmRules *rules, RmCell cell)
{
    uint8_t kind = 0;
    while (kind < RM_BOT_KINDS - 1 && rules->bots[kind].code != cell.code)
        kind++;
    return kind;
}

static void stand_at_home(RmGame *game, RmBot *bot)
{
    RmVector place = rm_middle_of(bot->home);
    *bot = (RmBot){.at = place,
                   .before = place,
                   .home = bot->home,
                   .health = game->rules.bots[bot->home_kind].health,
                   .kind = bot->home_kind,
                   .home_kind = bot->home_kind,
                   .area = bot->area};
    rm_crowd_add(&game->crowd, bot);
    game->areas[bot->area].bots_left++;
    game->bots_left++;
}

void rm_bots_muster(RmGame *game)
{
    RmLevel *level = game->level;
    RmCensus census;
    rm_census_take(&census, level);
    int total = 0;
    for (int id = 0; id < RM_AREAS; id++) {
        RmAreaState *area = &game->areas[id];
        *area = (RmAreaState){total, rm_tally_with(&census.areas[id], RM_TRAIT_BOT),
                              .bounds = census.bounds[id]};
        total += area->bot_count;
        game->areas_to_clear += area->bot_count > 0;
    }
    rm_crowd_init(&game->crowd, level->width, level->height, total);
    for (int index = 0; game->bots_left < total; index++) {
        RmCell *cell = &level->cells[index];
        if (!holds_bot(*cell))
            continue;
        cell->flags &= (uint8_t)~RM_CELL_SPRITE;
        const RmAreaState *area = &game->areas[cell->area];
        RmBot *bot = &game->crowd.bots[area->first_bot + area->bots_left];
        *bot = (RmBot){.home = {index % level->width, index / level->width},
                       .home_kind = kind_of(&game->rules, *cell),
                       .area = cell->area};
        stand_at_home(game, bot);
    }
}

static void take_away(RmGame *game, RmBot *bot)
{
    rm_crowd_remove(&game->crowd, bot);
    game->areas[bot->area].bots_left--;
    game->bots_left--;
}

void rm_bots_return(RmGame *game)
{
    for (RmBot *bot = game->crowd.bots; bot < game->crowd.bots + game->crowd.count; bot++) {
        if (game->level->areas[bot->area].cleared)
            continue;
        if (bot->health > 0)
            take_away(game, bot);
        stand_at_home(game, bot);
    }
    game->attacked_at = RM_LONG_AGO;
}

static void pass_on_kind(RmGame *game, const RmBot *dead)
{
    const RmAreaState *area = &game->areas[dead->area];
    RmBot *first = game->crowd.bots + area->first_bot;
    for (const RmBot *bot = first; bot < first + area->bot_count; bot++)
        if (bot->health > 0 && bot->kind == dead->kind)
            return;
    for (RmBot *bot = first; bot < first + area->bot_count; bot++)
        if (game->rules.bots[bot->kind].successor == dead->kind)
            bot->kind = dead->kind;
}

void rm_bot_hit(RmGame *game, RmBot *bot, int damage)
{
    bot->hurt = game->areas[bot->area].stirring = true;
    bot->health = rm_max(bot->health - damage, 0);
    if (bot->health > 0)
        return;
    take_away(game, bot);
    game->kills++;
    rm_emit(game, (RmEvent){game->rules.bots[bot->kind].dies, RM_BOT_DEATH_SOUNDS, true, bot->at});
    pass_on_kind(game, bot);
    if (game->areas[bot->area].bots_left == 0)
        rm_clear_area(game, bot->area);
}

RmSlot rm_bot_frame(const RmGame *game, const RmBot *bot)
{
    const RmBotKind *kind = &game->rules.bots[bot->kind];
    int frame = 0;
    if (bot->ticks_walked > 0) {
        int shown = (bot->ticks_walked - 1) / rm_ticks_in(kind->walk_frame_time);
        frame = kind->walk.frames[shown % kind->walk.count];
    } else {
        /* Out of step with its neighbours. */
        int time = game->ticks + 17 * (int)(bot - game->crowd.bots);
        frame = kind->idle.frames[time / rm_ticks_in(kind->idle_frame_time) % kind->idle.count];
    }
    return kind->art + rm_min(frame + (bot->hurt ? kind->hurt_offset : 0), RM_BOT_FRAMES - 1);
}
