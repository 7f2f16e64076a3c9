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
    /* The golden angle keeps areas with close numbers far apart in hue. Those that it brings back
     * together, 8, 13 and 21 apart, differ in strength instead. */
    static const double saturations[] = {0.42, 0.50, 0.30, 0.46, 0.36};
    static const double values[] = {0.98, 0.92, 0.84};
    return rm_colour_from_hsv(0.56 + area * 0.381966, saturations[area % RM_LENGTH(saturations)],
                              values[area % RM_LENGTH(values)]);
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
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_resource_at_scale(path, GLYPH_SIZE, GLYPH_SIZE, FALSE, &error);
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
