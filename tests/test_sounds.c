/* From a project's sound files to the samples that the game plays. */
#include "tests/support.h"

#include "editor/project/build.h"
#include "shared/pack/content.h"

#include <math.h>
#include <sndfile.h>

/* Half a second of a tone at half of full scale, in the first channel only. */
static void write_tone(const char *path, int format, int rate, int channels, double pitch)
{
    test_write(path, "", 0);
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = rate, .channels = channels, .format = format});
    for (int i = 0; i < rate / 2; i++)
        sf_writef_double(file, (double[2]){0.5 * sin(2 * G_PI * pitch * i / rate)}, 1);
    sf_close(file);
}

static RmBuild *build(void)
{
    g_autoptr(RmGrid) grid = MAP("S.G");
    test_write_map("game/pic256/worldmap.gif", grid);
    return test_build("game", 0);
}

static void assert_tone(const RmBuild *built, RmSound sound, double pitch, double level)
{
    int count = 0;
    int16_t *samples = rm_content_read_sound(built->folder, sound, &count, &(RmError){0});
    g_assert_cmpint(count, ==, 16000);
    double sine = 0, cosine = 0;
    for (int i = 0; i < count; i++) {
        sine += samples[i] * sin(2 * G_PI * pitch * i / 32000);
        cosine += samples[i] * cos(2 * G_PI * pitch * i / 32000);
    }
    g_assert_cmpfloat_with_epsilon(hypot(sine, cosine) * 2 / count / 32768, level, 0.03);
    free(samples);
}

static void a_source_comes_before_a_converted_file_and_is_made_mono(void)
{
    write_tone("game/RawSnd/Launch.WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_24, 44100, 2, 440);
    write_tone("game/snd/launch.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 32000, 1, 1000);
    write_tone("game/snd/hit.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 32000, 1, 1000);
    write_tone("game/snd/hit2.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 48000, 2, 600);
    write_tone("game/snd/hit3.au", SF_FORMAT_AU | SF_FORMAT_ULAW, 8000, 1, 700);
    write_tone("game/RawSnd/hit4.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 96000, 1, 20000);
    g_autoptr(RmBuild) built = build();
    g_assert_cmpuint(built->warnings->len, ==, 0);
    assert_tone(built, RM_SOUND_LAUNCH, 440, 0.25);
    assert_tone(built, RM_SOUND_HIT_WALL, 1000, 0.5);
    assert_tone(built, RM_SOUND_HIT_BODY, 600, 0.25);
    assert_tone(built, RM_SOUND_HIT_LIGHT_THING, 700, 0.5);
    /* Too high for the new rate: it must not fold back to 12 kHz. */
    assert_tone(built, RM_SOUND_HIT_HEAVY_THING, 12000, 0);
}

static void a_broken_sound_is_named_and_the_starters_is_taken(void)
{
    test_write_text("game/rawsnd/launch.wav", "rubbish");
    test_write_text("game/snd/hit.ogg", "");
    g_autoptr(RmBuild) built = build();
    g_assert_cmpuint(built->warnings->len, ==, 2);
    ASSERT_CONTAINS((char *)built->warnings->pdata[0], "launch.wav: this is not a sound");
    g_autofree char *path = g_build_filename(built->folder, "snd", "launch.ogg", NULL);
    g_autoptr(GBytes) taken = rm_file_read(path, NULL);
    g_autoptr(GBytes) starters = rm_file_read(SOURCE_ROOT "/editor/starter/snd/launch.ogg", NULL);
    g_assert_true(g_bytes_equal(taken, starters));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(a_source_comes_before_a_converted_file_and_is_made_mono);
    TEST(a_broken_sound_is_named_and_the_starters_is_taken);
    return g_test_run();
}
