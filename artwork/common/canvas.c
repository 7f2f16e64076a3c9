#include "canvas.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

Canvas *canvas_new(int width, int height)
{
    Canvas *canvas = g_malloc0(sizeof *canvas + sizeof(Pixel) * width * height);
    canvas->width = width;
    canvas->height = height;
    return canvas;
}

Canvas *canvas_from_cairo(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    Canvas *canvas =
        canvas_new(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    const uint32_t *words = (const uint32_t *)cairo_image_surface_get_data(surface);
    gboolean opaque = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24;
    for (int at = 0; at < canvas->width * canvas->height; at++) {
        uint32_t alpha = opaque ? 255 : words[at] >> 24, rgb = 0;
        for (int shift = 0; alpha && shift < 24; shift += 8)
            rgb |= (words[at] >> shift & 255) * 255 / alpha << shift;
        canvas->pixels[at] = (Pixel){scale(colour(rgb), (float)alpha / 255), (float)alpha / 255};
    }
    return canvas;
}

Canvas *canvas_shrink(const Canvas *canvas, int factor)
{
    Canvas *small = canvas_new(canvas->width / factor, canvas->height / factor);
    float share = 1 / (float)(factor * factor);
    for (int y = 0; y < small->height * factor; y++)
        for (int x = 0; x < small->width * factor; x++) {
            Pixel from = canvas->pixels[y * canvas->width + x];
            Pixel *to = canvas_at(small, x / factor, y / factor);
            to->light = add(to->light, scale(from.light, share));
            to->alpha += from.alpha * share;
        }
    return small;
}

static guchar byte(float value)
{
    return (guchar)lroundf(clampf(value, 0, 1) * 255);
}

static void encode(Pixel pixel, guchar *to, gboolean with_alpha)
{
    guchar alpha = byte(pixel.alpha);
    Vec light = scale(pixel.light, alpha ? 1 / pixel.alpha : 0);
    to[0] = byte(srgb_from_linear(light.x));
    to[1] = byte(srgb_from_linear(light.y));
    to[2] = byte(srgb_from_linear(light.z));
    if ((to[0] & to[1] & to[2]) == 255)
        to[2] = 254;
    if (with_alpha)
        to[3] = alpha;
}

void canvas_save(const Canvas *canvas, const char *folder, const char *name)
{
    gboolean jpeg = g_str_has_suffix(name, ".jpg"), with_alpha = FALSE;
    for (int at = 0; !jpeg && at < canvas->width * canvas->height; at++)
        with_alpha |= byte(canvas->pixels[at].alpha) < 255;

    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, with_alpha, 8, canvas->width, canvas->height);
    for (int y = 0; y < canvas->height; y++) {
        guchar *to = gdk_pixbuf_get_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < canvas->width; x++, to += gdk_pixbuf_get_n_channels(pixbuf))
            encode(canvas->pixels[y * canvas->width + x], to, with_alpha);
    }

    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!(jpeg ? gdk_pixbuf_save(pixbuf, path, "jpeg", &error, "quality", "93", NULL)
               : gdk_pixbuf_save(pixbuf, path, "png", &error, "compression", "9", NULL))) {
        g_printerr("%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}
