#include "scenery.h"

/* A peak of height about 1 on the unit disc, with ridges that run down from the summit. */
static float elevation(float x, float z, float roughness, float seed)
{
    float out = hypotf(x, z), spread = 1.5F / (out + 0.4F), ridges = 0, weight = 0.55F;
    for (int octave = 0; octave < 4; octave++) {
        ridges += weight * fabsf(noise_solid(vec(x * spread, z * spread, seed + octave)) * 2 - 1);
        spread *= 2.15F;
        weight *= 0.48F;
    }
    float cone = powf(fmaxf(0, 1 - out), 1.3F);
    /* Smooth mountains are volcanoes, cut off at the crater. */
    return fminf(cone * (1 + roughness * (0.3F - ridges) * fminf(1, out * 3.5F)),
                 0.8F + roughness * 0.5F);
}

static Ink slope_ink(float x, float z, float level, Geology geology, float seed)
{
    float rise = (elevation(x + 0.008F, z, geology.roughness, seed) - level) / 0.008F;
    float light = smoothstep(-0.9F, 1, rise);
    float snow_line = 1 - geology.snow + (cloudy(x * 22, z * 9, 3) - 0.5F) * 0.5F;
    Tones snow = {blend(0x98A8E0, geology.rock.dark, 0.25F), 0xD8D4EC,
                  blend(0xFFFFF8, geology.rock.light, 0.2F)};
    Ink ink = tone(geology.snow > 0 && level > snow_line ? snow : geology.rock, light);
    return blend(ink, geology.haze, smoothstep(0.6F, -0.05F, level));
}

/* Each column is drawn from the near foot back, adding only what shows above the last. */
void mountain(float x, float y, float half_width, float height, Geology geology)
{
    for (int column = 0; column < sheet.width; column++) {
        float side = (column / sheet.unit - sheet.edge - x) / half_width;
        int row = y * sheet.unit;
        for (int step = 0; step < 300 && fabsf(side) < 1; step++) {
            float z = 1 - step / 240.0F, level = elevation(side, z, geology.roughness, x);
            int top = (y - level * height) * sheet.unit;
            if (top >= row)
                continue;
            Ink ink = slope_ink(side, z, level, geology, x);
            for (; row > top; row--)
                *sheet_pixel(column, row) = ink;
        }
    }
}

static float skyline(float x, float y, float swell, float seed)
{
    return y + (cloudy(x / 38 + seed * 7.3F, seed, 2) - 0.5F) * swell * 2;
}

Shape hill(float y, float swell, float seed)
{
    for (int x = -66; x <= 66; x++)
        cairo_line_to(sheet.pen, x, skyline(x, y, swell, seed));
    cairo_line_to(sheet.pen, 66, 101);
    cairo_line_to(sheet.pen, -66, 101);
    return lift();
}

void wooded_hill(float y, float swell, float seed, float tree_height, Ink top, Ink bottom)
{
    downward(hill(y, swell, seed), top, bottom);
    for (int count = 0; count < 420 / tree_height; count++) {
        float x = chance(-66, 66), height = tree_height * chance(0.5F, 1.2F);
        pine(x, skyline(x, y, swell, seed) + height * 0.25F, height, TONES(top, top, top));
    }
}

static float stone(float x, float y)
{
    float blocks = cloudy(x / 7 + y / 24, y / 13, 4) * 7;
    return floorf(blocks) + smoothstep(0.6F, 1, blocks - floorf(blocks)) + blocks * 0.7F;
}

static Ink crag_ink(float x, float y, const void *settings)
{
    float relief = stone(x + 0.6F, y + 0.5F) - stone(x - 0.6F, y - 0.5F);
    return tone(*(const Tones *)settings,
                0.12F + cloudy(x / 12, y / 12, 2) * 0.6F + relief * 0.28F);
}

void crag(Shape shape, Tones tones)
{
    shaded(shape, crag_ink, &tones);
}

void dune(float x, float y, float size, Tones tones)
{
    const char *body = "M -90 34 C -50 26 -24 4 0 0 C 20 6 44 24 90 34 L 90 70 -90 70";
    enter(x, y, size, 0);
    downward(path(body), tones.light, blend(tones.middle, tones.dark, 0.15F));
    within(path(body));
    for (int ridge = 0; ridge < 22; ridge++) {
        enter(-ridge * 3.1F, ridge * 0.9F, 1, 0);
        line(path("M 0 0 C 10 10 -16 14 -6 24 Q 4 32 -4 44"), 0.4F, fade(tones.dark, 0.13F));
        leave();
    }
    across(path("M 0 0 C 12 9 -12 14 -2 23 C 6 30 26 32 22 42 Q 60 44 90 34 L 60 0"), tones.dark,
           blend(tones.dark, tones.middle, 0.7F));
    leave();
    leave();
}
