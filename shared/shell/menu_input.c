#include "shared/shell/menu.h"

#include <math.h>

enum {
    FIRST_REPEAT = RM_SECOND * 4 / 10,
    LATER_REPEATS = RM_SECOND / 12,
};

static const struct {
    RmPoint direction;
    RmControl key, button;
    RmAction walking;
} arrows[] = {
    {{0, -1}, RM_KEY_UP, RM_PAD_UP, RM_ACTION_FORWARD},
    {{0, 1}, RM_KEY_DOWN, RM_PAD_DOWN, RM_ACTION_BACKWARD},
    {{-1, 0}, RM_KEY_LEFT, RM_PAD_LEFT, RM_ACTION_STEP_LEFT},
    {{1, 0}, RM_KEY_RIGHT, RM_PAD_RIGHT, RM_ACTION_STEP_RIGHT},
};

/* A menu's own keys come before whatever the player has bound. */
static RmPoint direction_of(const RmShell *shell, RmControl control)
{
    RmPoint direction = {0, 0};
    for (int i = 0; i < RM_LENGTH(arrows); i++) {
        if (control == arrows[i].key || control == arrows[i].button)
            return arrows[i].direction;
        if (control < RM_MOUSE_LEFT &&
            rm_is_bound(&shell->options.bindings, arrows[i].walking, control))
            direction = arrows[i].direction;
    }
    return direction;
}

static RmCursor *cursor_of(RmShell *shell)
{
    return &shell->cursors[shell->screen];
}

static void click(RmShell *shell)
{
    rm_mixer_play(shell->setup.mixer, RM_SOUND_MENU, NULL);
    shell->stale = true;
}

static void go_to(RmShell *shell, const RmMenu *menu, int row, int column)
{
    RmCursor *cursor = cursor_of(shell);
    if (row == cursor->row && column == cursor->column)
        return;
    *cursor =
        (RmCursor){row, column, rm_clamp(cursor->first_shown, row - menu->rows_shown + 1, row)};
    click(shell);
}

static void change_option(RmShell *shell, RmOption option, int value)
{
    int before = shell->options.values[option];
    rm_shell_set_option(shell, option, value);
    if (shell->options.values[option] != before)
        click(shell);
}

static void steer(RmShell *shell, RmPoint direction)
{
    RmMenu menu;
    rm_menu_build(&menu, shell);
    RmCursor cursor = *cursor_of(shell);
    const RmItem *item = &menu.items[cursor.row];
    if (direction.y)
        go_to(shell, &menu, (cursor.row + direction.y + menu.count) % menu.count, cursor.column);
    else if (item->kind == RM_ITEM_BINDING)
        go_to(shell, &menu, cursor.row,
              rm_clamp(cursor.column + direction.x, 0, RM_BINDING_COLUMNS - 1));
    else if (item->kind == RM_ITEM_OPTION)
        change_option(shell, item->value,
                      shell->options.values[item->value] +
                          direction.x * rm_options[item->value].step);
}

static void begin_steering(RmShell *shell, RmPoint direction)
{
    if (shell->rebinding || rm_shell_is_arriving(shell))
        return;
    shell->steering = direction;
    shell->steer_again_at = shell->screen_time + FIRST_REPEAT;
    steer(shell, direction);
}

static bool is_held(const RmShell *shell, RmPoint direction)
{
    const RmHands *hands = &shell->hands;
    bool held = direction.x * hands->sticks[RM_STICK_STRAFE] +
                    direction.y * hands->sticks[RM_STICK_BACKWARD] >
                RM_STICK_LEANS;
    for (RmControl control = 0; control < RM_CONTROL_END && (direction.x || direction.y); control++)
        held |= hands->held[control] && rm_points_equal(direction_of(shell, control), direction);
    return held;
}

void rm_menu_advance(RmShell *shell)
{
    if (shell->rebinding || !is_held(shell, shell->steering)) {
        shell->steering = (RmPoint){0, 0};
    } else if (shell->screen_time >= shell->steer_again_at) {
        shell->steer_again_at = shell->screen_time + LATER_REPEATS;
        steer(shell, shell->steering);
    }
}

void rm_menu_lean(RmShell *shell, RmStickAxis axis)
{
    int sign = shell->hands.sticks[axis] < 0 ? -1 : 1;
    if (axis != RM_STICK_TURN)
        begin_steering(shell, axis == RM_STICK_STRAFE ? (RmPoint){sign, 0} : (RmPoint){0, sign});
}

void rm_menu_scroll(RmShell *shell, int rows)
{
    RmMenu menu;
    rm_menu_build(&menu, shell);
    const RmCursor *cursor = cursor_of(shell);
    if (!shell->rebinding)
        go_to(shell, &menu, rm_clamp(cursor->row + rows, 0, menu.count - 1), cursor->column);
}

static bool contains(RmBox box, RmSpot spot)
{
    return spot.x >= box.x && spot.y >= box.y && spot.x < box.x + box.width &&
           spot.y < box.y + box.height;
}

/* Puts the cursor under the pointer; false if there is no row there. */
static bool follow_pointer(RmShell *shell, const RmMenu *menu)
{
    RmCursor cursor = *cursor_of(shell);
    for (int row = cursor.first_shown; row < cursor.first_shown + menu->rows_shown; row++) {
        RmBox box = rm_menu_row_box(shell, menu, row);
        if (!contains(box, shell->pointer))
            continue;
        int column = RM_BINDING_COLUMNS - 1;
        while (column > 0 && shell->pointer.x < rm_menu_binding_box(box, column).x)
            column--;
        go_to(shell, menu, row, menu->items[row].kind == RM_ITEM_BINDING ? column : cursor.column);
        return true;
    }
    return false;
}

static RmBox slider_under_cursor(RmShell *shell, const RmMenu *menu)
{
    return rm_menu_slider_box(rm_menu_row_box(shell, menu, cursor_of(shell)->row));
}

static void drag_slider(RmShell *shell, const RmMenu *menu)
{
    RmOption option = menu->items[cursor_of(shell)->row].value;
    const RmOptionInfo *info = &rm_options[option];
    RmBox box = slider_under_cursor(shell, menu);
    float steps = (shell->pointer.x - box.x) / box.width * (float)(info->most - info->least) /
                  (float)info->step;
    change_option(shell, option, info->least + (int)lroundf(steps) * info->step);
}

void rm_menu_hover(RmShell *shell)
{
    RmMenu menu;
    rm_menu_build(&menu, shell);
    if (shell->dragging && menu.items[cursor_of(shell)->row].kind == RM_ITEM_OPTION)
        drag_slider(shell, &menu);
    else if (!shell->rebinding && !rm_shell_is_arriving(shell))
        follow_pointer(shell, &menu);
}

static void choose(RmShell *shell, const RmMenu *menu)
{
    const RmItem *item = &menu->items[cursor_of(shell)->row];
    click(shell);
    if (item->kind == RM_ITEM_BUTTON)
        item->choose(shell, item->value);
    else if (item->kind == RM_ITEM_BINDING)
        shell->rebinding = true;
    else if (!rm_options[item->value].unit)
        rm_shell_set_option(shell, item->value, !shell->options.values[item->value]);
}

static void choose_by_mouse(RmShell *shell, const RmMenu *menu)
{
    if (!follow_pointer(shell, menu))
        return;
    const RmItem *item = &menu->items[cursor_of(shell)->row];
    RmBox slider = slider_under_cursor(shell, menu);
    shell->dragging = item->kind == RM_ITEM_OPTION && rm_options[item->value].unit &&
                      fabsf(shell->pointer.x - slider.x - slider.width / 2) < slider.width / 2 + 12;
    (shell->dragging ? drag_slider : choose)(shell, menu);
}

static void bind(RmShell *shell, const RmMenu *menu, RmControl control)
{
    const RmCursor *cursor = cursor_of(shell);
    const RmItem *item = &menu->items[cursor->row];
    if (item->kind != RM_ITEM_BINDING || !rm_can_bind(control, cursor->column))
        return;
    rm_bind(&shell->options.bindings, item->value, cursor->column, control);
    shell->options_changed = true;
    click(shell);
}

void rm_menu_press(RmShell *shell, RmControl control)
{
    RmMenu menu;
    rm_menu_build(&menu, shell);
    if (rm_shell_is_arriving(shell))
        return;
    if (shell->rebinding) {
        /* What cannot be bound here cancels, so that every device has a way out. */
        bind(shell, &menu, control);
        shell->rebinding = false;
        return;
    }
    RmPoint direction = direction_of(shell, control);
    if (control == RM_KEY_RETURN || control == RM_KEY_KEYPAD_ENTER || control == RM_KEY_SPACE ||
        control == RM_PAD_A)
        choose(shell, &menu);
    else if (control == RM_MOUSE_LEFT)
        choose_by_mouse(shell, &menu);
    else if (control == RM_KEY_ESCAPE || control == RM_PAD_B || control == RM_PAD_START)
        rm_menu_back(shell);
    else if (control == RM_KEY_DELETE || control == RM_KEY_BACKSPACE || control == RM_PAD_X)
        bind(shell, &menu, RM_NO_CONTROL);
    else if (direction.x || direction.y)
        begin_steering(shell, direction);
}
