#include "shared/game/pacer.h"

enum {
    TICK = 1000000,
    /* After a longer stall the game picks up where it was, not far ahead of the player. */
    LONGEST_CATCH_UP = 250000,
};

void rm_pacer_start(RmPacer *pacer, RmGame *game)
{
    *pacer = (RmPacer){.game = game, .previous = game->player};
}

void rm_pacer_advance(RmPacer *pacer, int64_t microseconds, RmInput input)
{
    if (!pacer->game->finished)
        pacer->pending_look += input.look;
    pacer->phase +=
        (microseconds < LONGEST_CATCH_UP ? microseconds : LONGEST_CATCH_UP) * RM_TICKS_PER_SECOND;
    for (; pacer->phase >= TICK; pacer->phase -= TICK) {
        input.look = (int16_t)pacer->pending_look;
        pacer->pending_look = 0;
        pacer->previous = pacer->game->player;
        /* The view has shown this turn already: blending it in again would make the mouse lag. */
        pacer->previous.angle = (RmAngle)(pacer->previous.angle + input.look);
        rm_game_tick(pacer->game, input);
    }
}

RmPose rm_pacer_view(const RmPacer *pacer)
{
    RmPose from = pacer->previous;
    RmPose to = pacer->game->player;
    int16_t turned = (int16_t)(to.angle - from.angle);
    return (RmPose){
        from.x + (RmFixed)((to.x - from.x) * pacer->phase / TICK),
        from.y + (RmFixed)((to.y - from.y) * pacer->phase / TICK),
        (RmAngle)(from.angle + turned * pacer->phase / TICK + pacer->pending_look),
    };
}
