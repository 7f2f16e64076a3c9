#include "runtime/sdl/display.h"

static bool fail(RmError *error)
{
    return rm_error_set(error, "SDL", SDL_GetError());
}

/* With no screen, SDL picks a driver that shows nothing, and the game could never be quit. */
static bool fell_back_to_no_screen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

bool rm_display_open(RmDisplay *display, const char *title, int width, int height, RmError *error)
{
    *display = (RmDisplay){0};
    /* Turning the compositor off would make the whole desktop flicker at every playtest. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return fail(error);
    if (fell_back_to_no_screen())
        return rm_error_set(error, "", N_("there is no display to open a window on"));
    display->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                       height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!display->window)
        return fail(error);
    display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_StopTextInput();
    return display->renderer || fail(error);
}

void rm_display_close(RmDisplay *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    rm_frame_clear(&display->frame);
    SDL_Quit();
}

void rm_display_set_icon(RmDisplay *display, const RmBitmap *icon)
{
    SDL_Surface *surface =
        icon ? SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height, 32,
                                                  icon->width * 4, SDL_PIXELFORMAT_ARGB8888)
             : NULL;
    if (surface)
        SDL_SetWindowIcon(display->window, surface);
    SDL_FreeSurface(surface);
}

void rm_display_set_full_screen(RmDisplay *display, bool full_screen)
{
    if (full_screen != display->full_screen)
        SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    display->full_screen = full_screen;
}

void rm_display_capture_mouse(RmDisplay *display, bool capture)
{
    if (capture != display->has_mouse)
        SDL_SetRelativeMouseMode(capture);
    display->has_mouse = capture;
}

bool rm_display_fit_frame(RmDisplay *display, RmError *error)
{
    int width = 0, height = 0;
    if (SDL_GetRendererOutputSize(display->renderer, &width, &height) != 0)
        return fail(error);
    width = rm_clamp(width, 1, RM_FRAME_MAX_SIZE);
    height = rm_clamp(height, 1, RM_FRAME_MAX_SIZE);
    if (width == display->frame.width && height == display->frame.height)
        return true;
    rm_frame_resize(&display->frame, width, height);
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_XRGB8888,
                                         SDL_TEXTUREACCESS_STREAMING, width, height);
    return display->texture || fail(error);
}

void rm_display_present(RmDisplay *display)
{
    SDL_UpdateTexture(display->texture, NULL, display->frame.pixels,
                      display->frame.stride * (int)sizeof(uint32_t));
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}

int rm_display_rate(const RmDisplay *display)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}
