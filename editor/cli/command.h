/* What the commands share. Each lives in a file of its own, and has a row in main.c. */
#pragma once

#include "editor/project/build.h"

#include <json-glib/json-glib.h>

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    int argc;
    char **argv;           /* argv[0] is the last word of the name */
    gboolean answer_is_no; /* a command sets it, for exit status 1 */
} RmInvocation;

gboolean rm_command_bench(RmInvocation *call, GError **error);
gboolean rm_command_check(RmInvocation *call, GError **error);
gboolean rm_command_codes(RmInvocation *call, GError **error);
gboolean rm_command_info(RmInvocation *call, GError **error);
gboolean rm_command_map_convert(RmInvocation *call, GError **error);
gboolean rm_command_new(RmInvocation *call, GError **error);
gboolean rm_command_play(RmInvocation *call, GError **error);
gboolean rm_command_render(RmInvocation *call, GError **error);
gboolean rm_command_rules(RmInvocation *call, GError **error);

/* Returns exactly `count` operands. Exits by itself after --help. */
GStrv rm_parse_arguments(RmInvocation *call, const GOptionEntry *options, guint count,
                         GError **error);

/* The level that a command's PATH and --level name. */
typedef struct {
    RmDraftScope scope; /* set it first, to read every level */
    RmProject *project;
    RmDraft *draft;
    const RmGrid *grid;
    char *map_path;
} RmSubject;

/* Parses the options, with --level added, and reads the map. */
gboolean rm_subject_open(RmSubject *subject, RmInvocation *call, const GOptionEntry *options,
                         GError **error);
void rm_subject_clear(RmSubject *subject);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RmSubject, rm_subject_clear)

#define RM_OPTION_THREADS(count)                                                                   \
    {                                                                                              \
        "threads", 0, 0, G_OPTION_ARG_INT, count,                                                  \
            N_("How many threads draw (as many as the game would use)"), "N"                       \
    }
#define RM_OPTION_JSON(flag)                                                                       \
    {                                                                                              \
        "json", 0, 0, G_OPTION_ARG_NONE, flag, N_("Print JSON instead of text"), NULL              \
    }
#define RM_OPTION_TEXT(name, text, help, placeholder)                                              \
    {                                                                                              \
        name, 0, 0, G_OPTION_ARG_STRING, text, help, placeholder                                   \
    }
#define RM_OPTIONS_PLACEMENT(at, angle)                                                            \
    RM_OPTION_TEXT("at", at, N_("The cell to stand in, instead of the start"), "X,Y"),             \
        RM_OPTION_TEXT("angle", angle, N_("The way to face: 0 is up, 90 is right"), N_("DEGREES"))

/* One line on standard error, whatever the message holds. */
void rm_print_problem(const char *message);
void rm_print_warnings(const GPtrArray *warnings);
/* Takes the object. */
void rm_print_json(JsonObject *object);
