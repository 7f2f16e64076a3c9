#include "shared/shell/controls.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEAD_ZONE = 7000
};

const RmActionInfo rm_actions[RM_ACTION_COUNT] = {
    [RM_ACTION_FORWARD] = {"forward", RM_SAY_FORWARD, {RM_KEY_W, RM_KEY_UP, RM_PAD_UP}},
    [RM_ACTION_BACKWARD] = {"backward", RM_SAY_BACKWARD, {RM_KEY_S, RM_KEY_DOWN, RM_PAD_DOWN}},
    [RM_ACTION_STEP_LEFT] = {"step_left", RM_SAY_STEP_LEFT, {RM_KEY_A, 0, RM_PAD_LEFT_SHOULDER}},
    [RM_ACTION_STEP_RIGHT] = {"step_right",
                              RM_SAY_STEP_RIGHT,
                              {RM_KEY_D, 0, RM_PAD_RIGHT_SHOULDER}},
    [RM_ACTION_TURN_LEFT] = {"turn_left", RM_SAY_TURN_LEFT, {RM_KEY_LEFT, 0, RM_PAD_LEFT}},
    [RM_ACTION_TURN_RIGHT] = {"turn_right", RM_SAY_TURN_RIGHT, {RM_KEY_RIGHT, 0, RM_PAD_RIGHT}},
    [RM_ACTION_RUN] = {"run",
                       RM_SAY_RUN,
                       {RM_KEY_LEFT_SHIFT, RM_KEY_RIGHT_SHIFT, RM_PAD_LEFT_TRIGGER}},
    [RM_ACTION_FIRE] = {"fire", RM_SAY_FIRE, {RM_MOUSE_LEFT, RM_KEY_SPACE, RM_PAD_RIGHT_TRIGGER}},
    [RM_ACTION_MAP] = {"map", RM_SAY_MAP, {RM_KEY_TAB, RM_KEY_M, RM_PAD_Y}},
};

RmBindings rm_default_bindings(void)
{
    RmBindings bindings;
    for (int action = 0; action < RM_ACTION_COUNT; action++)
        memcpy(bindings.of[action], rm_actions[action].defaults, sizeof bindings.of[action]);
    return bindings;
}

bool rm_can_bind(RmControl control, int column)
{
    bool reserved = control == RM_KEY_ESCAPE || control == RM_KEY_F5 || control == RM_KEY_F11 ||
                    control == RM_PAD_START;
    return control == RM_NO_CONTROL || (!reserved && (unsigned)control < RM_CONTROL_END &&
                                        (control >= RM_PAD_A) == (column == RM_PAD_COLUMN));
}

void rm_bind(RmBindings *bindings, RmAction action, int column, RmControl control)
{
    RmControl old = bindings->of[action][column];
    for (int other = 0; other < RM_ACTION_COUNT && control != RM_NO_CONTROL; other++)
        for (int i = 0; i < RM_BINDING_COLUMNS; i++)
            if (bindings->of[other][i] == control)
                bindings->of[other][i] = old;
    bindings->of[action][column] = control;
}

bool rm_is_bound(const RmBindings *bindings, RmAction action, RmControl control)
{
    bool bound = false;
    for (int column = 0; column < RM_BINDING_COLUMNS; column++)
        bound |= bindings->of[action][column] == control;
    return bound;
}

const char *rm_button_name(RmControl control)
{
    static const char *const names[RM_CONTROL_END - RM_MOUSE_LEFT] = {
        "Left click", "Middle click", "Right click", "Mouse 4", "Mouse 5", "A",  "B",  "X",
        "Y",          "Back",         "Guide",       "Start",   "L3",      "R3", "LB", "RB",
        "Up",         "Down",         "Left",        "Right",   "LT",      "RT",
    };
    return names[control - RM_MOUSE_LEFT];
}

static bool is_down(const RmHands *hands, const RmBindings *bindings, RmAction action)
{
    bool down = false;
    for (int column = 0; column < RM_BINDING_COLUMNS; column++) {
        RmControl control = bindings->of[action][column];
        down |= hands->held[control] || hands->tapped[control];
    }
    return down;
}

static int stick_push(const RmHands *hands, RmStickAxis axis)
{
    int beyond = rm_max(abs(hands->sticks[axis]) - DEAD_ZONE, 0);
    int push = rm_min(beyond * RM_AXIS_MAX / (INT16_MAX - DEAD_ZONE), RM_AXIS_MAX);
    return hands->sticks[axis] < 0 ? -push : push;
}

static int8_t axis(const RmHands *hands, const RmBindings *bindings, RmAction positive,
                   RmAction negative, int stick)
{
    int keys = is_down(hands, bindings, positive) - is_down(hands, bindings, negative);
    return (int8_t)rm_clamp(keys * RM_AXIS_MAX + stick, -RM_AXIS_MAX, RM_AXIS_MAX);
}

RmInput rm_hands_read(const RmHands *hands, const RmBindings *bindings)
{
    /* Squared, for fine aim near the middle. */
    int turn = stick_push(hands, RM_STICK_TURN);
    turn = turn * abs(turn) / RM_AXIS_MAX;
    return (RmInput){
        .forward = axis(hands, bindings, RM_ACTION_FORWARD, RM_ACTION_BACKWARD,
                        -stick_push(hands, RM_STICK_BACKWARD)),
        .strafe = axis(hands, bindings, RM_ACTION_STEP_RIGHT, RM_ACTION_STEP_LEFT,
                       stick_push(hands, RM_STICK_STRAFE)),
        .turn = axis(hands, bindings, RM_ACTION_TURN_RIGHT, RM_ACTION_TURN_LEFT, turn),
        .buttons = (uint8_t)((is_down(hands, bindings, RM_ACTION_RUN) ? RM_BUTTON_RUN : 0) |
                             (is_down(hands, bindings, RM_ACTION_FIRE) ? RM_BUTTON_FIRE : 0)),
    };
}

void rm_hands_forget_taps(RmHands *hands)
{
    memset(hands->tapped, 0, sizeof hands->tapped);
}
