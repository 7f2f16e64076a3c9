#include "shared/audio/soundtrack.h"

enum {
    FIGHT_LINGERS = 4 * RM_TICKS_PER_SECOND
};

static RmSound music_of(const RmGame *game, const RmLevelPlan *plan)
{
    if (plan->music == RM_MUSIC_IN_TURN)
        return RM_SOUND_MUSIC + game->areas_cleared % RM_MUSIC_PIECES;
    return plan->music == RM_MUSIC_NONE ? RM_SOUND_NONE : RM_SOUND_MUSIC + plan->music - 1;
}

void rm_soundtrack_follow(RmMixer *mixer, const RmGame *game, const RmLevelPlan *plan,
                          RmRandom *random)
{
    const RmPlayer *player = &game->player;
    rm_mixer_set_listener(mixer, player->pose);
    for (const RmEvent *event = game->events; event < game->events + game->event_count; event++)
        rm_mixer_play(mixer, event->sound + rm_random_between(random, 0, event->choices - 1),
                      event->placed ? &event->at : NULL);

    bool walking = rm_distance_squared(player->pose.at, player->before.at) > 0;
    bool fighting = game->ticks - game->attacked_at < FIGHT_LINGERS;
    int walkers = rm_min(game->bots_walking, RM_BOT_WALK_SOUNDS);
    rm_mixer_loop(mixer, RM_LOOP_MUSIC, music_of(game, plan), NULL);
    rm_mixer_loop(mixer, RM_LOOP_WALK, walking ? RM_SOUND_WALK : RM_SOUND_NONE, NULL);
    rm_mixer_loop(mixer, RM_LOOP_FIGHT, fighting ? RM_SOUND_FIGHT : RM_SOUND_NONE, NULL);
    rm_mixer_loop(mixer, RM_LOOP_BOTS, walkers ? RM_SOUND_BOTS_WALK + walkers - 1 : RM_SOUND_NONE,
                  &game->nearest_walker);
}

void rm_soundtrack_rest(RmMixer *mixer)
{
    for (RmLoop loop = RM_LOOP_MUSIC + 1; loop < RM_LOOP_COUNT; loop++)
        rm_mixer_loop(mixer, loop, RM_SOUND_NONE, NULL);
}
