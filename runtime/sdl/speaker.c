#include "runtime/sdl/speaker.h"

#include "runtime/sdl/report.h"
#include "shared/pack/content.h"

enum {
    BUFFER_PAIRS = 512 /* 16 ms */
};

static void hold(void *lock, bool locked)
{
    if (locked)
        SDL_LockMutex(lock);
    else
        SDL_UnlockMutex(lock);
}

void rm_speaker_init(RmSpeaker *speaker, const char *folder)
{
    *speaker = (RmSpeaker){.lock = SDL_CreateMutex(), .folder = folder};
    speaker->mixer = rm_mixer_new(hold, speaker->lock);
}

static void fill(void *data, uint8_t *stream, int bytes)
{
    RmSpeaker *speaker = data;
    hold(speaker->lock, true);
    rm_mixer_mix(speaker->mixer, (int16_t *)stream, bytes / (int)sizeof(int16_t[2]));
    hold(speaker->lock, false);
}

/* In the slots' order, which leaves the long music for last. */
static int load_sounds(void *data)
{
    RmSpeaker *speaker = data;
    for (RmSound sound = RM_SOUND_FIRST; sound < RM_SOUND_END && !SDL_AtomicGet(&speaker->closing);
         sound++) {
        RmError error;
        int count = 0;
        int16_t *samples = rm_content_read_sound(speaker->folder, sound, &count, &error);
        if (samples)
            rm_mixer_set_sound(speaker->mixer, sound, samples, count);
        else if (error.cause)
            rm_report(&error);
    }
    return 0;
}

void rm_speaker_start(RmSpeaker *speaker)
{
    SDL_AudioSpec wanted = {.freq = RM_SOUND_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_PAIRS,
                            .callback = fill,
                            .userdata = speaker};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device)
        speaker->loader = SDL_CreateThread(load_sounds, "sounds", speaker);
    rm_speaker_set_paused(speaker, false);
}

void rm_speaker_set_paused(RmSpeaker *speaker, bool paused)
{
    if (speaker->device)
        SDL_PauseAudioDevice(speaker->device, paused);
}

void rm_speaker_close(RmSpeaker *speaker)
{
    SDL_AtomicSet(&speaker->closing, true);
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    SDL_WaitThread(speaker->loader, NULL);
    rm_mixer_free(speaker->mixer);
    SDL_DestroyMutex(speaker->lock);
}
