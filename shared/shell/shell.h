/* A whole game round the simulation: its screens, menus, campaign and sound. A host passes in
 * events and time, and gets frames. */
#pragma once

#include "shared/audio/mixer.h"
#include "shared/game/pacer.h"
#include "shared/render/renderer.h"
#include "shared/shell/records.h"
#include "shared/shell/seen.h"

typedef enum {
    RM_RECORD_OPTIONS,
    RM_RECORD_PROGRESS,
} RmRecordKind;

/* Levels count from 0. Only load_level is required. */
typedef struct {
    void *data;
    /* NULL ends the game; the host knows why. */
    RmLevel *(*load_level)(void *data, int level);
    /* Leaves the record empty if there is none. */
    void (*fetch)(void *data, RmRecordKind kind, RmRecord *record);
    void (*store)(void *data, RmRecordKind kind, const RmRecord *record);
    /* What is printed on the key. */
    const char *(*name_key)(void *data, RmControl key);
    void (*level_finished)(void *data, const RmGame *game);
} RmHost;

/* All of it must outlive the shell. */
typedef struct {
    const RmCampaign *campaign;
    const RmArt *art;
    const RmLettering *lettering;
    RmMixer *mixer;
    RmHost host;
    bool playtest;    /* saved progress is neither read nor written */
    bool full_screen; /* whatever the options say */
    bool baseline;    /* as rm_renderer_use_baseline() */
} RmShellSetup;

typedef enum {
    RM_SCREEN_TITLE,
    RM_SCREEN_LEVELS,
    RM_SCREEN_PLAY,
    RM_SCREEN_PAUSE,
    RM_SCREEN_OPTIONS,
    RM_SCREEN_CONTROLS,
    RM_SCREEN_RESULTS,
    RM_SCREEN_CLOSING,
    RM_SCREEN_COUNT,
} RmScreen;

typedef struct {
    int row, column, first_shown;
} RmCursor;

/* Hosts may read this, and change it only through the functions below. */
typedef struct {
    RmShellSetup setup;
    RmOptions options;
    bool options_changed, full_screen_is_forced;
    RmProgress progress;

    RmScreen screen;
    int64_t screen_time; /* microseconds */
    RmCursor cursors[RM_SCREEN_COUNT];
    bool rebinding, dragging;
    RmPoint steering; /* the direction that is held in a menu */
    int64_t steer_again_at;
    RmSpot pointer;
    bool stale; /* the last frame no longer shows how things are */
    bool over;

    RmHands hands;
    bool using_pad;
    int look_remainder;

    int level;
    RmSpawn entry;
    RmGame *game; /* NULL outside a level */
    RmPacer pacer;
    RmRenderer *renderer;
    RmSeen seen;
    bool showing_map;
    float stride, sway; /* of the launcher: cells walked, and how much it swings */
    RmRandom cosmetic_random;

    RmPen pen;
    RmFrame small_frame;
} RmShell;

/* Begins at the title screen. */
RmShell *rm_shell_new(RmShellSetup setup);
/* Stores the options if they have changed. */
void rm_shell_free(RmShell *shell);
/* Takes the level, which is the campaign's of that number. */
void rm_shell_enter(RmShell *shell, int number, RmLevel *level, RmSpawn entry);

void rm_shell_press(RmShell *shell, RmControl control, bool down);
void rm_shell_push_stick(RmShell *shell, RmStickAxis axis, int16_t value);
/* The mouse's counts while it is captured, and its place in the frame's pixels while it is not. */
void rm_shell_look(RmShell *shell, int counts);
void rm_shell_point(RmShell *shell, RmPoint pixel);
void rm_shell_scroll(RmShell *shell, int rows);
/* Pauses, and lets go of everything: for when focus or a gamepad is lost. */
void rm_shell_interrupt(RmShell *shell);
void rm_shell_set_option(RmShell *shell, RmOption option, int value);

void rm_shell_advance(RmShell *shell, int64_t microseconds);
void rm_shell_draw(RmShell *shell, const RmFrame *frame, RmWorkers *workers);
/* Nothing will change before the next event. */
bool rm_shell_is_at_rest(const RmShell *shell);
