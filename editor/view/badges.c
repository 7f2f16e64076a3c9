#include "editor/view/badges.h"

#include "editor/view/drawing.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

enum {
    GLYPH_SIZE = 96
};

struct RmBadges {
    cairo_surface_t *glyphs[RM_CODE_COUNT];
    cairo_surface_t *badges[RM_CODE_COUNT][RM_BADGE_STYLES];
    int size;
};

RmColour rm_area_tint(int area)
{
    /* Pastels, each as far in Oklab as it can be from those before it and from the floors. */
    static const RmColour tints[RM_AREAS] = {
        0x91D4FA, 0xBC84D1, 0xE88492, 0x73F0CE, 0xFFBFEE, 0xD19058, 0x7D9AE8, 0xA4D17D, 0xB1A9D1,
        0x50B27E, 0xB2A54B, 0x4EBABA, 0xFFC88A, 0xFFB8B8, 0xC2938C, 0xBAA8FF, 0x74A3C2, 0x9CD9D1,
        0xD197BA, 0xE0DB8D, 0x68EEF7, 0xDBCFFF, 0xFFA382, 0xA8BFFF, 0xBAA57B, 0xAEE8B6, 0x6FB8F7,
        0xE5B0FF, 0xFFA1C6, 0xA5BA86, 0x79C9A9, 0xD9846F, 0xA290D1, 0xE0BE5E, 0xE899D8, 0x7FB266,
        0xE0AE94, 0x86BAC2, 0xBFD9FF, 0xE0B6CD, 0xD17DB0, 0xD1C490, 0x5EBEE0, 0x82D999, 0x9CB8D9,
        0xBBC263, 0xF7CEB2, 0xE09BA4, 0xF7AB68, 0xB2D1B0, 0x8A9DD1, 0xCAA3D9, 0x79D3E0, 0xD9AE6F,
        0x7BB286, 0xC0D99C, 0xAE91B2, 0x5BD9D0, 0xBA964E, 0x76B2A2, 0xFFA1A1, 0xADDEF0, 0xD1849E,
        0x9892E8, 0x50B298, 0xC7E080, 0xFFBB99, 0x95C991, 0xC2BAF7, 0xF7B2CE, 0x87E0C8, 0xFFD073,
        0x6BD8FF, 0xA1ADFF, 0xE2BBF0, 0xE0AFAF, 0xC99073, 0x62D9B1, 0x5BA6D9, 0x9DB260, 0xC28CC2,
        0xA9E899, 0xE89E8B, 0x63AFC2, 0xFFB8FF, 0xCA9EF0, 0xD1D9B0, 0xC99DAC, 0x80B3E0, 0xC9B76D,
        0xF0C9EB, 0x74C284, 0xD18484, 0x79C9BF, 0xAF8DE0,
    };
    return tints[area];
}

RmColour rm_tint_of(RmMeaning meaning)
{
    const RmCode *code = &rm_codes[meaning.code];
    if (code->number != RM_NUMBER_AREA)
        return code->tint;
    RmColour tint = rm_area_tint(meaning.number);
    return meaning.code == RM_CODE_AREA_FLOOR ? tint : rm_colour_mix(tint, 0xFFFFFF, 0.35);
}

char *rm_icon_name(const char *icon)
{
    return g_strconcat("rm-", icon, "-symbolic", NULL);
}

RmBadges *rm_badges_new(void)
{
    return g_new0(RmBadges, 1);
}

static void forget_badges(RmBadges *badges)
{
    for (int code = 0; code < RM_CODE_COUNT; code++)
        for (int style = 0; style < RM_BADGE_STYLES; style++)
            g_clear_pointer(&badges->badges[code][style], cairo_surface_destroy);
}

void rm_badges_free(RmBadges *badges)
{
    forget_badges(badges);
    for (int code = 0; code < RM_CODE_COUNT; code++)
        cairo_surface_destroy(badges->glyphs[code]);
    g_free(badges);
}

static cairo_surface_t *load_glyph(const char *icon)
{
    g_autofree char *name = rm_icon_name(icon);
    g_autofree char *path = g_strconcat(RM_ICON_RESOURCES "/", name, ".svg", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) svg = g_resources_lookup_data(path, 0, &error);
    g_autoptr(GdkPixbufLoader) loader = svg ? gdk_pixbuf_loader_new_with_type("svg", &error) : NULL;
    const GdkPixbuf *pixbuf = NULL;
    if (loader) {
        gdk_pixbuf_loader_set_size(loader, GLYPH_SIZE, GLYPH_SIZE);
        if (gdk_pixbuf_loader_write_bytes(loader, svg, &error) &&
            gdk_pixbuf_loader_close(loader, &error))
            pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    }
    cairo_surface_t *glyph = cairo_image_surface_create(CAIRO_FORMAT_A8, GLYPH_SIZE, GLYPH_SIZE);
    if (!pixbuf) {
        g_warning("cannot load the icon %s: %s", name, error->message);
        return glyph;
    }
    for (ptrdiff_t y = 0; y < GLYPH_SIZE; y++) {
        const uint8_t *from = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        uint8_t *to =
            cairo_image_surface_get_data(glyph) + y * cairo_image_surface_get_stride(glyph);
        for (int x = 0; x < GLYPH_SIZE; x++)
            to[x] = from[4 * x + 3];
    }
    cairo_surface_mark_dirty(glyph);
    return glyph;
}

static RmColour ink_on(RmColour tint)
{
    int brightness = (int)(3 * (tint >> 16) + 6 * (tint >> 8 & 0xFF) + (tint & 0xFF)) / 10;
    return brightness > 140 ? 0x22252C : 0xFFFFFF;
}

static void draw_badge(cairo_t *cr, cairo_surface_t *glyph, RmColour tint, RmBadgeStyle style,
                       int size)
{
    if (style != RM_BADGE_BARE) {
        double inset = size >= 20 ? round(size / 20.0) : 0;
        rm_rounded_rectangle(cr, inset, inset, size - 2 * inset, size - 2 * inset, size * 0.22);
        rm_set_colour(cr, tint, style == RM_BADGE_FAULTY ? 0.45 : 1);
        cairo_fill(cr);
    }
    cairo_save(cr);
    /* Icons are drawn on a grid of 16, and are sharpest at multiples of it. */
    double glyph_size = size >= 20 && size <= 26 ? 16 : 2 * round(size * (size < 20 ? 0.4 : 0.34));
    cairo_translate(cr, size / 2.0, size / 2.0);
    cairo_scale(cr, glyph_size / GLYPH_SIZE,
                glyph_size / GLYPH_SIZE * (style == RM_BADGE_UPSIDE_DOWN ? -1 : 1));
    rm_set_colour(cr, ink_on(tint), 1);
    cairo_mask_surface(cr, glyph, -GLYPH_SIZE / 2.0, -GLYPH_SIZE / 2.0);
    cairo_restore(cr);
    if (style == RM_BADGE_FAULTY) {
        rm_set_colour(cr, 0xC00000, 1);
        cairo_set_line_width(cr, fmax(1.5, size / 12.0));
        cairo_arc(cr, size / 2.0, size / 2.0, size * 0.44, G_PI / 4, G_PI / 4 + 2 * G_PI);
        cairo_rel_line_to(cr, -size * 0.62, -size * 0.62);
        cairo_stroke(cr);
    }
}

void rm_draw_icon_tile(cairo_t *cr, const char *icon, RmColour tint, int size)
{
    cairo_surface_t *glyph = load_glyph(icon);
    draw_badge(cr, glyph, tint, RM_BADGE_ON_TILE, size);
    cairo_surface_destroy(glyph);
}

cairo_surface_t *rm_badge(RmBadges *badges, RmCodeId code, RmBadgeStyle style, int size)
{
    if (size != badges->size)
        forget_badges(badges);
    badges->size = size;
    cairo_surface_t **badge = &badges->badges[code][style];
    if (*badge)
        return *badge;
    if (!badges->glyphs[code])
        badges->glyphs[code] = load_glyph(rm_codes[code].icon);
    *badge = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    cairo_t *cr = cairo_create(*badge);
    draw_badge(cr, badges->glyphs[code], rm_tint_of((RmMeaning){code, 0}), style, size);
    cairo_destroy(cr);
    return *badge;
}
