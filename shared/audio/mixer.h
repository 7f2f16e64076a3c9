/* Mixes a game's sounds into stereo at RM_SOUND_RATE. */
#pragma once

#include "shared/game/game.h"

#define RM_VOLUME_MAX 100

typedef struct RmMixer RmMixer;

/* Each of these plays one loop at a time. */
typedef enum {
    RM_LOOP_MUSIC,
    RM_LOOP_FIGHT,
    RM_LOOP_WALK,
    RM_LOOP_BOTS,
    RM_LOOP_COUNT,
} RmLoop;

/* A host that mixes on another thread gives a way to hold that thread off. Every function but
 * rm_mixer_mix() takes the lock while it works. */
typedef void (*RmMixerLock)(void *data, bool locked);

RmMixer *rm_mixer_new(RmMixerLock lock, void *data);
void rm_mixer_free(RmMixer *mixer);

/* Takes the samples, which are for free(). A sound that has none yet is silent. */
void rm_mixer_set_sound(RmMixer *mixer, RmSound sound, int16_t *samples, int count);
void rm_mixer_set_volumes(RmMixer *mixer, int music, int effects);
void rm_mixer_set_listener(RmMixer *mixer, RmPose listener);

/* `at` is NULL for a sound that has no place. */
void rm_mixer_play(RmMixer *mixer, RmSound sound, const RmVector *at);
/* Goes on if it is the same sound, and otherwise fades to the new one, or to RM_SOUND_NONE. */
void rm_mixer_loop(RmMixer *mixer, RmLoop loop, RmSound sound, const RmVector *at);

/* Writes pairs of left and right. */
void rm_mixer_mix(RmMixer *mixer, int16_t *out, int pairs);
