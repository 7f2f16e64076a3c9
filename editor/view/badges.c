#include "editor/view/badges.h"

#include "editor/project/drawing.h"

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
    /* Light colours, each as far in Oklab as it can be from those before it and from the floors. */
    static const RmColour tints[RM_AREAS] = {
        0x91D4FA, 0xFF75FF, 0x7E75FF, 0xE06788, 0x75FFAC, 0xBE8DD6, 0x54B854, 0x6391D6, 0xF59471,
        0xFFBDFB, 0x75FFF6, 0xDBFFB2, 0xBF75FF, 0xCC5EBD, 0xFF8AD0, 0x7CD6AC, 0xB87B72, 0xABB85C,
        0xC1BDFF, 0xE09DB4, 0xBFFF75, 0xC7F8FF, 0xCCA05E, 0x5EAFCC, 0xFFC380, 0x979AC2, 0x67E067,
        0x949BFF, 0xFFEDBD, 0xA8E082, 0xB8729C, 0xEA94FF, 0x75B6FF, 0x9C79E0, 0xD6D185, 0xB7EBC8,
        0xFFC7D6, 0x54B8AA, 0xFF8A99, 0xFFFF80, 0xCC9F8F, 0x8FCCC8, 0x79B87D, 0xFFAEA8, 0xD66A63,
        0xC7DAFF, 0x9FB7CC, 0x7EFF75, 0x9180C2, 0xD67CBE, 0xBF94FF, 0xA5C297, 0x84F5C8, 0x63D689,
        0xB88FAD, 0xCC79E0, 0xD7AFE0, 0x6CE2EB, 0xFFE88A, 0xB88354, 0x6C85EB, 0x6A94B8, 0x9BABEB,
        0xFFCCB2, 0xD3EB75, 0xEB75DB, 0x8AC259, 0xB8AE88, 0xFFA8D1, 0xFF75A3, 0xDCA8FF, 0xEBAF88,
        0xB270C2, 0xD68163, 0xE082A2, 0xEB9BE0, 0xAEFFA8, 0xA4E1EB, 0xE0B867, 0xEB6CB8, 0xE08B8B,
        0x67C8E0, 0xB4A8FF, 0xC5CC5E, 0xD7E0AF, 0xF57971, 0xC27081, 0xE0B2AF, 0xE5C7FF, 0xB4D696,
        0xA394E0, 0xB2FFEB, 0xDA71F5, 0xCC669C, 0x9FEB6C,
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
