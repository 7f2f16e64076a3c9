/* Keys, mouse buttons and gamepad buttons as one set of controls, and what each is bound to. */
#pragma once

#include "shared/game/game.h"
#include "shared/shell/phrases.h"

/* These numbers are in players' saved options, and never change. Keys go by position, as USB
 * numbers them, so they stay in place on any layout. */
typedef enum {
    RM_NO_CONTROL,
    RM_KEY_A = 4,
    RM_KEY_D = 7,
    RM_KEY_M = 16,
    RM_KEY_S = 22,
    RM_KEY_W = 26,
    RM_KEY_RETURN = 40,
    RM_KEY_ESCAPE,
    RM_KEY_BACKSPACE,
    RM_KEY_TAB,
    RM_KEY_SPACE,
    RM_KEY_F5 = 62,
    RM_KEY_F11 = 68,
    RM_KEY_DELETE = 76,
    RM_KEY_RIGHT = 79,
    RM_KEY_LEFT,
    RM_KEY_DOWN,
    RM_KEY_UP,
    RM_KEY_KEYPAD_ENTER = 88,
    RM_KEY_LEFT_SHIFT = 225,
    RM_KEY_RIGHT_SHIFT = 229,

    RM_MOUSE_LEFT = 256, /* then middle, right, and two at the side */

    RM_PAD_A = RM_MOUSE_LEFT + 5,
    RM_PAD_B,
    RM_PAD_X,
    RM_PAD_Y,
    RM_PAD_BACK,
    RM_PAD_GUIDE,
    RM_PAD_START,
    RM_PAD_LEFT_STICK,
    RM_PAD_RIGHT_STICK,
    RM_PAD_LEFT_SHOULDER,
    RM_PAD_RIGHT_SHOULDER,
    RM_PAD_UP,
    RM_PAD_DOWN,
    RM_PAD_LEFT,
    RM_PAD_RIGHT,
    RM_PAD_LEFT_TRIGGER,
    RM_PAD_RIGHT_TRIGGER,
    RM_CONTROL_END,
} RmControl;

typedef enum {
    RM_STICK_STRAFE,
    RM_STICK_BACKWARD,
    RM_STICK_TURN,
    RM_STICK_COUNT,
} RmStickAxis;

typedef enum {
    RM_ACTION_FORWARD,
    RM_ACTION_BACKWARD,
    RM_ACTION_STEP_LEFT,
    RM_ACTION_STEP_RIGHT,
    RM_ACTION_TURN_LEFT,
    RM_ACTION_TURN_RIGHT,
    RM_ACTION_RUN,
    RM_ACTION_FIRE,
    RM_ACTION_MAP,
    RM_ACTION_COUNT,
} RmAction;

/* An action has two keys or mouse buttons, and then a gamepad button. */
#define RM_BINDING_COLUMNS 3
#define RM_PAD_COLUMN 2

typedef struct {
    const char *key; /* in saved options */
    RmPhrase name;
    RmControl defaults[RM_BINDING_COLUMNS];
} RmActionInfo;

extern const RmActionInfo rm_actions[RM_ACTION_COUNT];

typedef struct {
    RmControl of[RM_ACTION_COUNT][RM_BINDING_COLUMNS];
} RmBindings;

RmBindings rm_default_bindings(void);
bool rm_can_bind(RmControl control, int column);
/* Whatever had the control gets this one's old control in exchange. */
void rm_bind(RmBindings *bindings, RmAction action, int column, RmControl control);
bool rm_is_bound(const RmBindings *bindings, RmAction action, RmControl control);
/* Of a mouse or gamepad button. The host names the keys. */
const char *rm_button_name(RmControl control);

/* What the player's hands are doing. Starts as all zero. */
typedef struct {
    bool held[RM_CONTROL_END];
    bool tapped[RM_CONTROL_END]; /* pressed since the last tick, even if let go again */
    int16_t sticks[RM_STICK_COUNT];
} RmHands;

/* The input for one tick, but for the mouse's turning. */
RmInput rm_hands_read(const RmHands *hands, const RmBindings *bindings);
void rm_hands_forget_taps(RmHands *hands);
