/* A level, built and loaded just as the runtime does it, and drawn without a window. */
#pragma once

#include "editor/cli/command.h"
#include "shared/pack/content.h"
#include "shared/shell/shell.h"

/* Starts as all zero. */
typedef struct {
    RmContent content;
    RmMixer *mixer;
    RmShell *shell; /* in the level */
    RmFrame frame;
    RmWorkers *workers;
    int threads;
} RmStage;

/* As the options give them. */
typedef struct {
    const char *size, *at, *angle;
    int threads; /* 0 for the runtime's own choice */
    gboolean baseline;
} RmStageOptions;

gboolean rm_stage_open(RmStage *stage, const RmSubject *subject, RmStageOptions options,
                       GError **error);
void rm_stage_clear(RmStage *stage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmStage, rm_stage_clear)
