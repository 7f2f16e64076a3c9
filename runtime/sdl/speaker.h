/* The audio device, and the thread that loads the sounds for it. */
#pragma once

#include "shared/audio/mixer.h"

#include <SDL.h>

typedef struct {
    RmMixer *mixer;
    SDL_mutex *lock;
    SDL_AudioDeviceID device; /* 0 if there is none */
    const char *folder;
    SDL_Thread *loader;
    SDL_atomic_t closing;
} RmSpeaker;

/* The mixer can be used from now on. The speaker must stay where it is. */
void rm_speaker_init(RmSpeaker *speaker, const char *folder);
/* With no device, the game stays silent. */
void rm_speaker_start(RmSpeaker *speaker);
void rm_speaker_set_paused(RmSpeaker *speaker, bool paused);
void rm_speaker_close(RmSpeaker *speaker);
