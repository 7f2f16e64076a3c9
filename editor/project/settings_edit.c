/* Changing settings, by changing their text and reading it again. */
#include "editor/project/settings.h"

#include "editor/formats/ini.h"

gboolean rm_settings_equal(const RmSettings *a, const RmSettings *b)
{
    return a == b || g_bytes_equal(a->text, b->text);
}

RmSettings *rm_settings_with(const RmSettings *settings, const char *section, const char *key,
                             const char *value, GError **error)
{
    g_autoptr(GBytes) before =
        value && g_bytes_get_size(settings->text) == 0
            ? rm_ini_with(settings->text, "game", "format", G_STRINGIFY(RM_SETTINGS_FORMAT), NULL)
            : g_bytes_ref(settings->text);
    g_autoptr(GBytes) after = rm_ini_with(before, section, key, value, NULL);
    g_autoptr(GError) fault = NULL;
    RmSettings *changed = rm_settings_parse(after, RM_SETTINGS_FILE, &fault);
    const char *cause = fault ? g_strrstr(fault->message, ": ") : NULL;
    if (fault)
        rm_fail(error, "%s", cause ? cause + 2 : fault->message);
    return changed;
}

int rm_level_section_number(const char *section, const char **rest)
{
    char *end = NULL;
    gint64 number = g_str_has_prefix(section, "level ")
                        ? g_ascii_strtoll(section + strlen("level "), &end, 10)
                        : 0;
    *rest = end;
    return number >= 1 && number <= RM_LEVELS_MAX ? (int)number : 0;
}

static char *renumber(const char *section, const void *data)
{
    const int *numbers = data;
    const char *rest = NULL;
    int number = rm_level_section_number(section, &rest);
    if (number == 0)
        return g_strdup(section);
    return numbers[number] ? g_strdup_printf("level %d%s", numbers[number], rest) : NULL;
}

GBytes *rm_settings_renumber_levels(const RmSettings *settings,
                                    const int numbers[RM_LEVELS_MAX + 1])
{
    return rm_ini_rename_sections(settings->text, renumber, numbers);
}

char *rm_level_section(const RmLevelSettings *level, int area)
{
    return area == RM_NO_AREA ? g_strdup_printf("level %d", level->number)
                              : g_strdup_printf("level %d area %d", level->number, area);
}

char *rm_area_name(const RmLevelSettings *level, int area)
{
    const char *name = level ? level->areas[area].name : NULL;
    return name ? g_strdup(name) : g_strdup_printf(_("Area %d"), area);
}
