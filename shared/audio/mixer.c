#include "shared/audio/mixer.h"

#include <math.h>
#include <stdlib.h>

enum {
    VOICES = 40,
    BLOCK = 128, /* gains move in a straight line across this many samples */
    HALF_AS_LOUD_AT = 7,
    SILENT_AT = 60, /* cells */
};

/* Even a sound straight to one side reaches the other ear. */
#define WIDEST_PAN 0.9F
#define FULL_SCALE 32767.0F
#define LIMITER_RECOVERY (2.0F / RM_SOUND_RATE)

static const float fade_seconds[RM_LOOP_COUNT] = {1, 1.5F, 0.06F, 0.15F};

typedef struct {
    int16_t *samples;
    int count;
} Clip;

typedef struct {
    RmSound sound; /* RM_SOUND_NONE if it is free */
    int position;
    bool placed, begun;
    RmVector at;
    float gains[2];
    bool loops, ending;
    RmLoop loop;
    float presence; /* up to 1: how far a loop has faded in */
} Voice;

struct RmMixer {
    RmMixerLock lock;
    void *lock_data;
    Clip clips[RM_SOUND_END];
    Voice voices[VOICES];
    RmPose listener;
    float music, effects;
    float limit;
};

static void hold(const RmMixer *mixer, bool locked)
{
    if (mixer->lock)
        mixer->lock(mixer->lock_data, locked);
}

RmMixer *rm_mixer_new(RmMixerLock lock, void *data)
{
    RmMixer *mixer = rm_alloc(1, sizeof *mixer);
    *mixer = (RmMixer){.lock = lock, .lock_data = data, .music = 1, .effects = 1, .limit = 1};
    return mixer;
}

void rm_mixer_free(RmMixer *mixer)
{
    if (!mixer)
        return;
    for (int sound = 0; sound < RM_SOUND_END; sound++)
        free(mixer->clips[sound].samples);
    free(mixer);
}

void rm_mixer_set_sound(RmMixer *mixer, RmSound sound, int16_t *samples, int count)
{
    hold(mixer, true);
    Clip old = mixer->clips[sound];
    mixer->clips[sound] = (Clip){samples, count};
    hold(mixer, false);
    free(old.samples);
}

/* Squared, because the ear hears ratios. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (RM_VOLUME_MAX * RM_VOLUME_MAX);
}

void rm_mixer_set_volumes(RmMixer *mixer, int music, int effects)
{
    hold(mixer, true);
    mixer->music = gain_of(music);
    mixer->effects = gain_of(effects);
    hold(mixer, false);
}

void rm_mixer_set_listener(RmMixer *mixer, RmPose listener)
{
    hold(mixer, true);
    mixer->listener = listener;
    hold(mixer, false);
}

/* A free voice, or else the one with the least left to play. */
static Voice *start(RmMixer *mixer, RmSound sound)
{
    Voice *best = mixer->voices;
    int best_left = INT32_MAX;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++) {
        int left = mixer->clips[voice->sound].count - voice->position;
        if (voice->sound == RM_SOUND_NONE)
            left = INT32_MIN;
        if (left < best_left && (voice->sound == RM_SOUND_NONE || !voice->loops || voice->ending)) {
            best = voice;
            best_left = left;
        }
    }
    *best = (Voice){.sound = sound, .presence = 1};
    return best;
}

static void place(Voice *voice, const RmVector *at)
{
    voice->placed = at != NULL;
    if (at)
        voice->at = *at;
}

void rm_mixer_play(RmMixer *mixer, RmSound sound, const RmVector *at)
{
    hold(mixer, true);
    place(start(mixer, sound), at);
    hold(mixer, false);
}

void rm_mixer_loop(RmMixer *mixer, RmLoop loop, RmSound sound, const RmVector *at)
{
    hold(mixer, true);
    Voice *playing = NULL;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++)
        if (voice->sound != RM_SOUND_NONE && voice->loops && voice->loop == loop) {
            voice->ending = voice->sound != sound;
            playing = voice->ending ? playing : voice;
        }
    if (!playing && sound != RM_SOUND_NONE) {
        playing = start(mixer, sound);
        *playing = (Voice){.sound = sound, .loops = true, .loop = loop};
    }
    if (playing)
        place(playing, at);
    hold(mixer, false);
}

static void find_gains(const RmMixer *mixer, const Voice *voice, float gains[2])
{
    bool is_music = voice->loops && voice->loop == RM_LOOP_MUSIC;
    float gain = (is_music ? mixer->music : mixer->effects) * voice->presence;
    float pan = 0;
    if (voice->placed) {
        RmVector offset = rm_vector_subtract(voice->at, mixer->listener.at);
        RmVector right =
            rm_vector_towards((RmAngle)(mixer->listener.angle + RM_QUARTER_TURN), RM_FIXED_ONE);
        float distance = (float)rm_square_root(rm_vector_dot(offset, offset)) / RM_FIXED_ONE;
        float aside = (float)rm_vector_dot(offset, right) / RM_FIXED_ONE / RM_FIXED_ONE;
        pan = WIDEST_PAN * aside / fmaxf(distance, 1);
        gain *= HALF_AS_LOUD_AT / (HALF_AS_LOUD_AT + distance) *
                fmaxf(1 - distance * distance / (SILENT_AT * SILENT_AT), 0);
    }
    /* The same power wherever it is. */
    gains[0] = gain * sqrtf((1 - pan) / 2);
    gains[1] = gain * sqrtf((1 + pan) / 2);
}

static void add_voice(RmMixer *mixer, Voice *voice, float sums[BLOCK][2], int count)
{
    const Clip *clip = &mixer->clips[voice->sound];
    if (voice->loops && (clip->count > 0 || voice->ending)) {
        float change = (float)count / RM_SOUND_RATE / fade_seconds[voice->loop];
        voice->presence = fmaxf(fminf(voice->presence + (voice->ending ? -change : change), 1), 0);
    }
    float to[2];
    find_gains(mixer, voice, to);
    const float *from = voice->begun || voice->loops ? voice->gains : to;
    for (int i = 0; i < count && clip->count > 0; i++) {
        if (voice->position >= clip->count && !voice->loops)
            break;
        voice->position = voice->position < clip->count ? voice->position : 0;
        float sample = clip->samples[voice->position++];
        for (int ear = 0; ear < 2; ear++)
            sums[i][ear] += sample * (from[ear] + (to[ear] - from[ear]) * (float)i / (float)count);
    }
    voice->begun = true;
    voice->gains[0] = to[0];
    voice->gains[1] = to[1];
    if (voice->loops ? voice->ending && voice->presence == 0 : voice->position >= clip->count)
        voice->sound = RM_SOUND_NONE;
}

/* Turns everything down at once when it would clip, and back up slowly. */
static void write_limited(RmMixer *mixer, float sums[BLOCK][2], int16_t *out, int count)
{
    for (int i = 0; i < count; i++) {
        float peak = fmaxf(fabsf(sums[i][0]), fabsf(sums[i][1]));
        mixer->limit = fminf(mixer->limit + LIMITER_RECOVERY, FULL_SCALE / fmaxf(peak, FULL_SCALE));
        for (int ear = 0; ear < 2; ear++)
            *out++ = (int16_t)lrintf(sums[i][ear] * mixer->limit);
    }
}

void rm_mixer_mix(RmMixer *mixer, int16_t *out, int pairs)
{
    for (int done = 0; done < pairs; done += BLOCK) {
        int count = rm_min(BLOCK, pairs - done);
        float sums[BLOCK][2] = {0};
        for (Voice *voice = mixer->voices; voice < mixer->voices + VOICES; voice++)
            if (voice->sound != RM_SOUND_NONE)
                add_voice(mixer, voice, sums, count);
        write_limited(mixer, sums, out + (ptrdiff_t)2 * done, count);
    }
}
