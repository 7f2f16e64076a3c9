/* Loads a built game (see pack.h) into what the engine plays. */
#pragma once

#include "shared/pack/pack.h"

/* All but the levels and sounds, which are read one at a time. */
typedef struct {
    RmCampaign campaign;
    RmLettering *lettering;
    RmArt *art;
} RmContent;

bool rm_content_load(RmContent *content, const char *folder, RmWorkers *workers, RmError *error);
void rm_content_clear(RmContent *content);

/* Levels count from 0 here. */
RmLevel *rm_content_read_level(const char *folder, int level, RmError *error);

/* For free(). NULL, with no cause in the error, if the game lacks the sound. Any thread. */
int16_t *rm_content_read_sound(const char *folder, RmSound sound, int *count, RmError *error);
