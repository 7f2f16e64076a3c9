#include "runtime/sdl/events.h"

enum {
    /* Apart, so that a trembling finger does not press a trigger again and again. */
    TRIGGER_DOWN = 12000,
    TRIGGER_UP = 8000,
};

_Static_assert((int)SDL_SCANCODE_RSHIFT == (int)RM_KEY_RIGHT_SHIFT, "scancodes are USB's numbers");
_Static_assert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT == RM_PAD_RIGHT - RM_PAD_A,
               "the order is the same");

void rm_events_start_gamepads(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

const char *rm_events_name_key(void *unused, RmControl key)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return rm_can_spell(printed) ? printed : SDL_GetScancodeName((SDL_Scancode)key);
}

static void handle_key(RmShell *shell, const SDL_KeyboardEvent *event)
{
    bool down = event->state == SDL_PRESSED;
    /* Many people put Escape on another key. */
    int key = event->keysym.sym == SDLK_ESCAPE ? RM_KEY_ESCAPE : (int)event->keysym.scancode;
    bool with_alt = down && event->keysym.mod & KMOD_LALT;
    if (event->repeat || key >= RM_MOUSE_LEFT || (with_alt && key == RM_KEY_TAB))
        return;
    if (with_alt && key == RM_KEY_RETURN)
        rm_shell_set_option(shell, RM_OPTION_FULL_SCREEN,
                            !shell->options.values[RM_OPTION_FULL_SCREEN]);
    else
        rm_shell_press(shell, key, down);
}

/* The frame may have more pixels than the window has points. */
static void point_at(RmShell *shell, uint32_t window, int x, int y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    rm_shell_point(shell, (RmPoint){x * shell->pen.pixels.x / rm_max(width, 1),
                                    y * shell->pen.pixels.y / rm_max(height, 1)});
}

static void handle_trigger(RmShell *shell, RmControl trigger, int value)
{
    if (value > TRIGGER_DOWN || value < TRIGGER_UP)
        rm_shell_press(shell, trigger, value > TRIGGER_DOWN);
}

static void handle_axis(RmShell *shell, const SDL_ControllerAxisEvent *event)
{
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX)
        rm_shell_push_stick(shell, RM_STICK_STRAFE, event->value);
    else if (event->axis == SDL_CONTROLLER_AXIS_LEFTY)
        rm_shell_push_stick(shell, RM_STICK_BACKWARD, event->value);
    else if (event->axis == SDL_CONTROLLER_AXIS_RIGHTX)
        rm_shell_push_stick(shell, RM_STICK_TURN, event->value);
    else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        handle_trigger(shell, RM_PAD_LEFT_TRIGGER, event->value);
    else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        handle_trigger(shell, RM_PAD_RIGHT_TRIGGER, event->value);
}

void rm_events_handle(RmShell *shell, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(shell, &event->key);
        break;
    case SDL_MOUSEMOTION:
        rm_shell_look(shell, event->motion.xrel);
        point_at(shell, event->motion.windowID, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(shell, event->button.windowID, event->button.x, event->button.y);
        if (event->button.button <= SDL_BUTTON_X2)
            rm_shell_press(shell, RM_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                           event->button.state == SDL_PRESSED);
        break;
    case SDL_MOUSEWHEEL:
        rm_shell_scroll(shell, -event->wheel.y);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        rm_shell_interrupt(shell);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            rm_shell_press(shell, RM_PAD_A + event->cbutton.button,
                           event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(shell, &event->caxis);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            rm_shell_interrupt(shell);
        break;
    default:
        break;
    }
}
