#include "editor/project/typeset.h"

#include "editor/project/cache.h"
#include "shared/render/lettering.h"
#include "shared/shell/phrases.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
    TITLE_EMS = 5,
    PROSE_EMS = 19,
};

struct RmTypescript {
    GPtrArray *texts;
    GByteArray *roles;
};

RmTypescript *rm_typescript_new(void)
{
    RmTypescript *script = g_new(RmTypescript, 1);
    *script = (RmTypescript){g_ptr_array_new_with_free_func(g_free), g_byte_array_new()};
    for (int phrase = 0; phrase < RM_SAY_END; phrase++)
        rm_typescript_add(script, *rm_phrases[phrase] ? _(rm_phrases[phrase]) : "", RM_TEXT_LINE);
    for (gunichar character = RM_FIRST_CHARACTER; character <= RM_LAST_CHARACTER; character++) {
        char text[8] = "";
        if (g_unichar_isprint(character))
            g_unichar_to_utf8(character, text);
        rm_typescript_add(script, text, RM_TEXT_LINE);
    }
    return script;
}

void rm_typescript_free(RmTypescript *script)
{
    g_ptr_array_unref(script->texts);
    g_byte_array_unref(script->roles);
    g_free(script);
}

RmTextId rm_typescript_add(RmTypescript *script, const char *text, RmTextRole role)
{
    if (!text)
        return 0;
    GString *copy = g_string_new(text);
    if (role != RM_TEXT_LINE)
        g_string_replace(copy, "\\n", "\n", 0);
    g_ptr_array_add(script->texts, g_string_free(copy, FALSE));
    g_byte_array_append(script->roles, &(guint8){role}, 1);
    return (RmTextId)script->texts->len - 1;
}

typedef struct {
    cairo_t *cr;
    GHashTable *glyph_numbers; /* by "font glyph" */
    GPtrArray *fonts;          /* kept, so that no address comes to mean another font */
    GArray *glyphs, *texts;    /* of words */
} Press;

static void add_word(GArray *words, uint32_t word)
{
    word = GUINT32_TO_LE(word);
    g_array_append_val(words, word);
}

static void set_count(GArray *words, guint at, guint count)
{
    g_array_index(words, uint32_t, at) = GUINT32_TO_LE(count);
}

static uint32_t point_word(const cairo_path_data_t *data)
{
    long x = CLAMP(lround(data->point.x) + RM_GLYPH_BIAS, 0, UINT16_MAX);
    long y = CLAMP(lround(data->point.y) + RM_GLYPH_BIAS, 0, UINT16_MAX);
    return (uint32_t)y << 16 | (uint32_t)x;
}

static void add_outline(Press *press, PangoFont *font, PangoGlyph glyph)
{
    cairo_new_path(press->cr);
    cairo_set_scaled_font(press->cr, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
    cairo_glyph_path(press->cr, &(cairo_glyph_t){glyph, 0, 0}, 1);
    cairo_path_t *path = cairo_copy_path_flat(press->cr);
    guint count_at = press->glyphs->len;
    add_word(press->glyphs, 0);
    uint32_t first = 0, last = 0;
    for (const cairo_path_data_t *data = path->data; data < path->data + path->num_data;
         data += data->header.length) {
        uint32_t next = data->header.type == CAIRO_PATH_CLOSE_PATH ? first : point_word(data + 1);
        if (data->header.type == CAIRO_PATH_MOVE_TO) {
            first = next;
        } else if (next >> 16 != last >> 16) { /* a level edge covers nothing */
            add_word(press->glyphs, last);
            add_word(press->glyphs, next);
        }
        last = next;
    }
    set_count(press->glyphs, count_at, (press->glyphs->len - count_at) / 2);
    cairo_path_destroy(path);
}

static guint glyph_number(Press *press, PangoFont *font, PangoGlyph glyph)
{
    g_autofree char *key = g_strdup_printf("%p %u", (void *)font, glyph);
    void *number = NULL;
    if (g_hash_table_lookup_extended(press->glyph_numbers, key, NULL, &number))
        return GPOINTER_TO_UINT(number);
    guint count = g_hash_table_size(press->glyph_numbers);
    g_hash_table_insert(press->glyph_numbers, g_steal_pointer(&key), GUINT_TO_POINTER(count));
    g_ptr_array_add(press->fonts, g_object_ref(font));
    add_outline(press, font, glyph);
    return count;
}

static void add_length(GArray *words, int pango_units)
{
    add_word(words, (uint32_t)(PANGO_PIXELS(pango_units) + RM_TEXT_BIAS));
}

static void add_run(Press *press, const PangoGlyphItem *run, int x, int y)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        if (info->glyph != PANGO_GLYPH_EMPTY && run->item->analysis.font) {
            /* Glyph 0 is a font's sign for what it lacks. */
            PangoGlyph glyph = info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph;
            add_word(press->texts, glyph_number(press, run->item->analysis.font, glyph));
            add_length(press->texts, x + info->geometry.x_offset);
            add_length(press->texts, y + info->geometry.y_offset);
        }
        x += info->geometry.width;
    }
}

static void add_text(Press *press, PangoLayout *layout)
{
    PangoRectangle whole;
    pango_layout_get_extents(layout, NULL, &whole);
    int first_baseline = pango_layout_get_baseline(layout), baseline = first_baseline;
    add_length(press->texts, whole.width);
    guint depth_at = press->texts->len;
    add_word(press->texts, 0);
    add_word(press->texts, 0);
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
    do {
        PangoRectangle box;
        pango_layout_iter_get_run_extents(iter, NULL, &box);
        baseline = pango_layout_iter_get_baseline(iter);
        const PangoGlyphItem *run = pango_layout_iter_get_run_readonly(iter);
        if (run)
            add_run(press, run, box.x - whole.x, baseline - first_baseline);
    } while (pango_layout_iter_next_run(iter));
    set_count(press->texts, depth_at,
              (guint)(PANGO_PIXELS(baseline - first_baseline) + RM_TEXT_BIAS));
    set_count(press->texts, depth_at + 1, (press->texts->len - depth_at - 2) / 3);
}

static void lay_out(PangoLayout *layout, const char *font, const char *text, RmTextRole role)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, font);
    pango_font_description_set_weight(description, role == RM_TEXT_TITLE  ? PANGO_WEIGHT_ULTRABOLD
                                                   : role == RM_TEXT_LINE ? PANGO_WEIGHT_BOLD
                                                                          : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(description, RM_EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_width(layout, -1);
    pango_layout_set_line_spacing(layout, role == RM_TEXT_TITLE ? 0.85F : 0);
    if (role == RM_TEXT_LINE)
        return;
    /* A longer text gets longer lines, so that it keeps its shape when it is made smaller. */
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    double ems = MAX(role == RM_TEXT_TITLE ? TITLE_EMS : PROSE_EMS, sqrt(2.2 * width / RM_EM));
    pango_layout_set_width(layout, (int)(ems * RM_EM * PANGO_SCALE));
}

static PangoLayout *new_layout(PangoFontMap *fonts)
{
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    return layout;
}

static gboolean is_installed(PangoFontMap *fonts, const char *name)
{
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(fonts, &families, &count);
    while (count > 0 &&
           g_ascii_strcasecmp(pango_font_family_get_name(families[count - 1]), name) != 0)
        count--;
    return count > 0;
}

static GBytes *typeset(const RmTypescript *script, const char *font, GPtrArray *warnings)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    g_autoptr(PangoLayout) layout = new_layout(fonts);
    if (font && !is_installed(fonts, font))
        g_ptr_array_add(warnings, g_strdup_printf(_("The font “%s” is not installed"), font));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) used_fonts = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) texts = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    Press press = {cairo_create(surface), numbers, used_fonts, words, texts};
    cairo_set_tolerance(press.cr, 0.6);

    add_word(words, 0);
    add_word(texts, script->texts->len);
    for (guint i = 0; i < script->texts->len; i++) {
        const char *text = script->texts->pdata[i];
        lay_out(layout, font ? font : RM_USUAL_FONT, text, script->roles->data[i]);
        add_text(&press, layout);
        if (pango_layout_get_unknown_glyphs_count(layout) > 0)
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("No installed font has all the characters of “%s”"), text));
    }
    set_count(words, 0, g_hash_table_size(numbers));
    g_array_append_vals(words, texts->data, texts->len);
    cairo_destroy(press.cr);
    cairo_surface_destroy(surface);
    return g_bytes_new(words->data, words->len * sizeof(uint32_t));
}

GBytes *rm_typeset(const RmTypescript *script, const char *font, GPtrArray *warnings)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "lettering %s %s", g_get_language_names()[0], font ? font : "");
    for (guint i = 0; i < script->texts->len; i++)
        g_string_append_printf(key, "\r%d%s", script->roles->data[i],
                               (char *)script->texts->pdata[i]);
    GBytes *lettering = rm_cache_get(key->str);
    if (lettering)
        return lettering;
    guint warned = warnings->len;
    lettering = typeset(script, font, warnings);
    /* The missing font may be there next time. */
    if (warnings->len == warned)
        rm_cache_put(key->str, lettering);
    return lettering;
}
