#include "finish.h"

#include "paint.h"

#include <glib.h>

static float brightness(const uint32_t *copy, int column, int row)
{
    return dot(ink_channels(copy_ink(copy, column, row)), vec(0.35F, 0.5F, 0.15F));
}

/* Along the nearest edge, or roughly level where there is none. */
static float stroke_heading(const uint32_t *copy, int column, int row)
{
    float wander = (cloudy(column / 90.0F, row / 60.0F, 2) - 0.58F) * 4;
    float doubled_x = cosf(wander) * 0.01F, doubled_y = sinf(wander) * 0.01F;
    for (int sample = 0; sample < 9; sample++) {
        int x = column + (sample % 3 - 1) * 7, y = row + (sample / 3 - 1) * 7;
        float right = brightness(copy, x + 4, y) - brightness(copy, x - 4, y);
        float down = brightness(copy, x, y + 4) - brightness(copy, x, y - 4);
        doubled_x += down * down - right * right;
        doubled_y -= 2 * right * down;
    }
    return atan2f(doubled_y, doubled_x) * 90 / PI;
}

static void brush_over(const uint32_t *copy, int count, float size)
{
    for (int stroke = 0; stroke < count; stroke++) {
        float x = chance(-sheet.edge, sheet.edge), y = chance(0, 100);
        float value = chance(0.94F, 1.07F), warmth = chance(-0.03F, 0.03F);
        int column = (x + sheet.edge) * sheet.unit, row = y * sheet.unit;
        float heading = stroke_heading(copy, column, row) + chance(-9, 9);
        Vec load =
            add(scale(ink_channels(copy_ink(copy, column, row)), value), vec(warmth, 0, -warmth));
        enter(x, y, size, heading);
        flat(leaf(-3, 0, 6, 1.2F, 0, chance(-0.6F, 0.6F)), fade(ink_from_channels(load), 0.75F));
        leave();
    }
}

void finish_in_oils(void)
{
    g_autofree uint32_t *drawing = sheet_copy();
    brush_over(drawing, 2500, 1.8F);
    brush_over(drawing, 4000, 0.9F);
    for (int row = 0; row < sheet.height; row++)
        for (int column = 0; column < sheet.width; column++) {
            /* Strokes that strayed over a detail give way to it, drawn with an unsteady hand. */
            float shake = (cloudy(column / 9.0F, row / 9.0F, 1) - 0.5F) * 2.5F;
            Vec detail = ink_channels(copy_ink(drawing, column + shake, row - shake));
            Vec paint = ink_channels(*sheet_pixel(column, row));
            paint = mix(paint, detail, smoothstep(0.07F, 0.2F, length(subtract(paint, detail))));
            float weave = hash(column / 4, row / 14, 1) + hash(column / 14, row / 4, 2) - 1;
            paint = multiply(scale(paint, 1 + weave * 0.028F), vec(1.02F, 1.005F, 0.975F));
            *sheet_pixel(column, row) = ink_from_channels(paint);
        }
}

void finish_as_print(void)
{
    const Ink paper = 0xEADFC4;
    line(everything(), 3.6F, paper);
    for (int row = 0; row < sheet.height; row++)
        for (int column = 0; column < sheet.width; column++) {
            Vec ink = ink_channels(*sheet_pixel(column, row));
            float spatter = hash(column / 3, row / 3, 3) - 0.5F;
            float wear = smoothstep(0.5F, 0.85F, cloudy(column / 70.0F, row / 70.0F, 4));
            float fold =
                fminf(fabsf(column - sheet.width / 2.0F), fabsf(row - sheet.height / 2.0F));
            float rubbed = smoothstep(4, 0, fold) * 0.2F * hash(column / 5, row / 5, 4);
            /* An airbrush spatters most in the half tones. */
            ink = scale(ink, 1 + spatter * (0.05F + 0.22F * (1 - ink.x)));
            ink = mix(ink, ink_channels(paper), 0.015F + wear * 0.07F + rubbed);
            *sheet_pixel(column, row) = ink_from_channels(ink);
        }
}
