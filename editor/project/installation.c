#include "editor/project/installation.h"

#include "editor/formats/files.h"

static char *runtime, *starter;

void rm_installation_locate(const char *program)
{
    g_autofree char *found = g_find_program_in_path(program);
    g_autofree char *real = rm_path_follow_links(found ? found : program);
    g_autofree char *relative = g_path_get_dirname(real);
    g_autofree char *folder = g_canonicalize_filename(relative, NULL);
    runtime = g_build_filename(folder, "raymason-play", NULL);
    g_autofree char *in_build_tree = g_build_filename(folder, "starter", NULL);
    starter = g_file_test(in_build_tree, G_FILE_TEST_IS_SYMLINK)
                  ? rm_path_follow_links(in_build_tree)
                  : g_canonicalize_filename(RM_STARTER_FROM_PROGRAMS, folder);
}

const char *rm_installed_runtime(void)
{
    return runtime;
}

const char *rm_installed_starter(void)
{
    return starter;
}
