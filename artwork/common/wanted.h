/* The command line that every generator has: PROGRAM FOLDER [PREFIX...] */
#pragma once

#include <stdbool.h>

/* The folder to write to. Exits with the usage if there is none. */
const char *wanted_folder(int argc, char **argv);
/* True if the name begins with one of the prefixes, or none were given. */
bool wanted(int argc, char **argv, const char *name);
