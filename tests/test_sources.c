/* Rules about the source tree that the compiler cannot enforce. */
#include "tests/support.h"

#define ENGINE "shared/(base|level|game|render|audio|shell)/"
#define PLAIN_LIBC "<(stdarg|stdbool|stddef|stdint|stdlib|stdio|string|math|stdatomic)\\.h>"
#define NO_TOOLKIT "<(?!gtk|gdk/|adwaita|SDL)|\"shared/"

/* What each folder may include, as a pattern. */
static const char *const layers[][2] = {
    {"shared/base/", PLAIN_LIBC "|\"shared/base/"},
    {"shared/level/", PLAIN_LIBC "|\"shared/(base|level)/"},
    {"shared/game/", PLAIN_LIBC "|\"shared/(base|level|game)/"},
    {"shared/render/", PLAIN_LIBC "|\"shared/(base|level|game|render)/"},
    {"shared/audio/", PLAIN_LIBC "|\"shared/(base|level|game|audio)/"},
    {"shared/shell/", PLAIN_LIBC "|\"" ENGINE},
    {"shared/pack/",
     PLAIN_LIBC "|<(errno|zip|turbojpeg|vorbis/vorbisfile)\\.h>|\"(" ENGINE "|shared/pack/)"},
    {"shared/host/", PLAIN_LIBC "|<pthread.h>|\"(" ENGINE "|shared/host/)"},
    {"runtime/", "<(?!gtk|gdk|glib|gio|adwaita)|\"(shared|runtime)/"},
    {"editor/formats/", NO_TOOLKIT "|\"editor/formats/"},
    {"editor/project/", NO_TOOLKIT "|\"editor/(formats|project)/"},
    {"editor/model/", NO_TOOLKIT "|\"editor/(formats|project|model)/"},
    {"editor/tools/", NO_TOOLKIT "|\"editor/(formats|project|model|tools)/"},
    {"editor/view/", NO_TOOLKIT "|\"editor/(formats|project|model|view)/"},
    {"editor/cli/", NO_TOOLKIT "|\"editor/(formats|project|model|cli)/"},
    {"editor/ui/", "<(?!SDL)|\"(shared/|editor/(?!cli))"},
};

static char *read_source(const char *name)
{
    g_autofree char *path = g_build_filename(SOURCE_ROOT, name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static int visit(const char *name, void (*check)(const char *name, const char *text))
{
    if (g_regex_match_simple("\\.(c|h|ui)$", name, 0, 0)) {
        g_autofree char *text = read_source(name);
        check(name, text);
        return 1;
    }
    g_autofree char *path = g_build_filename(SOURCE_ROOT, name, NULL);
    g_autoptr(GPtrArray) children = rm_folder_list(path);
    int count = 0;
    for (guint i = 0; i < children->len; i++) {
        g_autofree char *child = g_build_filename(name, children->pdata[i], NULL);
        count += visit(child, check);
    }
    return count;
}

static void check_all(void (*check)(const char *name, const char *text))
{
    g_assert_cmpint(visit("shared", check), >, 0);
    g_assert_cmpint(visit("runtime", check), >, 0);
    g_assert_cmpint(visit("editor", check), >, 0);
}

static void check_includes(const char *name, const char *text)
{
    for (int i = 0; i < RM_LENGTH(layers); i++) {
        if (!g_str_has_prefix(name, layers[i][0]))
            continue;
        g_autofree char *stray = g_strdup_printf("^#include (?!%s)", layers[i][1]);
        if (g_regex_match_simple(stray, text, G_REGEX_MULTILINE, 0))
            g_error("%s includes something that its folder may not use", name);
        return;
    }
    g_error("%s is in a folder that has no layer", name);
}

static void check_listed_for_translation(const char *name, const char *text)
{
    g_autofree char *listed = read_source("po/POTFILES");
    g_autofree char *line = g_strconcat(name, "\n", NULL);
    if (g_regex_match_simple("\\b(N?_|ngettext)\\(\\s*\"|translatable=\"yes\"", text, 0, 0))
        ASSERT_CONTAINS(listed, line);
    if (g_regex_match_simple("name=\"(label|title|[a-z-]*tooltip[a-z-]*)\">", text, 0, 0))
        g_error("%s has a string that is not marked as translatable", name);
}

static void folders_use_only_the_layers_below(void)
{
    check_all(check_includes);
}

static void all_marked_strings_reach_the_translators(void)
{
    check_all(check_listed_for_translation);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    TEST(folders_use_only_the_layers_below);
    TEST(all_marked_strings_reach_the_translators);
    return g_test_run();
}
