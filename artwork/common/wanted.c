#include "wanted.h"

#include <glib.h>
#include <stdlib.h>

const char *wanted_folder(int argc, char **argv)
{
    if (argc < 2 || !g_file_test(argv[1], G_FILE_TEST_IS_DIR)) {
        g_printerr("Usage: %s FOLDER [PREFIX...]\n", argv[0]);
        exit(EXIT_FAILURE);
    }
    return argv[1];
}

bool wanted(int argc, char **argv, const char *name)
{
    for (int index = 2; index < argc; index++)
        if (g_str_has_prefix(name, argv[index]))
            return true;
    return argc <= 2;
}
