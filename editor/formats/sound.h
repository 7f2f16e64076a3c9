/* Sound files, through libsndfile and libsamplerate. */
#pragma once

#include "editor/formats/support.h"

/* A WAV, AU, FLAC, AIFF or Ogg file as a game holds it: mono Vorbis at RM_SOUND_RATE. One that is
 * so already keeps its bytes. */
GBytes *rm_sound_convert(const char *path, GError **error);
