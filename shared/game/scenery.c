/* What a fight does to the level, and the changes that take time. */
#include "shared/game/parts.h"

#include <string.h>

void rm_scorch(RmGame *game, RmPoint wall, RmPoint step)
{
    if (!rm_level_contains(game->level, wall.x, wall.y))
        return;
    RmCell *cell = rm_level_edit(game->level, wall);
    if (rm_codes[cell->code].art == RM_SLOT_NONE)
        cell->number |= rm_face_bit(step);
}

static void fade_lamp(RmLevel *level, RmPoint at, int faded)
{
    RmCell *cell = rm_level_edit(level, at);
    cell->number = (uint8_t)faded;
    if (faded == RM_FADED)
        cell->flags &= (uint8_t)~RM_CELL_LIGHT;
    rm_level_mark_changed(level,
                          rm_rect_grown((RmRect){at.x, at.y, 1, 1}, level->lighting.lamp_reach));
}

static void forget_oldest_lamp(RmGame *game)
{
    fade_lamp(game->level, game->lamps[0].cell, RM_FADED);
    memmove(game->lamps, game->lamps + 1, --game->lamp_count * sizeof *game->lamps);
}

void rm_destroy_decoration(RmGame *game, RmPoint cell)
{
    RmCell *contents = rm_level_edit(game->level, cell);
    contents->flags &= (uint8_t) ~(RM_CELL_BLOCKS | RM_CELL_SPRITE);
    rm_level_mark_changed(game->level, (RmRect){cell.x, cell.y, 1, 1});
    if (!(contents->flags & RM_CELL_LIGHT))
        return;
    if (game->lamp_count == RM_FADING_LAMPS_MAX)
        forget_oldest_lamp(game);
    game->lamps[game->lamp_count++] = (RmFadingLamp){cell, game->ticks};
}

void rm_clear_area(RmGame *game, uint8_t area)
{
    RmArea *in_level = &game->level->areas[area];
    in_level->cleared = true;
    if (in_level->respawn.exists)
        game->respawn = in_level->respawn;
    game->areas[area].cleared_at = game->ticks;
    game->areas_cleared++;
    game->message = (RmMessage){RM_MESSAGE_AREA_CLEARED, area, game->ticks};
    rm_sound_everywhere(game, RM_SOUND_APPLAUSE);
}

void rm_explode(RmGame *game, int weapon, RmVector at)
{
    if (game->explosion_count == RM_EXPLOSIONS_MAX)
        memmove(game->explosions, game->explosions + 1,
                --game->explosion_count * sizeof *game->explosions);
    game->explosions[game->explosion_count++] = (RmExplosion){at, weapon, game->ticks};
}

RmFixed rm_explosion_age(const RmGame *game, const RmExplosion *explosion, RmFixed share)
{
    int whole = rm_max(rm_ticks_in(game->rules.weapons[explosion->weapon].explosion_time), 1);
    return rm_min(((game->ticks - explosion->began_at) * RM_FIXED_ONE + share) / whole,
                  RM_FIXED_ONE - 1);
}

static int faded_since(const RmGame *game, int tick, RmFixed seconds)
{
    int elapsed = game->ticks - tick;
    int whole = rm_ticks_in(seconds);
    return elapsed >= whole ? RM_FADED : elapsed * RM_FADED / whole;
}

static void bring_lights_up(RmGame *game)
{
    for (int id = 0; id < RM_AREAS; id++) {
        RmArea *area = &game->level->areas[id];
        if (!area->cleared || area->light == RM_LIGHT_NORMAL || area->darkness_faded == RM_FADED)
            continue;
        area->darkness_faded =
            faded_since(game, game->areas[id].cleared_at, game->rules.light.area_fade_time);
        rm_level_mark_changed(game->level, rm_rect_grown(game->areas[id].bounds, 1));
    }
}

void rm_scenery_tick(RmGame *game)
{
    RmFixed fade_time = game->rules.light.lamp_fade_time;
    while (game->lamp_count > 0 && faded_since(game, game->lamps[0].shot_at, fade_time) == RM_FADED)
        forget_oldest_lamp(game);
    for (const RmFadingLamp *lamp = game->lamps; lamp < game->lamps + game->lamp_count; lamp++)
        fade_lamp(game->level, lamp->cell, faded_since(game, lamp->shot_at, fade_time));
    bring_lights_up(game);

    int kept = 0;
    for (int i = 0; i < game->explosion_count; i++) {
        RmExplosion explosion = game->explosions[i];
        if (game->ticks - explosion.began_at <
            rm_ticks_in(game->rules.weapons[explosion.weapon].explosion_time))
            game->explosions[kept++] = explosion;
    }
    game->explosion_count = kept;
}
