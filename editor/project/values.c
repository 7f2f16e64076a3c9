#include "editor/project/values.h"

#include <math.h>

/* Where a value is not free text, any kind of comment may follow it. */
static char *without_comment(const char *text)
{
    char *plain = g_strndup(text, strcspn(text, "#;"));
    char *slashes = strstr(plain, "//");
    if (slashes)
        *slashes = '\0';
    return g_strstrip(plain);
}

/* With a decimal point or comma. */
static gboolean parse_number(const char *text, double *number)
{
    g_autofree char *plain = g_strdelimit(without_comment(text), ",", '.');
    if (!g_regex_match_simple("^[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]+)?$", plain, 0, 0))
        return FALSE;
    *number = g_ascii_strtod(plain, NULL);
    return TRUE;
}

gboolean rm_parse_whole(const char *text, int least, int most, int *value, GError **error)
{
    double number = 0;
    /* "1,000" is not taken for 1. */
    if (!parse_number(text, &number) || number != floor(number) || number < least ||
        number > most || g_regex_match_simple("^[^#;]*[.,]000\\b", text, 0, 0))
        return rm_fail(error, _("give a whole number from %d to %d"), least, most);
    *value = (int)number;
    return TRUE;
}

static char *format_fixed(RmFixed value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(
        g_ascii_formatd(text, sizeof text, "%.7g", round(value * 1e4 / RM_FIXED_ONE) / 1e4));
}

static gboolean parse_fixed(const RmFigure *figure, const char *text, RmFixed *value,
                            GError **error)
{
    double number = 0;
    gboolean ok = parse_number(text, &number);
    number = round(number * RM_FIXED_ONE);
    if (ok && number >= figure->least && number <= figure->most) {
        *value = (RmFixed)number;
        return TRUE;
    }
    g_autofree char *least = format_fixed(figure->least);
    g_autofree char *most = format_fixed(figure->most);
    return rm_fail(error, _("give a number from %s to %s"), least, most);
}

static gboolean parse_switch(const char *text, int32_t *value, GError **error)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    g_autofree char *word = without_comment(text);
    for (int i = 0; i < RM_LENGTH(words); i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0) {
            *value = i % 2;
            return TRUE;
        }
    return rm_fail(error, _("give yes or no"));
}

/* Numbers and rising ranges such as 0-4, between commas or spaces. */
static gboolean parse_frames(const RmFigure *figure, const char *text, RmFrameList *list,
                             GError **error)
{
    g_autofree char *plain = without_comment(text);
    g_auto(GStrv) words = g_strsplit_set(plain, ", \t", -1);
    RmFrameList result = {0};
    gboolean ok = TRUE;
    for (char **word = words; ok && *word; word++) {
        if (!**word)
            continue;
        g_auto(GStrv) ends = g_strsplit(*word, "-", 2);
        int first = 0, last = 0;
        ok = rm_parse_whole(ends[0], figure->least, figure->most, &first, NULL) &&
             rm_parse_whole(ends[ends[1] != NULL], first, figure->most, &last, NULL) &&
             result.count + last - first < RM_FRAME_LIST_MAX;
        while (ok && first <= last)
            result.frames[result.count++] = first++;
    }
    if (!ok || result.count == 0)
        return rm_fail(error, _("give up to %d frames from %d to %d, with commas between them"),
                       RM_FRAME_LIST_MAX, figure->least, figure->most);
    *list = result;
    return TRUE;
}

gboolean rm_parse_figure(const RmFigure *figure, const char *text, void *value, GError **error)
{
    switch (figure->type) {
    case RM_FIGURE_FIXED:
        return parse_fixed(figure, text, value, error);
    case RM_FIGURE_WHOLE:
        return rm_parse_whole(text, figure->least, figure->most, value, error);
    case RM_FIGURE_SWITCH:
        return parse_switch(text, value, error);
    default:
        return parse_frames(figure, text, value, error);
    }
}

static char *format_one(const RmFigure *figure, int32_t value)
{
    if (figure->type == RM_FIGURE_SWITCH)
        return g_strdup(value ? "yes" : "no");
    return figure->type == RM_FIGURE_FIXED ? format_fixed(value) : g_strdup_printf("%d", value);
}

char *rm_format_figure(const RmFigure *figure, const void *value)
{
    if (figure->type != RM_FIGURE_FRAMES)
        return format_one(figure, *(const int32_t *)value);
    const RmFrameList *list = value;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < list->count; i++)
        g_string_append_printf(text, i ? ", %d" : "%d", list->frames[i]);
    return g_string_free(text, FALSE);
}

char *rm_format_figure_limits(const RmFigure *figure)
{
    g_autofree char *least = format_one(figure, figure->least);
    g_autofree char *most = format_one(figure, figure->most);
    return g_strdup_printf(figure->type == RM_FIGURE_SWITCH ? _("%s or %s") : _("%s to %s"), least,
                           most);
}
