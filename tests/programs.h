/* Runs the built programs as a user would, with the test's own home folder. */
#pragma once

#include "tests/support.h"

static const char CLI[] = BUILD_ROOT "/raymason";
static const char EDITOR[] = BUILD_ROOT "/raymason-editor";
static const char RUNTIME[] = BUILD_ROOT "/raymason-play";

#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int status; /* -1 if it crashed */
    char *out, *err;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* The program is killed if the test dies first. Its temporary files go in the folder "tmp". */
GSubprocess *program_start(GSubprocessFlags flags, const char *const *arguments);
Outcome program_run(const char *const *arguments);
/* Asserts success, and returns standard output. */
char *program_output(const char *const *arguments);
