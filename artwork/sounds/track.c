#include "track.h"

#include "common/noise.h"
#include "filter.h"

#include <glib.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

/* libsndfile crashes when it is given a long Vorbis file in one write. */
#define WRITE_FRAMES 4096

Track *track_new(float seconds, bool loops, uint32_t seed)
{
    Track *track = g_malloc0(sizeof(Track) + frames(seconds) * sizeof(float));
    track->length = frames(seconds);
    track->loops = loops;
    track->random = seed;
    return track;
}

float track_random(Track *track, float low, float high)
{
    return mixf(low, high, random_next(&track->random));
}

static void amplify(Track *track, float gain)
{
    for (int frame = 0; frame < track->length; frame++)
        track->samples[frame] *= gain;
}

static float gain_of(float decibels)
{
    return powf(10, decibels / 20);
}

void track_set_peak(Track *track, float decibels)
{
    float peak = 0;
    for (int frame = 0; frame < track->length; frame++)
        peak = fmaxf(peak, fabsf(track->samples[frame]));
    amplify(track, gain_of(decibels) / peak);
}

void track_set_loudness(Track *track, float decibels)
{
    const float knee = 0.45F, headroom = 0.25F;
    double energy = 0;
    for (int frame = 0; frame < track->length; frame++)
        energy += track->samples[frame] * track->samples[frame];
    amplify(track, gain_of(decibels) / (float)sqrt(energy / track->length));
    for (int frame = 0; frame < track->length; frame++) {
        float *sample = &track->samples[frame], excess = fabsf(*sample) - knee;
        if (excess > 0)
            *sample = copysignf(knee + headroom * tanhf(excess / headroom), *sample);
    }
}

void track_saturate(Track *track, float drive)
{
    track_set_peak(track, 0);
    for (int frame = 0; frame < track->length; frame++)
        track->samples[frame] = tanhf(drive * track->samples[frame]);
}

void track_clean(Track *track)
{
    Filter rumble = filter_at(28, 0.7F);
    for (int frame = track_run_up(track); frame < track->length; frame++) {
        float sample = filter_run(&rumble, track_sample(track, frame)).high;
        if (!track->loops)
            sample *= smoothstep(1, 0.8F, (float)frame / (float)track->length);
        if (frame >= 0)
            track->samples[frame] = sample;
    }
}

void track_hide_seam(Track *track)
{
    const int reach = frames(0.02F), window = 24;
    int quietest = 0;
    float least = INFINITY;
    for (int start = -reach; start < reach / 2; start++) {
        float sum = 0;
        for (int frame = start - window; frame < start + window; frame++)
            sum += fabsf(track_sample(track, frame));
        if (sum < least) {
            least = sum;
            quietest = start;
        }
    }
    size_t size = track->length * sizeof(float);
    g_autofree float *before = g_memdup2(track->samples, size);
    memset(track->samples, 0, size);
    for (int frame = 0; frame < track->length; frame++)
        track_add(track, frame - quietest, before[frame]);
}

static void give_up(const char *path, SNDFILE *file)
{
    g_printerr("%s: %s\n", path, sf_strerror(file));
    exit(EXIT_FAILURE);
}

void track_save(const Track *track, const char *folder, const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/%s.ogg", folder, name);
    SF_INFO info = {.samplerate = RATE, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file)
        give_up(path, NULL);
    double quality = 0.4;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (int frame = 0; frame < track->length; frame += WRITE_FRAMES) {
        int count = MIN(WRITE_FRAMES, track->length - frame);
        if (sf_writef_float(file, &track->samples[frame], count) != count)
            give_up(path, file);
    }
    if (sf_close(file) != 0)
        give_up(path, NULL);
}
