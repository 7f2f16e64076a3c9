/* raymason-play: plays a built game. */
#include "runtime/sdl/loop.h"
#include "shared/host/placement.h"
#include "shared/host/thread_pool.h"
#include "shared/pack/pack.h"

#include <getopt.h>
#include <libintl.h>
#include <locale.h>
#include <stdio.h>

#define _(String) gettext(String)

enum {
    EXIT_CANNOT = 2
};

typedef struct {
    const char *folder, *title, *at, *angle;
    int level, width, height;
    bool full_screen, help;
} Options;

static void print_help(void)
{
    puts(_("Usage: raymason-play [OPTION…] [GAME]\n"
           "Plays the built game in the folder GAME, by default the one beside the program.\n"
           "\n"
           "  --level N          The level to play, counting from 1\n"
           "  --at X,Y           Begin in this cell\n"
           "  --angle DEGREES    Begin facing this way: 0 is up, 90 is right\n"
           "  --size WxH         The size of the window\n"
           "  --fullscreen       Fill the screen\n"
           "  --title TEXT       The title of the window\n"
           "\n"
           "W, A, S and D walk, the mouse and the arrow keys turn, and Shift runs.\n"
           "F11 switches full screen, Tab frees the mouse, and Escape quits."));
}

static bool parse_level(const char *text, int *level, RmError *error)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *level = (int)number;
    return (*end == '\0' && number >= 1 && number <= INT16_MAX) ||
           rm_error_set(error, "--level", N_("give a level’s number, counting from 1"));
}

static bool parse_options(int argc, char **argv, Options *options, RmError *error)
{
    static const struct option known[] = {
        {"level", required_argument, NULL, 'l'}, {"at", required_argument, NULL, 'p'},
        {"angle", required_argument, NULL, 'a'}, {"size", required_argument, NULL, 's'},
        {"title", required_argument, NULL, 't'}, {"fullscreen", no_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},        {0},
    };
    bool ok = true;
    for (int option = 0; ok && (option = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (option == 'l')
            ok = parse_level(optarg, &options->level, error);
        else if (option == 'p')
            options->at = optarg;
        else if (option == 'a')
            options->angle = optarg;
        else if (option == 's')
            ok = rm_parse_frame_size(optarg, &options->width, &options->height, error);
        else if (option == 't')
            options->title = optarg;
        else if (option == 'f')
            options->full_screen = true;
        else if (option == 'h')
            options->help = true;
        else
            ok = rm_error_set(error, argv[optind - 1],
                              N_("unknown option or missing value; see --help"));
    }
    if (ok && optind < argc)
        options->folder = argv[optind++];
    return ok && (optind == argc || rm_error_set(error, argv[optind], N_("give only one game")));
}

static int report(const RmError *error)
{
    fprintf(stderr, "raymason-play: %s%s%s\n", error->subject, *error->subject ? ": " : "",
            gettext(error->cause));
    return EXIT_CANNOT;
}

static int play(const Options *options, const RmContent *content, RmWorkers *workers)
{
    RmError error;
    RmSpawn spawn;
    if (!rm_parse_placement(content->level, options->at, options->angle, &spawn, &error))
        return report(&error);
    RmGame game;
    rm_game_start(&game, content->level, spawn);
    RmRenderer *renderer = rm_renderer_new(content->level, content->art);

    RmDisplay display;
    bool ok = rm_display_open(&display, options->title, options->width, options->height, &error);
    if (ok && options->full_screen)
        rm_display_toggle_full_screen(&display);
    ok = ok && rm_play(&game, renderer, &display, workers, &error);
    int status = ok ? EXIT_SUCCESS : report(&error);
    rm_display_close(&display);
    rm_renderer_free(renderer);
    if (game.finished)
        printf(_("Reached the goal in %.1f seconds\n"), (double)game.ticks / RM_TICKS_PER_SECOND);
    return status;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); /* options are spelt the same everywhere */
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    textdomain(GETTEXT_PACKAGE);

    Options options = {.title = "Raymason", .level = 1, .width = 1280, .height = 720};
    RmError error;
    if (!parse_options(argc, argv, &options, &error))
        return report(&error);
    if (options.help) {
        print_help();
        return EXIT_SUCCESS;
    }

    char *own_folder = SDL_GetBasePath();
    if (!options.folder)
        options.folder = own_folder ? own_folder : ".";
    RmWorkers *workers = rm_thread_pool_new(rm_threads_for_drawing(SDL_GetCPUCount()));
    RmContent content;
    int status = rm_content_load(&content, options.folder, options.level, workers, &error)
                     ? play(&options, &content, workers)
                     : report(&error);
    rm_content_clear(&content);
    rm_thread_pool_free(workers);
    SDL_free(own_folder);
    return status;
}
