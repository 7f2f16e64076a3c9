/* The runtime's use of SDL: a gamepad that SDL simulates, and sound that it writes to a file. */
#include "tests/shell_rig.h"

#include "runtime/sdl/events.h"
#include "runtime/sdl/speaker.h"
#include "tests/desktop.h"

static Rig *start(void)
{
    g_autoptr(RmGrid) grid = MAP("........", "........", "........", "........", "...S....");
    test_write_map("game/pic256/worldmap.gif", grid);
    return rig_new(FALSE);
}

static void pass_events(Rig *rig)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        rm_events_handle(rig->shell, &event);
}

static void press(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--) {
        SDL_JoystickSetVirtualButton(pad, button, (uint8_t)state);
        pass_events(rig);
    }
}

static void push(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, int16_t value)
{
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    pass_events(rig);
}

static void a_gamepad_is_plugged_in_plays_and_is_pulled_out(void)
{
    g_autoptr(Rig) rig = start();
    rm_events_start_gamepads();
    for (int time = 0; time < 2; time++) {
        rig_restart(rig, FALSE);
        int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        pass_events(rig);
        SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        g_assert_nonnull(pad);
        push(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
        push(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
        press(rig, pad, SDL_CONTROLLER_BUTTON_A);
        g_assert_cmpint(rig->shell->screen, ==, RM_SCREEN_OPTIONS);
        press(rig, pad, SDL_CONTROLLER_BUTTON_B);
        press(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
        press(rig, pad, SDL_CONTROLLER_BUTTON_A);

        const RmGame *game = rig->shell->game;
        push(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 5000); /* a worn stick at rest */
        push(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, -32768);
        rig_wait(rig, 25);
        g_assert_cmpfloat(CELLS(game->player.pose.at.x), ==, 3.5);
        g_assert_cmpfloat_with_epsilon(CELLS(game->player.pose.at.y), 3.5, 0.01);
        push(rig, pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
        push(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
        rig_wait(rig, 10);
        g_assert_cmpfloat_with_epsilon(game->player.pose.angle * 360.0 / 65536, 30, 0.1);
        g_assert_cmpint(game->rocket_count, ==, 1);

        SDL_JoystickDetachVirtual(index);
        pass_events(rig);
        g_assert_cmpint(rig->shell->screen, ==, RM_SCREEN_PAUSE);
    }
    SDL_Quit();
}

static int loudest_in(const char *path)
{
    g_autoptr(GBytes) bytes = rm_file_read(path, NULL);
    gsize size = 0;
    const int16_t *samples = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    int loudest = 0;
    for (gsize i = 0; i < size / 2; i++)
        loudest = MAX(loudest, abs(samples[i]));
    return loudest;
}

static void music_reaches_the_audio_device(void)
{
    g_autoptr(Rig) rig = start();
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    RmSpeaker speaker;
    rm_speaker_init(&speaker, rig->build->folder);
    rm_mixer_loop(speaker.mixer, RM_LOOP_MUSIC, RM_SOUND_MUSIC, NULL);
    rm_speaker_start(&speaker);
    WAIT_UNTIL(loudest_in("sdlaudio.raw") > 1000);
    rm_speaker_close(&speaker);
    SDL_Quit();
}

static void without_an_audio_device_nothing_fails(void)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none-such", SDL_HINT_OVERRIDE);
    RmSpeaker speaker;
    rm_speaker_init(&speaker, ".");
    rm_speaker_start(&speaker);
    g_assert_cmpuint(speaker.device, ==, 0);
    for (int i = 0; i < 1000; i++) {
        rm_mixer_play(speaker.mixer, RM_SOUND_LAUNCH, NULL);
        rm_mixer_loop(speaker.mixer, i % RM_LOOP_COUNT, RM_SOUND_MUSIC + i % 3, NULL);
    }
    rm_speaker_close(&speaker);
    SDL_Quit();
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_gamepad_is_plugged_in_plays_and_is_pulled_out);
    TEST(music_reaches_the_audio_device);
    TEST(without_an_audio_device_nothing_fails);
    return g_test_run();
}
