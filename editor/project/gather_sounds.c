#include "editor/project/gather.h"

#include "editor/formats/files.h"
#include "editor/formats/sound.h"
#include "editor/project/cache.h"
#include "editor/project/installation.h"
#include "shared/pack/pack.h"

/* In order of preference, where a slot has several files. */
static const char *const source_extensions[] = {".wav", ".flac", ".aiff", ".aif",
                                                ".ogg", ".au",   ".mp3",  NULL};
static const char *const converted_extensions[] = {".ogg", ".au", NULL};

typedef struct {
    RmGatheredSounds *sounds;
    RmFolderIndex *sources, *converted;
    GError *problems[RM_SOUND_END];
} Gathering;

/* From the last slot back, so that the long music does not come when one core is left. */
static void fill(void *data, int index)
{
    Gathering *gathering = data;
    RmSound sound = RM_SOUND_END - 1 - index;
    const char *name = rm_sound_names[sound];
    GBytes **ogg = &gathering->sounds->oggs[sound];
    const char *path = rm_folder_index_find(gathering->sources, name, source_extensions);
    if (!path)
        path = rm_folder_index_find(gathering->converted, name, converted_extensions);
    if (*ogg || !path)
        return;
    g_autofree char *key = rm_cache_key_of_file("sound", path);
    *ogg = rm_cache_get(key);
    if (*ogg)
        return;
    *ogg = rm_sound_convert(path, &gathering->problems[sound]);
    if (*ogg)
        rm_cache_put(key, *ogg);
}

static void fill_from(RmGatheredSounds *sounds, const char *folder, RmWorkers *workers,
                      GPtrArray *warnings)
{
    g_autoptr(RmFolderIndex) sources = rm_folder_index_new(folder, RM_SOUND_SOURCES);
    g_autoptr(RmFolderIndex) converted = rm_folder_index_new(folder, RM_PACK_SOUNDS);
    Gathering gathering = {sounds, sources, converted};
    rm_workers_run(workers, fill, &gathering, RM_SOUND_END - RM_SOUND_FIRST);
    rm_warn_of(warnings, gathering.problems, RM_SOUND_END);
}

void rm_gather_sounds(RmGatheredSounds *sounds, const char *folder, RmWorkers *workers,
                      GPtrArray *warnings)
{
    *sounds = (RmGatheredSounds){0};
    if (folder)
        fill_from(sounds, folder, workers, warnings);
    fill_from(sounds, rm_installed_starter(), workers, warnings);
}

void rm_gathered_sounds_clear(RmGatheredSounds *sounds)
{
    for (int sound = 0; sound < RM_SOUND_END; sound++)
        g_clear_pointer(&sounds->oggs[sound], g_bytes_unref);
}
