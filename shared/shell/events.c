/* Passes the host's events to the game or to the menu. */
#include "shared/shell/menu.h"

#include <stdlib.h>

enum {
    ANGLE_PER_MOUSE_COUNT = 24, /* about an eighth of a degree */
};

static void press_in_play(RmShell *shell, RmControl control)
{
    if (control == RM_KEY_ESCAPE || control == RM_PAD_START)
        rm_menu_open(shell, RM_SCREEN_PAUSE);
    else if (rm_is_bound(&shell->options.bindings, RM_ACTION_MAP, control))
        shell->showing_map = !shell->showing_map;
}

void rm_shell_press(RmShell *shell, RmControl control, bool down)
{
    RmHands *hands = &shell->hands;
    if (control == RM_NO_CONTROL || control >= RM_CONTROL_END || hands->held[control] == down)
        return;
    hands->held[control] = down;
    if (!down) {
        shell->dragging &= control != RM_MOUSE_LEFT;
        return;
    }
    hands->tapped[control] = true;
    shell->using_pad = control >= RM_PAD_A;
    shell->stale = true;
    if (control == RM_KEY_F11)
        rm_shell_set_option(shell, RM_OPTION_FULL_SCREEN,
                            !shell->options.values[RM_OPTION_FULL_SCREEN]);
    else if (control == RM_KEY_F5)
        shell->over |= shell->setup.playtest;
    else
        (shell->screen == RM_SCREEN_PLAY ? press_in_play : rm_menu_press)(shell, control);
}

void rm_shell_push_stick(RmShell *shell, RmStickAxis axis, int16_t value)
{
    bool was_leaning = abs(shell->hands.sticks[axis]) > RM_STICK_LEANS;
    shell->hands.sticks[axis] = value;
    if (was_leaning || abs(value) <= RM_STICK_LEANS)
        return;
    shell->using_pad = true;
    if (shell->screen != RM_SCREEN_PLAY)
        rm_menu_lean(shell, axis);
}

void rm_shell_look(RmShell *shell, int counts)
{
    if (shell->screen != RM_SCREEN_PLAY)
        return;
    int hundredths = shell->look_remainder + rm_clamp(counts, -10000, 10000) *
                                                 ANGLE_PER_MOUSE_COUNT *
                                                 shell->options.values[RM_OPTION_MOUSE_SPEED];
    shell->look_remainder = hundredths % 100;
    rm_pacer_pass(&shell->pacer, 0, hundredths / 100);
}

void rm_shell_point(RmShell *shell, RmPoint pixel)
{
    if (shell->screen == RM_SCREEN_PLAY || shell->pen.scale == 0)
        return;
    RmSpot before = shell->pointer;
    shell->pointer = (RmSpot){(float)pixel.x / shell->pen.scale, (float)pixel.y / shell->pen.scale};
    if (!rm_shell_pointer_is_settling(shell) &&
        (before.x != shell->pointer.x || before.y != shell->pointer.y))
        rm_menu_hover(shell);
}

void rm_shell_scroll(RmShell *shell, int rows)
{
    if (shell->screen != RM_SCREEN_PLAY)
        rm_menu_scroll(shell, rows);
}

void rm_shell_interrupt(RmShell *shell)
{
    shell->hands = (RmHands){0};
    shell->rebinding = shell->dragging = false;
    shell->stale = true;
    if (shell->screen == RM_SCREEN_PLAY)
        rm_menu_open(shell, RM_SCREEN_PAUSE);
}
