#include "runtime/sdl/storage.h"

#include "runtime/sdl/report.h"
#include "shared/pack/pack.h"

#include <SDL.h>
#include <unistd.h>

static const char *const names[] = {
    [RM_RECORD_OPTIONS] = "options.txt",
    [RM_RECORD_PROGRESS] = "progress.txt",
};

/* Empty if the user has no such folder. */
static RmPackPath path_of(const char *game, const char *name)
{
    char *folder = SDL_GetPrefPath("raymason", game);
    RmPackPath path = folder ? rm_pack_path(folder, name) : (RmPackPath){""};
    SDL_free(folder);
    return path;
}

void rm_storage_fetch(const char *game, RmRecordKind kind, RmRecord *record)
{
    FILE *file = fopen(path_of(game, names[kind]).text, "r");
    if (!file)
        return;
    record->text[fread(record->text, 1, sizeof record->text - 1, file)] = '\0';
    fclose(file);
}

void rm_storage_store(const char *game, RmRecordKind kind, const RmRecord *record)
{
    char name[64];
    snprintf(name, sizeof name, "%s.%ld", names[kind], (long)getpid());
    RmPackPath draft = path_of(game, name);
    RmPackPath path = path_of(game, names[kind]);
    FILE *file = fopen(draft.text, "w");
    bool ok =
        file && fputs(record->text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    ok = file && fclose(file) == 0 && ok && rename(draft.text, path.text) == 0;
    if (ok)
        return;
    remove(draft.text);
    RmError error;
    rm_error_set(&error, *path.text ? path.text : names[kind], N_("the file cannot be saved"));
    rm_report(&error);
}
