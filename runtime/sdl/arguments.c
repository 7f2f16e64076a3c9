#include "runtime/sdl/arguments.h"

#include "runtime/sdl/report.h"
#include "shared/host/placement.h"

#include <getopt.h>
#include <stdlib.h>

void rm_arguments_print_help(void)
{
    puts(_("Usage: raymason-play [OPTION…] [GAME]\n"
           "Plays the built game in the folder GAME, by default the one beside the program.\n"
           "\n"
           "  --size WxH         The size of the window\n"
           "  --fullscreen       Fill the screen\n"
           "  --playtest         Open every level, and leave saved progress alone\n"
           "\n"
           "These begin a playtest without the title screen:\n"
           "  --level N          In this level, counting from 1\n"
           "  --at X,Y           In this cell\n"
           "  --angle DEGREES    Facing this way: 0 is up, 90 is right\n"
           "\n"
           "W, A, S and D walk, the mouse turns and fires, Shift runs, and Tab shows the map.\n"
           "Escape opens the menu, and F11 switches full screen."));
}

static bool parse_level(const char *text, int *level, RmError *error)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *level = (int)number;
    return (*end == '\0' && number >= 1 && number <= INT16_MAX) ||
           rm_error_set(error, "--level", N_("give a level’s number, counting from 1"));
}

bool rm_arguments_parse(int argc, char **argv, RmArguments *arguments, RmError *error)
{
    static const struct option known[] = {
        {"level", required_argument, NULL, 'l'}, {"at", required_argument, NULL, 'p'},
        {"angle", required_argument, NULL, 'a'}, {"size", required_argument, NULL, 's'},
        {"playtest", no_argument, NULL, 't'},    {"fullscreen", no_argument, NULL, 'f'},
        {"help", no_argument, NULL, 'h'},        {0},
    };
    *arguments = (RmArguments){.width = 1280, .height = 720};
    bool ok = true;
    for (int option = 0; ok && (option = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (option == 'l')
            ok = parse_level(optarg, &arguments->level, error);
        else if (option == 'p')
            arguments->at = optarg;
        else if (option == 'a')
            arguments->angle = optarg;
        else if (option == 's')
            ok = rm_parse_frame_size(optarg, &arguments->width, &arguments->height, error);
        else if (option == 't')
            arguments->playtest = true;
        else if (option == 'f')
            arguments->full_screen = true;
        else if (option == 'h')
            arguments->help = true;
        else
            ok = rm_error_set(error, argv[optind - 1],
                              N_("unknown option or missing value; see --help"));
    }
    if (arguments->at || arguments->angle)
        arguments->level = rm_max(arguments->level, 1);
    arguments->playtest |= arguments->level > 0;
    if (ok && optind < argc)
        arguments->folder = argv[optind++];
    return ok && (optind == argc || rm_error_set(error, argv[optind], N_("give only one game")));
}
