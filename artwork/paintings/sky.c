#include "scenery.h"

typedef struct {
    float top, bottom;
    Ink first, second;
    float phase;
} Band;

void sun(float x, float y, float radius, Ink ink, Ink halo)
{
    glow(x, y, radius * 2 + 34, fade(halo, 0.9F));
    downward(disc(x, y, radius), ink, blend(ink, halo, 0.45F));
}

void moon(float x, float y, float radius)
{
    sun(x, y, radius, 0xFFFCE0, 0xC8E8E0);
    within(disc(x, y, radius));
    for (int sea = 0; sea < 9; sea++) {
        float right = chance(-0.7F, 0.7F), down = chance(-0.7F, 0.6F), size = chance(0.1F, 0.3F);
        soft(disc(x + right * radius, y + down * radius, size * radius), 0.6F,
             fade(0x90A8B8, 0.2F));
    }
    leave();
}

void stars(float bottom)
{
    for (int star = 0; star < 130; star++) {
        float x = chance(-65, 65), y = chance(0, bottom), size = powf(chance(0, 1), 4);
        flat(disc(x, y, 0.16F + size * 0.36F), fade(0xFFF8E0, 1.1F - y / bottom));
    }
}

static float inside(const Band *band, float y)
{
    return sine(clampf((y - band->top) / (band->bottom - band->top), 0, 1) * 180);
}

static float vapour(float x, float y, const Band *band)
{
    return cloudy(x / 30 + band->top, (y + x * 0.07F) / 6, 5) - 0.35F * (1 - inside(band, y));
}

static Ink streak_ink(float x, float y, const void *settings)
{
    const Band *band = settings;
    float here = vapour(x, y, band), underlit = 0.45F + (here - vapour(x, y + 1.3F, band)) * 5;
    return fade(blend(band->first, band->second, underlit), smoothstep(0.44F, 0.56F, here) * 0.92F);
}

static void paint_band(Band band, Shader shader)
{
    shaded(box(-sheet.edge, band.top, sheet.edge * 2, band.bottom - band.top), shader, &band);
}

void cloud_streaks(float top, float bottom, Ink shadow, Ink lit)
{
    paint_band((Band){top, bottom, shadow, lit}, streak_ink);
}

void cumulus(float x, float y, float width, Tones tones)
{
    within(box(x - width * 2, y - width * 2, width * 4, width * 2.04F));
    for (int tier = 2; tier >= 0; tier--) {
        Shape heap = lift();
        for (int puff = 0; puff < 34; puff++) {
            float side = chance(-1, 1), bulk = 1.1F - fabsf(side), rise = chance(0.3F, 1);
            heap = join(heap, disc(x + side * width * (1 - tier * 0.2F),
                                   y - bulk * rise * width * (0.12F + tier * 0.25F),
                                   width * chance(0.08F, 0.17F) * (0.35F + bulk)));
        }
        modelled(heap, width * 0.075F, hazed(tones, tones.dark, (2 - tier) * 0.12F));
    }
    leave();
}

static Ink mist_ink(float x, float y, const void *settings)
{
    const Band *band = settings;
    return fade(band->first, powf(fmaxf(inside(band, y), 0), 2) *
                                 smoothstep(0.2F, 0.7F, cloudy(x / 22 + band->top, y / 5, 4)));
}

void mist(float y, float depth, Ink ink)
{
    paint_band((Band){y - depth, y + depth, ink}, mist_ink);
}

static Ink curtain_ink(float x, float y, const void *settings)
{
    const Band *band = settings;
    float along = x + (y - 50) * (x - 10) * -0.005F;
    float hem = band->bottom - 22 + sinf(along / 17 + band->phase) * 9 +
                sinf(along / 6.5F + band->phase * 3) * 3 - along * 0.1F;
    float pleat = cloudy(along / 2.2F, band->phase, 3), rise = hem - y;
    float strength = smoothstep(-2.5F, 1, rise) * expf(-fmaxf(rise, 0) / (5 + pleat * 24));
    return fade(blend(band->first, band->second, rise / 24), strength * (0.6F + pleat * 0.7F));
}

void aurora(float y, float phase, Ink hem, Ink crown)
{
    paint_band((Band){0, y + 22, hem, crown, phase}, curtain_ink);
}
