#include "editor/formats/ini.h"

static char *quoted_if_needed(const char *value)
{
    if (!g_regex_match_simple("^[\\h\"';]|\\h$|\\h;", value, 0, 0))
        return g_strdup(value);
    g_autoptr(GString) text = g_string_new(value);
    g_string_replace(text, "\\", "\\\\", 0);
    g_string_replace(text, "\"", "\\\"", 0);
    return g_strdup_printf("\"%s\"", text->str);
}

static GString *editable(GBytes *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    return g_string_new_len(size ? data : "", (gssize)size);
}

static void replace_value(GString *text, const RmIniEntry *entry, const char *value)
{
    g_string_erase(text, (gssize)entry->value_start,
                   (gssize)(entry->value_end - entry->value_start));
    if (text->str[entry->value_start] == ';')
        g_string_insert_c(text, (gssize)entry->value_start, ' ');
    g_string_insert(text, (gssize)entry->value_start, value);
}

static gsize line_break_before(const GString *text, gsize at)
{
    if (at >= 2 && memcmp(text->str + at - 2, "\r\n", 2) == 0)
        return 2;
    return at >= 1 && strchr("\r\n", text->str[at - 1]);
}

/* With the line break before it; a section's own line also takes a blank line above it. */
static void remove_line(GString *text, const RmIniEntry *entry)
{
    gsize start = entry->line_start - line_break_before(text, entry->line_start),
          end = entry->line_end;
    if (start == entry->line_start)
        end += strspn(text->str + end, "\r\n");
    else if (!entry->key)
        start -= line_break_before(text, start);
    g_string_erase(text, (gssize)start, (gssize)(end - start));
}

/* From the end, so that the places of the entries still to come hold good. */
static void remove_key(GString *text, const GArray *entries, const char *section, const char *key)
{
    gboolean removed = FALSE, others = FALSE;
    for (guint i = entries->len; i-- > 0;) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        gboolean matches = g_str_equal(entry->section, section) && g_strcmp0(entry->key, key) == 0;
        if (matches || (!entry->key && removed && !others))
            remove_line(text, entry);
        removed = entry->key && (removed || matches);
        others = entry->key && (others || !matches);
    }
}

static void set_key(GString *text, const GArray *entries, const char *section, const char *key,
                    const char *value)
{
    const char *newline = strstr(text->str, "\r\n") ? "\r\n" : "\n";
    g_autofree char *one_line = g_strdelimit(g_strdup(value), "\r\n", ' ');
    g_autofree char *written = quoted_if_needed(one_line);
    gssize section_end = -1;
    gboolean found = FALSE;
    for (guint i = entries->len; i-- > 0;) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        if (!g_str_equal(entry->section, section))
            continue;
        section_end = MAX(section_end, (gssize)entry->line_end);
        if (g_strcmp0(entry->key, key) == 0) {
            found = TRUE;
            replace_value(text, entry, written);
        }
    }
    g_autofree char *line = g_strdup_printf("%s%s = %s", newline, key, written);
    if (section_end < 0)
        g_string_append_printf(text, "%s[%s]%s%s", text->len ? newline : "", section, line,
                               newline);
    else if (!found)
        g_string_insert(text, section_end, line);
}

GBytes *rm_ini_with(GBytes *text, const char *section, const char *key, const char *value,
                    GError **error)
{
    g_autoptr(GArray) entries = rm_ini_parse(text, error);
    if (!entries)
        return NULL;
    GString *result = editable(text);
    if (value)
        set_key(result, entries, section, key, value);
    else
        remove_key(result, entries, section, key);
    return g_string_free_to_bytes(result);
}

GBytes *rm_ini_rename_sections(GBytes *text, RmIniRenamer rename, const void *data)
{
    g_autoptr(GArray) entries = rm_ini_parse(text, NULL);
    GString *result = editable(text);
    for (guint i = entries->len; i-- > 0;) {
        const RmIniEntry *entry = &g_array_index(entries, RmIniEntry, i);
        g_autofree char *name = rename(entry->section, data);
        if (!name)
            remove_line(result, entry);
        else if (!entry->key && !g_str_equal(name, entry->section))
            replace_value(result, entry, name);
    }
    return g_string_free_to_bytes(result);
}
