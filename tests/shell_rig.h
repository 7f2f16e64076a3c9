/* A project, built and run in the shell with no window, and with its records kept in memory. */
#pragma once

#include "tests/playing.h"

#include "editor/project/build.h"
#include "shared/pack/content.h"
#include "shared/shell/shell.h"

typedef struct {
    RmBuild *build;
    RmContent content;
    RmMixer *mixer;
    RmShell *shell;
    RmFrame frame;
    RmRecord records[2];
    int stores[2];
} Rig;

/* Of the folder "game", which must build without warnings. At the title screen, in 1280x720. */
Rig *rig_new(gboolean playtest);
/* As if the program were started again. */
void rig_restart(Rig *rig, gboolean playtest);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Presses and lets go of each control in turn. */
#define TAP(rig, ...) rig_tap(rig, (RmControl[]){__VA_ARGS__, RM_NO_CONTROL})
void rig_tap(Rig *rig, const RmControl *controls);
void rig_wait(Rig *rig, int ticks);
void rig_draw(Rig *rig);
