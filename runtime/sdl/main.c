/* raymason-play: plays a built game. */
#include "runtime/sdl/arguments.h"
#include "runtime/sdl/events.h"
#include "runtime/sdl/loop.h"
#include "runtime/sdl/report.h"
#include "runtime/sdl/storage.h"
#include "shared/host/placement.h"
#include "shared/host/thread_pool.h"
#include "shared/pack/content.h"

#include <locale.h>

enum {
    EXIT_CANNOT = 2
};

typedef struct {
    RmArguments arguments;
    RmWorkers *workers;
    RmContent content;
    RmError error; /* has no cause while all is well */
} Run;

static RmLevel *load_level(void *data, int level)
{
    Run *run = data;
    return rm_content_read_level(run->arguments.folder, level, &run->error);
}

/* A designer's options follow them from one project to the next. */
static const char *storage_name(const Run *run)
{
    return run->arguments.playtest ? "playtests" : run->content.campaign.id;
}

static void fetch(void *run, RmRecordKind kind, RmRecord *record)
{
    rm_storage_fetch(storage_name(run), kind, record);
}

static void store(void *run, RmRecordKind kind, const RmRecord *record)
{
    rm_storage_store(storage_name(run), kind, record);
}

static void tell_of_goal(void *run, const RmGame *game)
{
    printf(_("Reached the goal in %.1f seconds. Kills: %d. Deaths: %d.\n"),
           rm_game_tenths(game) / 10.0, game->kills, game->deaths);
    fflush(stdout);
}

static bool enter_level(Run *run, RmShell *shell)
{
    const RmArguments *arguments = &run->arguments;
    if (arguments->level > run->content.campaign.level_count)
        return rm_error_set(&run->error, "--level", N_("the game does not have so many levels"));
    RmLevel *level = load_level(run, arguments->level - 1);
    RmSpawn entry;
    if (!level ||
        !rm_parse_placement(level, arguments->at, arguments->angle, &entry, &run->error)) {
        rm_level_free(level);
        return false;
    }
    rm_shell_enter(shell, arguments->level - 1, level, entry);
    return true;
}

static void play(Run *run)
{
    const RmArguments *arguments = &run->arguments;
    const RmContent *content = &run->content;
    RmSpeaker speaker;
    rm_speaker_init(&speaker, arguments->folder);
    RmShell *shell = rm_shell_new((RmShellSetup){
        &content->campaign,
        content->art,
        content->lettering,
        speaker.mixer,
        {run, load_level, fetch, store, rm_events_name_key, tell_of_goal},
        .playtest = arguments->playtest,
        .full_screen = arguments->full_screen,
    });
    RmDisplay display = {0};
    if ((arguments->level == 0 || enter_level(run, shell)) &&
        rm_display_open(&display, content->campaign.window_title, arguments->width,
                        arguments->height, &run->error)) {
        rm_display_set_icon(&display, content->art->bitmaps[RM_SLOT_ICON]);
        rm_play(shell, &display, &speaker, run->workers, &run->error);
    }
    rm_shell_free(shell);
    rm_speaker_close(&speaker);
    /* The cause may be SDL's own text, which goes when SDL does. */
    if (run->error.cause)
        rm_report(&run->error);
    rm_display_close(&display);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); /* options are spelt the same everywhere */
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    textdomain(GETTEXT_PACKAGE);

    Run run = {0};
    if (!rm_arguments_parse(argc, argv, &run.arguments, &run.error)) {
        rm_report(&run.error);
        return EXIT_CANNOT;
    }
    if (run.arguments.help) {
        rm_arguments_print_help();
        return EXIT_SUCCESS;
    }

    char *own_folder = SDL_GetBasePath();
    if (!run.arguments.folder)
        run.arguments.folder = own_folder ? own_folder : ".";
    run.workers = rm_thread_pool_new(rm_threads_for_drawing(SDL_GetCPUCount()));
    if (rm_content_load(&run.content, run.arguments.folder, run.workers, &run.error))
        play(&run);
    else
        rm_report(&run.error);
    rm_content_clear(&run.content);
    rm_thread_pool_free(run.workers);
    SDL_free(own_folder);
    return run.error.cause ? EXIT_CANNOT : EXIT_SUCCESS;
}
