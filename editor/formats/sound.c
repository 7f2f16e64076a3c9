#include "editor/formats/sound.h"

#include "editor/formats/files.h"

#include <math.h>
#include <samplerate.h>
#include <sndfile.h>

enum {
    /* libsndfile crashes on a long write of Vorbis. */
    CHUNK = 4096,
};

#define VORBIS (SF_FORMAT_OGG | SF_FORMAT_VORBIS)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)

typedef struct {
    GByteArray *bytes;
    sf_count_t position;
} Memory;

static sf_count_t memory_length(void *memory)
{
    return ((Memory *)memory)->bytes->len;
}

static sf_count_t memory_tell(void *memory)
{
    return ((Memory *)memory)->position;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *data)
{
    Memory *memory = data;
    offset += whence == SEEK_CUR ? memory->position : whence == SEEK_END ? memory->bytes->len : 0;
    return memory->position = CLAMP(offset, 0, memory->bytes->len);
}

static sf_count_t memory_read(void *to, sf_count_t count, void *data)
{
    Memory *memory = data;
    count = MIN(count, memory->bytes->len - memory->position);
    if (count > 0)
        memcpy(to, memory->bytes->data + memory->position, (size_t)count);
    memory->position += count;
    return count;
}

/* Ogg is written from start to end. */
static sf_count_t memory_append(const void *from, sf_count_t count, void *data)
{
    Memory *memory = data;
    memory->position = g_byte_array_append(memory->bytes, from, (guint)count)->len;
    return count;
}

static SNDFILE *memory_open(Memory *memory, int mode, SF_INFO *info, GError **error)
{
    /* libsndfile keeps the reason for a failed open in a global. */
    static GMutex opening;
    g_mutex_lock(&opening);
    SF_VIRTUAL_IO io = {memory_length, memory_seek, memory_read, memory_append, memory_tell};
    SNDFILE *file = sf_open_virtual(&io, mode, info, memory);
    if (!file)
        rm_fail(error, _("this is not a sound that can be read (%s)"), sf_strerror(NULL));
    g_mutex_unlock(&opening);
    return file;
}

static GArray *read_mixed_down(SNDFILE *file, const SF_INFO *info, GError **error)
{
    sf_count_t longest = (sf_count_t)RM_SOUND_MAX_SECONDS * info->samplerate;
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(float));
    g_autofree float *chunk = g_new(float, (gsize)CHUNK * info->channels);
    gboolean too_long = info->frames > longest && info->frames != SF_COUNT_MAX;
    for (sf_count_t count = 0; !too_long && (count = sf_readf_float(file, chunk, CHUNK)) > 0;) {
        for (int i = 0; i < count; i++) {
            float sum = 0;
            for (int channel = 0; channel < info->channels; channel++)
                sum += chunk[i * info->channels + channel];
            chunk[i] = isfinite(sum) ? sum / (float)info->channels : 0;
        }
        too_long = g_array_append_vals(samples, chunk, (guint)count)->len > longest;
    }
    if (too_long)
        rm_fail(error, _("the sound is over the limit of %d minutes"), RM_SOUND_MAX_SECONDS / 60);
    else if (sf_error(file) != SF_ERR_NO_ERROR)
        rm_fail(error, _("the sound is damaged (%s)"), sf_strerror(file));
    else if (samples->len == 0)
        rm_fail(error, _("the sound has no samples"));
    else
        return g_steal_pointer(&samples);
    return NULL;
}

static GArray *resample(GArray *samples, int rate, GError **error)
{
    if (rate == RM_SOUND_RATE)
        return g_array_ref(samples);
    double ratio = (double)RM_SOUND_RATE / rate;
    if (!src_is_valid_ratio(ratio)) {
        rm_fail(error, _("a rate of %d Hz cannot be converted"), rate);
        return NULL;
    }
    GArray *result = g_array_new(FALSE, TRUE, sizeof(float));
    g_array_set_size(result, (guint)MAX(samples->len * ratio, 1));
    SRC_DATA job = {(float *)samples->data, (float *)result->data, samples->len, result->len,
                    .src_ratio = ratio};
    src_simple(&job, SRC_SINC_FASTEST, 1);
    return result;
}

static GBytes *encode(const GArray *samples, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    Memory memory = {bytes};
    SF_INFO info = {.samplerate = RM_SOUND_RATE, .channels = 1, .format = VORBIS};
    SNDFILE *file = memory_open(&memory, SFM_WRITE, &info, error);
    if (!file)
        return NULL;
    double quality = 0;
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (guint done = 0; done < samples->len; done += CHUNK)
        sf_write_float(file, (const float *)samples->data + done, MIN(CHUNK, samples->len - done));
    sf_close(file);
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

static GBytes *convert(GByteArray *bytes, GError **error)
{
    Memory memory = {bytes};
    SF_INFO info = {0};
    g_autoptr(SNDFILE) file = memory_open(&memory, SFM_READ, &info, error);
    if (!file)
        return NULL;
    if (info.format == VORBIS && info.channels == 1 && info.samplerate == RM_SOUND_RATE &&
        info.frames <= (sf_count_t)RM_SOUND_MAX_SECONDS * RM_SOUND_RATE)
        return g_bytes_new(bytes->data, bytes->len);
    g_autoptr(GArray) samples = read_mixed_down(file, &info, error);
    g_autoptr(GArray) resampled = samples ? resample(samples, info.samplerate, error) : NULL;
    return resampled ? encode(resampled, error) : NULL;
}

GBytes *rm_sound_convert(const char *path, GError **error)
{
    GBytes *contents = rm_file_read(path, error);
    if (!contents)
        return NULL;
    g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(contents);
    GBytes *converted = convert(bytes, error);
    if (!converted)
        rm_blame(error, path);
    return converted;
}
