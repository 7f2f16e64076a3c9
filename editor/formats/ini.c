#include "editor/formats/ini.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* A line is blank or a comment, a section, or a key and its value. \h is any kind of space. */
#define COMMENT "(?:[;#].*|//.*)?"
#define QUOTED "\"(?:[^\"\\\\]|\\\\.)*\"|'[^']*'"
#define LINE_PATTERN                                                                               \
    "^\\h*(?:\\[(?<section>[^\\]]*)\\]\\h*" COMMENT "|" COMMENT "|"                                \
    "(?<key>[^=:\\[;#]+?)\\h*[=:]\\h*(?<value>(?<quoted>" QUOTED ")|.*?)\\h*(?:(?<=\\h);.*)?)$"

gboolean rm_ini_blame_line(GError **error, int line)
{
    g_prefix_error(error, _("line %d: "), line);
    return FALSE;
}

static char *plain_name(const char *name, char separator)
{
    GString *plain = g_string_new(NULL);
    gboolean apart = FALSE;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isspace(character) || strchr("_-.", *at)) {
            apart = TRUE;
            continue;
        }
        gboolean in_number =
            !apart && plain->len > 0 && g_ascii_isdigit(plain->str[plain->len - 1]);
        if (*at == '0' && g_ascii_isdigit(at[1]) && !in_number)
            continue;
        if (plain->len > 0 &&
            (apart || g_ascii_isdigit(*at) != g_ascii_isdigit(plain->str[plain->len - 1])))
            g_string_append_c(plain, separator);
        apart = FALSE;
        g_string_append_unichar(plain,
                                character < 128 ? (gunichar)g_ascii_tolower(*at) : character);
    }
    return g_string_free(plain, FALSE);
}

static char *unquoted(const char *quoted)
{
    GString *text = g_string_new(NULL);
    for (const char *at = quoted + 1; at[1]; at++) {
        at += *quoted == '"' && at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

static char *group_of(const GMatchInfo *match, const char *name)
{
    int start = -1;
    g_match_info_fetch_named_pos(match, name, &start, NULL);
    return start >= 0 ? g_match_info_fetch_named(match, name) : NULL;
}

static void entry_clear(void *data)
{
    RmIniEntry *entry = data;
    g_free(entry->section);
    g_free(entry->key);
    g_free(entry->value);
}

static gboolean parse_line(GArray *entries, const GRegex *pattern, const char *text, gsize start,
                           RmIniEntry entry, GError **error)
{
    if (!g_utf8_validate_len(text + start, entry.line_end - start, NULL))
        return rm_fail(error, _("this is not UTF-8 text; save the file as UTF-8"));
    g_autofree char *line = g_strndup(text + start, entry.line_end - start);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, line, 0, &match))
        return rm_fail(error, _("this is not a [section], a “key = value” or a comment"));
    g_autofree char *section = group_of(match, "section");
    g_autofree char *key = group_of(match, "key");
    if (!section && !key)
        return TRUE;
    if (!section && entries->len == 0)
        return rm_fail(error, _("“%s” needs a [section] above it"), key);
    entry.section = section
                        ? plain_name(section, ' ')
                        : g_strdup(g_array_index(entries, RmIniEntry, entries->len - 1).section);
    int from = 0, to = 0;
    g_match_info_fetch_named_pos(match, key ? "value" : "section", &from, &to);
    entry.line_start = start;
    entry.value_start = start + (gsize)from;
    entry.value_end = start + (gsize)to;
    if (key) {
        g_autofree char *quoted = group_of(match, "quoted");
        entry.key = plain_name(key, '_');
        entry.value = quoted ? unquoted(quoted) : group_of(match, "value");
    }
    g_array_append_val(entries, entry);
    return TRUE;
}

GArray *rm_ini_parse(GBytes *text, GError **error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(RmIniEntry));
    g_array_set_clear_func(entries, entry_clear);
    g_autoptr(GRegex) pattern = g_regex_new(LINE_PATTERN, G_REGEX_NEWLINE_LF, 0, NULL);
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    gsize start = size >= 3 && memcmp(data, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    for (int line = 1; start < size; line++) {
        gsize end = start;
        while (end < size && data[end] != '\n' && data[end] != '\r')
            end++;
        if (!parse_line(entries, pattern, data, start, (RmIniEntry){line, .line_end = end},
                        error)) {
            rm_ini_blame_line(error, line);
            return NULL;
        }
        start = end + 1 + (end + 1 < size && data[end] == '\r' && data[end + 1] == '\n');
    }
    return g_steal_pointer(&entries);
}
