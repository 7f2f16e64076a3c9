/* raymason: everything that needs no window. */
#include "editor/cli/command.h"
#include "editor/project/installation.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

enum {
    EXIT_NO = 1,
    EXIT_CANNOT = 2,
};

static const struct {
    const char *name, *operands, *summary;
    gboolean (*run)(RmInvocation *call, GError **error);
} commands[] = {
    {"new", N_("DIR"), N_("Make a project from the starter game"), rm_command_new},
    {"info", N_("PATH"), N_("Say what a level holds"), rm_command_info},
    {"check", N_("PATH"), N_("Say what would go wrong in a level"), rm_command_check},
    {"map convert", N_("IN OUT"), N_("Rewrite a map as GIF or PNG, by the ending of OUT"),
     rm_command_map_convert},
    {"render", N_("PATH -o OUT.png"), N_("Draw one frame of the game"), rm_command_render},
    {"play", N_("PATH"), N_("Build what has changed and play it"), rm_command_play},
    {"bench", N_("PATH"), N_("Time the frames of a walk from the start to the goal"),
     rm_command_bench},
    {"rules", N_("PATH"), N_("List the figures that a game plays by, as game.ini gives them"),
     rm_command_rules},
    {"codes", "", N_("List the map’s colour codes, as a Markdown table"), rm_command_codes},
};

static void print_help(void)
{
    printf("%s\n\n", _("Usage: raymason COMMAND [OPTION…]"));
    for (int i = 0; i < RM_LENGTH(commands); i++) {
        g_autofree char *usage = g_strconcat(
            commands[i].name, " ", *commands[i].operands ? _(commands[i].operands) : "", NULL);
        printf("  %-24s %s\n", usage, _(commands[i].summary));
    }
    printf("\n%s\n", _("PATH is a project folder or a map image. Every command has --help."));
}

/* How many arguments spell the name; 0 if they do not. */
static int words_matching(const char *name, char **arguments)
{
    g_auto(GStrv) words = g_strsplit(name, " ", -1);
    int count = 0;
    for (; words[count]; count++)
        if (g_strcmp0(words[count], arguments[count]) != 0)
            return 0;
    return count;
}

static gboolean dispatch(int argc, char **argv, gboolean *answer_is_no, GError **error)
{
    const char *nearest = NULL;
    for (int i = 0; i < RM_LENGTH(commands); i++) {
        int words = words_matching(commands[i].name, argv + 1);
        if (words == 0) {
            if (argc > 1 && g_str_has_prefix(commands[i].name, argv[1]))
                nearest = commands[i].name;
            continue;
        }
        RmInvocation call = {commands[i].name, *commands[i].operands ? _(commands[i].operands) : "",
                             _(commands[i].summary), argc - words, argv + words};
        gboolean done = commands[i].run(&call, error);
        *answer_is_no = call.answer_is_no;
        return done;
    }
    const char *const *arguments = (const char *const *)argv + 1;
    if (g_strv_contains(arguments, "--help") || g_strv_contains(arguments, "-h"))
        print_help();
    else if (g_strv_contains(arguments, "--version"))
        puts("Raymason " RM_VERSION);
    else if (argc < 2)
        return rm_fail(error, _("give a command; raymason --help lists them"));
    else if (nearest)
        return rm_fail(error, _("“%s” is not a command; did you mean “%s”?"), argv[1], nearest);
    else
        return rm_fail(error, _("“%s” is not a command; raymason --help lists them"), argv[1]);
    return TRUE;
}

int main(int argc, char **argv)
{
    rm_setup_translations();
    setlocale(LC_NUMERIC, "C"); /* options are spelt the same everywhere */
    rm_installation_locate(argv[0]);
    g_autoptr(GError) error = NULL;
    gboolean answer_is_no = FALSE;
    if (dispatch(argc, argv, &answer_is_no, &error) &&
        (fflush(stdout) == 0 || rm_fail_from_errno(&error, _("standard output"), errno)))
        return answer_is_no ? EXIT_NO : EXIT_SUCCESS;
    rm_print_problem(error->message);
    return EXIT_CANNOT;
}
