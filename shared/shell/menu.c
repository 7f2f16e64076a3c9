#include "shared/shell/menu.h"

enum {
    LOWEST_ROW_END = 660
};

void rm_menu_open(RmShell *shell, RmScreen screen)
{
    shell->cursors[screen] = (RmCursor){0};
    rm_shell_show(shell, screen);
}

void rm_menu_back(RmShell *shell)
{
    if (shell->screen == RM_SCREEN_PAUSE)
        rm_shell_show(shell, RM_SCREEN_PLAY);
    else if (shell->screen == RM_SCREEN_CONTROLS)
        rm_shell_show(shell, RM_SCREEN_OPTIONS);
    else if (shell->screen == RM_SCREEN_OPTIONS || shell->screen == RM_SCREEN_LEVELS)
        rm_shell_show(shell, shell->game ? RM_SCREEN_PAUSE : RM_SCREEN_TITLE);
}

static void open_screen(RmShell *shell, int screen)
{
    rm_menu_open(shell, screen);
}

static void back(RmShell *shell, int unused)
{
    rm_menu_back(shell);
}

static void quit(RmShell *shell, int unused)
{
    shell->over = true;
}

static void restart(RmShell *shell, int unused)
{
    rm_shell_restart_level(shell);
}

static void go_on(RmShell *shell, int unused)
{
    rm_shell_go_on(shell);
}

static void reset_controls(RmShell *shell, int unused)
{
    shell->options.bindings = rm_default_bindings();
    shell->options_changed = true;
}

static void add(RmMenu *menu, RmPhrase label, void (*choose)(RmShell *, int), int value)
{
    menu->items[menu->count++] = (RmItem){RM_ITEM_BUTTON, RM_LABEL(label), choose, value};
}

static void add_quit(RmMenu *menu, const RmShell *shell)
{
    add(menu, shell->setup.playtest ? RM_SAY_END_PLAYTEST : RM_SAY_QUIT, quit, 0);
}

/* The game may have lost levels since the progress was saved. */
static int levels_up_to(const RmShell *shell, int number)
{
    const RmCampaign *campaign = shell->setup.campaign;
    int count = 0;
    while (count < campaign->level_count && campaign->levels[count].number <= number)
        count++;
    return count;
}

static int levels_open(const RmShell *shell)
{
    return levels_up_to(shell, shell->setup.playtest ? RM_LEVELS_MAX : shell->progress.reached);
}

static void build_title(RmMenu *menu, const RmShell *shell)
{
    int level = levels_up_to(shell, shell->progress.level);
    if (level > 1)
        add(menu, RM_SAY_CONTINUE, rm_shell_begin_level, level - 1);
    add(menu, RM_SAY_NEW_GAME, rm_shell_begin_level, 0);
    if (levels_open(shell) > 1)
        add(menu, RM_SAY_CHOOSE_LEVEL, open_screen, RM_SCREEN_LEVELS);
    add(menu, RM_SAY_OPTIONS, open_screen, RM_SCREEN_OPTIONS);
    add_quit(menu, shell);
}

static void build_levels(RmMenu *menu, const RmShell *shell)
{
    for (int level = 0; level < levels_open(shell); level++)
        menu->items[menu->count++] =
            (RmItem){RM_ITEM_BUTTON, rm_level_label(shell, level), rm_shell_begin_level, level};
    add(menu, RM_SAY_BACK, back, 0);
}

static void build_pause(RmMenu *menu, const RmShell *shell)
{
    add(menu, RM_SAY_RESUME, back, 0);
    add(menu, RM_SAY_RESTART, restart, 0);
    add(menu, RM_SAY_OPTIONS, open_screen, RM_SCREEN_OPTIONS);
    add(menu, RM_SAY_TITLE_SCREEN, open_screen, RM_SCREEN_TITLE);
    add_quit(menu, shell);
}

static void build_options(RmMenu *menu, const RmShell *shell)
{
    for (int option = 0; option < RM_OPTION_COUNT; option++)
        menu->items[menu->count++] =
            (RmItem){RM_ITEM_OPTION, RM_LABEL(rm_options[option].name), NULL, option};
    add(menu, RM_SAY_CONTROLS, open_screen, RM_SCREEN_CONTROLS);
    add(menu, RM_SAY_BACK, back, 0);
}

static void build_controls(RmMenu *menu, const RmShell *shell)
{
    for (int action = 0; action < RM_ACTION_COUNT; action++)
        menu->items[menu->count++] =
            (RmItem){RM_ITEM_BINDING, RM_LABEL(rm_actions[action].name), NULL, action};
    add(menu, RM_SAY_RESET_CONTROLS, reset_controls, 0);
    add(menu, RM_SAY_BACK, back, 0);
}

static void build_results(RmMenu *menu, const RmShell *shell)
{
    add(menu, RM_SAY_CONTINUE, go_on, 0);
    add(menu, RM_SAY_RESTART, restart, 0);
    add_quit(menu, shell);
}

static void build_closing(RmMenu *menu, const RmShell *shell)
{
    add(menu, RM_SAY_TITLE_SCREEN, open_screen, RM_SCREEN_TITLE);
    add_quit(menu, shell);
}

static const struct {
    void (*build)(RmMenu *menu, const RmShell *shell);
    RmPhrase heading;
    float top, width;
} screens[RM_SCREEN_COUNT] = {
    [RM_SCREEN_TITLE] = {build_title, RM_SAY_NOTHING, 420, 380},
    [RM_SCREEN_LEVELS] = {build_levels, RM_SAY_CHOOSE_LEVEL, 190, 460},
    [RM_SCREEN_PAUSE] = {build_pause, RM_SAY_PAUSED, 190, 380},
    [RM_SCREEN_OPTIONS] = {build_options, RM_SAY_OPTIONS, 190, 560},
    [RM_SCREEN_CONTROLS] = {build_controls, RM_SAY_CONTROLS, 196, 760},
    [RM_SCREEN_RESULTS] = {build_results, RM_SAY_LEVEL_FINISHED, 490, 380},
    [RM_SCREEN_CLOSING] = {build_closing, RM_SAY_THE_END, 560, 380},
};

void rm_menu_build(RmMenu *menu, const RmShell *shell)
{
    menu->count = 0;
    menu->heading = RM_LABEL(screens[shell->screen].heading);
    menu->top = screens[shell->screen].top;
    menu->width = screens[shell->screen].width;
    screens[shell->screen].build(menu, shell);
    menu->rows_shown = rm_min(menu->count, (int)((LOWEST_ROW_END - menu->top) / RM_MENU_ROW));
}

RmBox rm_menu_row_box(const RmShell *shell, const RmMenu *menu, int row)
{
    float place = (float)(row - shell->cursors[shell->screen].first_shown);
    return (RmBox){RM_MENU_LEFT - 20, rm_menu_y(shell, menu->top + place * RM_MENU_ROW),
                   menu->width + 20, RM_MENU_ROW};
}

RmBox rm_menu_slider_box(RmBox row)
{
    return (RmBox){row.x + 270, row.y, 210, row.height};
}

RmBox rm_menu_binding_box(RmBox row, int column)
{
    return (RmBox){row.x + 230 + 180 * (float)column, row.y + 4, 170, row.height - 8};
}
