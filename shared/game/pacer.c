#include "shared/game/pacer.h"

enum {
    TICK = 1000000,
    /* After a longer stall the game picks up where it was, not far ahead of the player. */
    LONGEST_CATCH_UP = 250000,
};

void rm_pacer_pass(RmPacer *pacer, int64_t microseconds, int look)
{
    bool can_turn = !pacer->game->finished && pacer->game->player.health > 0;
    pacer->pending_look = can_turn ? pacer->pending_look + look : 0;
    pacer->phase +=
        (microseconds < LONGEST_CATCH_UP ? microseconds : LONGEST_CATCH_UP) * RM_TICKS_PER_SECOND;
}

bool rm_pacer_tick(RmPacer *pacer, RmInput input)
{
    if (pacer->phase < TICK)
        return false;
    pacer->phase -= TICK;
    input.look = (int16_t)pacer->pending_look;
    pacer->pending_look = 0;
    rm_game_tick(pacer->game, input);
    return true;
}

RmFixed rm_pacer_share(const RmPacer *pacer)
{
    if (pacer->game->finished || pacer->phase >= TICK)
        return RM_FIXED_ONE;
    return (RmFixed)(pacer->phase * RM_FIXED_ONE / TICK);
}

RmPose rm_pacer_view(const RmPacer *pacer)
{
    const RmPlayer *player = &pacer->game->player;
    RmFixed share = rm_pacer_share(pacer);
    int16_t turned = (int16_t)(player->pose.angle - player->before.angle);
    return (RmPose){
        rm_vector_between(player->before.at, player->pose.at, share),
        (RmAngle)(player->before.angle + rm_fixed_multiply(turned, share) + pacer->pending_look),
    };
}
