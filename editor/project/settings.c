#include "editor/project/settings.h"

#include "editor/formats/files.h"
#include "editor/formats/ini.h"
#include "editor/project/values.h"

enum {
    LARGEST_FILE_KIB = 1024,
};

static void level_free(void *data)
{
    RmLevelSettings *level = data;
    for (int area = 0; area < RM_AREAS; area++)
        g_free(level->areas[area].name);
    g_free(level->map);
    g_free(level->name);
    g_free(level);
}

static RmLevelSettings *level_numbered(RmSettings *settings, int number)
{
    guint index = 0;
    for (; index < settings->levels->len; index++) {
        RmLevelSettings *level = settings->levels->pdata[index];
        if (level->number == number)
            return level;
        if (level->number > number)
            break;
    }
    RmLevelSettings *level = g_new(RmLevelSettings, 1);
    *level = (RmLevelSettings){number, .music = RM_MUSIC_IN_TURN};
    for (int area = 0; area < RM_AREAS; area++)
        level->areas[area].wall_style = rm_usual_wall_style(area);
    g_ptr_array_insert(settings->levels, (int)index, level);
    return level;
}

RmSettings *rm_settings_new(void)
{
    RmSettings *settings = g_atomic_rc_box_new(RmSettings);
    *settings = (RmSettings){g_bytes_new_static("", 0), .rules = rm_default_rules,
                             .levels = g_ptr_array_new_with_free_func(level_free),
                             .warnings = g_ptr_array_new_with_free_func(g_free)};
    level_numbered(settings, 1);
    return settings;
}

RmSettings *rm_settings_ref(RmSettings *settings)
{
    return g_atomic_rc_box_acquire(settings);
}

static void settings_clear(void *data)
{
    RmSettings *settings = data;
    g_bytes_unref(settings->text);
    g_free(settings->title);
    g_free(settings->closing);
    g_free(settings->font);
    g_free(settings->id);
    g_ptr_array_unref(settings->levels);
    g_ptr_array_unref(settings->warnings);
}

void rm_settings_unref(RmSettings *settings)
{
    g_atomic_rc_box_release_full(settings, settings_clear);
}

/* Each of these readers sets `known` if it has such a key, or such a section for a section's own
 * line. */
typedef struct {
    const RmIniEntry *entry;
    gboolean known;
    GError **error;
} Reading;

static gboolean is_key(Reading *reading, const char *key)
{
    gboolean matches = g_strcmp0(reading->entry->key, key) == 0;
    reading->known |= matches || !reading->entry->key;
    return matches;
}

static gboolean read_text(const Reading *reading, int longest, char **text)
{
    const char *value = reading->entry->value;
    if (g_utf8_strlen(value, -1) > longest)
        return rm_fail(reading->error, _("the text is over the limit of %d characters"), longest);
    g_free(*text);
    *text = *value ? g_strdup(value) : NULL;
    return TRUE;
}

static gboolean read_map(const Reading *reading, char **map)
{
    if (!read_text(reading, RM_LONGEST_PROSE, map) || !*map)
        return *reading->entry->value == '\0';
    g_strdelimit(*map, "\\", '/');
    if (g_regex_match_simple("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)", *map, 0, 0))
        return rm_fail(reading->error,
                       _("give a path inside the project, such as pic256/level2.gif"));
    return TRUE;
}

static gboolean read_game(RmSettings *settings, Reading *reading)
{
    if (is_key(reading, "title"))
        return read_text(reading, RM_LONGEST_NAME, &settings->title);
    if (is_key(reading, "closing"))
        return read_text(reading, RM_LONGEST_PROSE, &settings->closing);
    if (is_key(reading, "font"))
        return read_text(reading, RM_LONGEST_NAME, &settings->font);
    if (is_key(reading, "id"))
        return read_text(reading, RM_LONGEST_NAME, &settings->id);
    is_key(reading, "format"); /* check_format() has read it */
    return TRUE;
}

static gboolean read_level(RmLevelSettings *level, Reading *reading)
{
    if (is_key(reading, "map"))
        return read_map(reading, &level->map);
    if (is_key(reading, "name"))
        return read_text(reading, RM_LONGEST_NAME, &level->name);
    if (is_key(reading, "music"))
        return rm_parse_whole(reading->entry->value, RM_MUSIC_NONE, RM_MUSIC_PIECES, &level->music,
                              reading->error);
    return TRUE;
}

static gboolean read_area(RmAreaSettings *area, Reading *reading)
{
    if (is_key(reading, "name"))
        return read_text(reading, RM_LONGEST_NAME, &area->name);
    if (is_key(reading, "walls"))
        return rm_parse_whole(reading->entry->value, 0, RM_WALL_STYLES - 1, &area->wall_style,
                              reading->error);
    return TRUE;
}

static gboolean read_figure(RmRules *rules, Reading *reading)
{
    for (const RmFigureGroup *group = rm_figure_groups; group->name; group++)
        for (const RmFigure *figure = group->figures;
             figure->key && g_str_equal(group->name, reading->entry->section); figure++)
            if (is_key(reading, figure->key))
                return rm_parse_figure(figure, reading->entry->value,
                                       rm_figure_in(rules, group, figure), reading->error);
    return TRUE;
}

static gboolean read_entry(RmSettings *settings, Reading *reading)
{
    const char *section = reading->entry->section;
    if (g_str_equal(section, "game"))
        return read_game(settings, reading);
    if (!g_str_has_prefix(section, "level ") ||
        !g_regex_match_simple("^level [0-9]+( area [0-9]+)?$", section, 0, 0))
        return read_figure(&settings->rules, reading);
    g_auto(GStrv) words = g_strsplit(section, " ", -1);
    int number = 0, area = 0;
    if (!rm_parse_whole(words[1], 1, RM_LEVELS_MAX, &number, reading->error) ||
        (words[2] && !rm_parse_whole(words[3], 0, RM_AREAS - 1, &area, reading->error)))
        return FALSE;
    RmLevelSettings *level = level_numbered(settings, number);
    return words[2] ? read_area(&level->areas[area], reading) : read_level(level, reading);
}

static gboolean blame_entry(GError **error, const RmIniEntry *entry)
{
    if (entry->key)
        g_prefix_error(
            error, "%s = %.*s: ", entry->key,
            (int)(g_utf8_offset_to_pointer(entry->value, MIN(g_utf8_strlen(entry->value, -1), 40)) -
                  entry->value),
            entry->value);
    else
        g_prefix_error(error, "[%s]: ", entry->section);
    return rm_ini_blame_line(error, entry->line);
}

/* Before anything else, which a newer format may mean differently. */
static gboolean check_format(const GArray *entries, GError **error)
{
    for (guint i = 0; i < entries->len; i++) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        int format = 0;
        if (!g_str_equal(entry->section, "game") || g_strcmp0(entry->key, "format") != 0)
            continue;
        if (!rm_parse_whole(entry->value, 1, INT16_MAX, &format, error) ||
            (format > RM_SETTINGS_FORMAT &&
             !rm_fail(error, _("this project needs a newer version of Raymason"))))
            return blame_entry(error, entry);
    }
    return TRUE;
}

static gboolean check_not_contradicted(GHashTable *seen, const RmIniEntry *entry, GError **error)
{
    char *name = g_strdup_printf("%s]%s", entry->section, entry->key);
    const RmIniEntry *earlier = g_hash_table_lookup(seen, name);
    g_hash_table_insert(seen, name, (void *)entry);
    return !earlier || g_str_equal(earlier->value, entry->value) ||
           rm_fail(error, _("line %d gives it another value; keep one of the two"), earlier->line);
}

static gboolean read_entries(RmSettings *settings, const GArray *entries, const char *path,
                             GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean section_known = FALSE;
    for (guint i = 0; i < entries->len; i++) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        Reading reading = {entry, FALSE, error};
        if (!read_entry(settings, &reading) ||
            (entry->key && reading.known && !check_not_contradicted(seen, entry, error)))
            return blame_entry(error, entry);
        section_known = entry->key ? section_known : reading.known;
        if (reading.known || (entry->key && !section_known))
            continue;
        GError *unknown = NULL;
        if (entry->key)
            rm_fail(&unknown, _("[%s] has no such key, so it does nothing"), entry->section);
        else
            rm_fail(&unknown, _("there is no such section, so it does nothing"));
        blame_entry(&unknown, entry);
        rm_blame(&unknown, path);
        rm_warn_of(settings->warnings, &unknown, 1);
    }
    return TRUE;
}

static gboolean check_as_a_whole(RmSettings *settings, GError **error)
{
    for (guint i = 1; i < settings->levels->len; i++) {
        const RmLevelSettings *level = settings->levels->pdata[i];
        if (!level->map)
            return rm_fail(error, _("[level %d] needs a line such as “map = pic256/level%d.gif”"),
                           level->number, level->number);
    }
    for (int kind = 0; kind < RM_BOT_KINDS; kind++) {
        const RmBotKind *bot = &settings->rules.bots[kind];
        const RmFigureGroup *group = rm_figure_groups;
        while ((const char *)&settings->rules + group->offset != (const char *)bot)
            group++;
        if (bot->reaction_least > bot->reaction_most)
            return rm_fail(error, _("in [%s], reaction_least is more than reaction_most"),
                           group->name);
        for (int i = 0; i < RM_FRAME_LIST_MAX; i++)
            if (MAX(bot->idle.frames[i], bot->walk.frames[i]) + bot->hurt_offset >= RM_BOT_FRAMES)
                return rm_fail(error, _("in [%s], hurt_offset takes a frame beyond %d"),
                               group->name, RM_BOT_FRAMES - 1);
    }
    return TRUE;
}

RmSettings *rm_settings_parse(GBytes *text, const char *path, GError **error)
{
    g_autoptr(RmSettings) settings = rm_settings_new();
    g_bytes_unref(settings->text);
    settings->text = g_bytes_ref(text);
    g_autoptr(GArray) entries = NULL;
    if (g_bytes_get_size(text) > (gsize)LARGEST_FILE_KIB << 10)
        rm_fail(error, _("the file is over the limit of %d KiB"), LARGEST_FILE_KIB);
    else
        entries = rm_ini_parse(text, error);
    if (entries && check_format(entries, error) && read_entries(settings, entries, path, error) &&
        check_as_a_whole(settings, error))
        return g_steal_pointer(&settings);
    rm_blame(error, path);
    return NULL;
}

RmSettings *rm_settings_read(const char *folder, GError **error)
{
    g_autofree char *path = rm_folder_find(folder, RM_SETTINGS_FILE);
    if (!path)
        return rm_settings_new();
    g_autoptr(GBytes) text = rm_file_read(path, error);
    return text ? rm_settings_parse(text, path, error) : NULL;
}
