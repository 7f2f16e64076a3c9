/* The way from screen to screen and level to level. */
#include "shared/audio/soundtrack.h"
#include "shared/shell/menu.h"

#include <math.h>
#include <stdlib.h>

enum {
    ARRIVAL_TIME = RM_SECOND * 6 / 10,
    POINTER_SETTLES = RM_SECOND / 5,
};

static RmRecord fetch(const RmShell *shell, RmRecordKind kind)
{
    RmRecord record = {""};
    if (shell->setup.host.fetch)
        shell->setup.host.fetch(shell->setup.host.data, kind, &record);
    return record;
}

static void store(const RmShell *shell, RmRecordKind kind, RmRecord record)
{
    if (shell->setup.host.store)
        shell->setup.host.store(shell->setup.host.data, kind, &record);
}

static void store_options(RmShell *shell)
{
    RmOptions own = shell->options;
    own.values[RM_OPTION_FULL_SCREEN] &= !shell->full_screen_is_forced;
    if (shell->options_changed)
        store(shell, RM_RECORD_OPTIONS, rm_options_write(&own));
    shell->options_changed = false;
}

/* The level counts from 1, and is 0 once the game is finished. */
static void note_progress(RmShell *shell, int level)
{
    RmProgress progress = {level, rm_max(shell->progress.reached, level)};
    bool changed =
        progress.level != shell->progress.level || progress.reached != shell->progress.reached;
    shell->progress = progress;
    if (changed && !shell->setup.playtest)
        store(shell, RM_RECORD_PROGRESS, rm_progress_write(progress));
}

static void apply_volumes(RmShell *shell)
{
    rm_mixer_set_volumes(shell->setup.mixer, shell->options.values[RM_OPTION_MUSIC],
                         shell->options.values[RM_OPTION_EFFECTS]);
}

void rm_shell_set_option(RmShell *shell, RmOption option, int value)
{
    value = rm_clamp(value, rm_options[option].least, rm_options[option].most);
    shell->options_changed |= value != shell->options.values[option];
    shell->options.values[option] = value;
    shell->full_screen_is_forced &= option != RM_OPTION_FULL_SCREEN;
    shell->stale = true;
    apply_volumes(shell);
}

static void leave_level(RmShell *shell)
{
    rm_renderer_free(shell->renderer);
    rm_game_free(shell->game);
    rm_seen_clear(&shell->seen);
    shell->renderer = NULL;
    shell->game = NULL;
}

RmShell *rm_shell_new(RmShellSetup setup)
{
    RmShell *shell = rm_alloc(1, sizeof *shell);
    shell->setup = setup;
    shell->pen = rm_pen_new(setup.art, setup.lettering);
    shell->options = rm_options_read(fetch(shell, RM_RECORD_OPTIONS).text);
    shell->full_screen_is_forced =
        setup.full_screen && !shell->options.values[RM_OPTION_FULL_SCREEN];
    shell->options.values[RM_OPTION_FULL_SCREEN] |= setup.full_screen;
    if (!setup.playtest)
        shell->progress = rm_progress_read(fetch(shell, RM_RECORD_PROGRESS).text);
    apply_volumes(shell);
    rm_shell_show(shell, RM_SCREEN_TITLE);
    return shell;
}

void rm_shell_free(RmShell *shell)
{
    store_options(shell);
    leave_level(shell);
    rm_pen_clear(&shell->pen);
    rm_frame_clear(&shell->small_frame);
    free(shell);
}

void rm_shell_show(RmShell *shell, RmScreen screen)
{
    shell->screen = screen;
    shell->screen_time = 0;
    shell->rebinding = shell->dragging = false;
    shell->steering = (RmPoint){0, 0};
    shell->stale = true;
    store_options(shell);
    rm_hands_forget_taps(&shell->hands);
    rm_soundtrack_rest(shell->setup.mixer);
    if (screen == RM_SCREEN_TITLE || screen == RM_SCREEN_CLOSING) {
        leave_level(shell);
        rm_mixer_loop(shell->setup.mixer, RM_LOOP_MUSIC, RM_SOUND_MUSIC, NULL);
    }
    /* The click that chose "Resume" is not a shot. */
    for (int column = 0; column < RM_BINDING_COLUMNS && screen == RM_SCREEN_PLAY; column++)
        shell->hands.held[shell->options.bindings.of[RM_ACTION_FIRE][column]] = false;
}

void rm_shell_enter(RmShell *shell, int number, RmLevel *level, RmSpawn entry)
{
    const RmCampaign *campaign = shell->setup.campaign;
    leave_level(shell);
    rm_level_plan_apply(&campaign->levels[number], level);
    shell->level = number;
    shell->entry = entry;
    shell->game = rm_game_new(level, &campaign->rules, entry);
    shell->pacer = (RmPacer){shell->game};
    shell->renderer = rm_renderer_new(level, shell->setup.art);
    if (shell->setup.baseline)
        rm_renderer_use_baseline(shell->renderer);
    rm_seen_start(&shell->seen, level);
    shell->showing_map = false;
    rm_shell_show(shell, RM_SCREEN_PLAY);
}

/* `entry` need not exist. */
static void load(RmShell *shell, int number, RmSpawn entry)
{
    RmLevel *level = shell->setup.host.load_level(shell->setup.host.data, number);
    if (level)
        rm_shell_enter(shell, number, level, entry.exists ? entry : rm_level_entry(level));
    shell->over |= !level;
}

void rm_shell_begin_level(RmShell *shell, int number)
{
    load(shell, number, (RmSpawn){0});
}

void rm_shell_restart_level(RmShell *shell)
{
    load(shell, shell->level, shell->entry);
}

static bool is_last_level(const RmShell *shell)
{
    return shell->level + 1 == shell->setup.campaign->level_count;
}

void rm_shell_go_on(RmShell *shell)
{
    if (is_last_level(shell))
        rm_menu_open(shell, RM_SCREEN_CLOSING);
    else
        rm_shell_begin_level(shell, shell->level + 1);
}

static void finish_level(RmShell *shell)
{
    note_progress(
        shell, is_last_level(shell) ? 0 : shell->setup.campaign->levels[shell->level + 1].number);
    if (shell->setup.host.level_finished)
        shell->setup.host.level_finished(shell->setup.host.data, shell->game);
    rm_menu_open(shell, RM_SCREEN_RESULTS);
}

static void follow_tick(RmShell *shell)
{
    const RmGame *game = shell->game;
    const RmPlayer *player = &game->player;
    rm_hands_forget_taps(&shell->hands);
    rm_soundtrack_follow(shell->setup.mixer, game, &shell->setup.campaign->levels[shell->level],
                         &shell->cosmetic_random);
    rm_seen_look(&shell->seen, game, shell->options.values[RM_OPTION_FIELD_OF_VIEW]);

    float moved = (float)rm_square_root(rm_distance_squared(player->pose.at, player->before.at)) /
                  RM_FIXED_ONE;
    /* Running lengthens the stride more than it quickens it. */
    shell->stride = fmodf(shell->stride + sqrtf(moved) * 0.75F, 2 * (float)RM_PI);
    shell->sway += ((moved > 0 ? 1.0F : 0.0F) - shell->sway) * 0.12F;
}

void rm_shell_advance(RmShell *shell, int64_t microseconds)
{
    shell->stale |= rm_shell_is_arriving(shell);
    shell->screen_time += microseconds;
    if (shell->screen != RM_SCREEN_PLAY) {
        rm_menu_advance(shell);
        return;
    }
    shell->stale = true;
    rm_pacer_pass(&shell->pacer, microseconds, 0);
    while (!shell->game->finished &&
           rm_pacer_tick(&shell->pacer, rm_hands_read(&shell->hands, &shell->options.bindings)))
        follow_tick(shell);
    if (shell->game->finished)
        finish_level(shell);
}

bool rm_shell_is_arriving(const RmShell *shell)
{
    return shell->screen == RM_SCREEN_RESULTS && shell->screen_time < ARRIVAL_TIME;
}

bool rm_shell_pointer_is_settling(const RmShell *shell)
{
    return shell->screen == RM_SCREEN_PAUSE && shell->screen_time < POINTER_SETTLES;
}

bool rm_shell_is_at_rest(const RmShell *shell)
{
    return shell->screen != RM_SCREEN_PLAY && !shell->stale && !rm_shell_is_arriving(shell) &&
           !rm_shell_pointer_is_settling(shell) && shell->steering.x == 0 && shell->steering.y == 0;
}

static void draw_world(RmShell *shell, const RmFrame *frame, RmWorkers *workers)
{
    int percent = shell->options.values[RM_OPTION_RESOLUTION];
    if (percent < 100) {
        rm_frame_resize(&shell->small_frame, (frame->width * percent + 99) / 100,
                        (frame->height * percent + 99) / 100);
        frame = shell->pen.overlay.backdrop = &shell->small_frame;
    }
    RmView view = {rm_pacer_view(&shell->pacer), shell->options.values[RM_OPTION_FIELD_OF_VIEW],
                   shell->game, rm_pacer_share(&shell->pacer)};
    rm_renderer_draw(shell->renderer, &view, frame, workers);
}

void rm_shell_draw(RmShell *shell, const RmFrame *frame, RmWorkers *workers)
{
    rm_pen_begin(&shell->pen, frame->width, frame->height);
    if (shell->game)
        draw_world(shell, frame, workers);
    else
        rm_pen_backdrop(&shell->pen,
                        shell->screen == RM_SCREEN_CLOSING ? RM_SLOT_CLOSING : RM_SLOT_TITLE);
    (shell->screen == RM_SCREEN_PLAY ? rm_hud_draw : rm_menu_draw)(shell);
    rm_overlay_draw(&shell->pen.overlay, frame, shell->setup.baseline, workers);
    shell->stale = false;
}
