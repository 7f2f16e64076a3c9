#include "runtime/sdl/controls.h"

enum {
    ANGLE_PER_MOUSE_COUNT = 24, /* about an eighth of a degree */
};

void rm_controls_handle(RmControls *controls, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        /* Scancodes are positions, so the keys stay in place on any layout. */
        SDL_Scancode key = event->key.keysym.scancode;
        controls->held[key] = event->type == SDL_KEYDOWN;
        controls->tapped[key] |= controls->held[key];
    } else if (event->type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
        controls->mouse_x += event->motion.xrel;
    }
}

static bool is_down(const RmControls *controls, SDL_Scancode key)
{
    return controls->held[key] || controls->tapped[key];
}

static int8_t axis(bool positive, bool negative)
{
    return (int8_t)((positive - negative) * RM_AXIS_MAX);
}

RmInput rm_controls_read(RmControls *controls)
{
    bool running = is_down(controls, SDL_SCANCODE_LSHIFT) || is_down(controls, SDL_SCANCODE_RSHIFT);
    RmInput input = {
        .forward = axis(is_down(controls, SDL_SCANCODE_W) || is_down(controls, SDL_SCANCODE_UP),
                        is_down(controls, SDL_SCANCODE_S) || is_down(controls, SDL_SCANCODE_DOWN)),
        .strafe = axis(is_down(controls, SDL_SCANCODE_D), is_down(controls, SDL_SCANCODE_A)),
        .turn = axis(is_down(controls, SDL_SCANCODE_RIGHT), is_down(controls, SDL_SCANCODE_LEFT)),
        .buttons = running ? RM_BUTTON_RUN : 0,
        .look = (int16_t)(controls->mouse_x * ANGLE_PER_MOUSE_COUNT),
    };
    controls->mouse_x = 0;
    return input;
}

void rm_controls_forget_taps(RmControls *controls)
{
    SDL_zeroa(controls->tapped);
}
