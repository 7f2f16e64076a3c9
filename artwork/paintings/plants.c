#include "scenery.h"

#define BARK 0x3A2424

void foliage(float x, float y, float wide, float tall, float dab, Tones tones)
{
    int count = wide * tall * 9 / (dab * dab) + 6;
    for (int index = 0; index < count; index++) {
        float angle = chance(0, 360), out = sqrtf(chance(0, 1)), heading = chance(0, 360);
        float right = out * cosine(angle), down = out * sine(angle);
        float level = 0.25F + 0.4F * index / count - right * 0.2F - down * 0.3F;
        flat(leaf(x + right * wide, y + down * tall, dab * 1.6F, dab * 0.9F, heading, 0),
             tone(tones, level + chance(-0.15F, 0.2F)));
    }
}

void tree(float x, float y, float height, Tones tones)
{
    flat(limb(x, y, height * 0.04F, x, y - height * 0.5F, height * 0.02F), BARK);
    for (int clump = 0; clump < 9; clump++) {
        float out = chance(0.12F, 0.3F) * height;
        foliage(x + out * sine(clump * 137) * 1.2F, y - height * 0.58F + out * cosine(clump * 137),
                height * 0.19F, height * 0.14F, fminf(height * 0.07F, 0.5F + height * 0.02F),
                tones);
    }
}

void cypress(float x, float y, float height)
{
    soft(leaf(x, y, height * 0.7F, height * 0.06F, 10, 0), 0.3F, fade(0x203040, 0.4F));
    flat(leaf(x, y + 1, height, height * 0.17F, -90, 0), EVERGREEN.dark);
    for (int dab = 0; dab < height * 14; dab++) {
        float up = chance(0, 0.92F), side = chance(-1, 1), level = chance(0.1F, 0.7F);
        flat(leaf(x + side * height * 0.095F * sine(20 + up * 165), y - up * height,
                  1 + height * 0.06F, 0.6F, -90 + side * 14, 0),
             tone(EVERGREEN, level - side * 0.4F));
    }
}

void pine(float x, float y, float height, Tones tones)
{
    int tiers = 5 + height / 2;
    flat(limb(x, y, height * 0.025F, x, y - height, 0.08F), tones.dark);
    for (int index = 0; index < tiers * 6; index++) {
        float down = 1 - index / (tiers * 6.0F), side = index % 2 ? 1 : -1;
        float reach = height * (0.04F + down * 0.26F) * chance(0.6F, 1), droop = chance(25, 75);
        flat(leaf(x, y - height * (1 - down * 0.78F), reach, reach * 0.27F, 90 + side * droop,
                  -side * reach * 0.15F),
             tone(tones, chance(0.05F, 0.6F) + side * 0.3F));
    }
}

static void frond(float reach, float heading, Tones tones)
{
    float x = 0, y = 0, rise = sine(heading);
    for (int step = 0; step < 22; step++) {
        float angle = atan2f(rise, cosine(heading)) * 180 / PI;
        for (int side = -1; side <= 1; side += 2)
            flat(leaf(x, y, reach * 0.28F * sine(25 + step * 6), reach * 0.03F, angle + side * 48,
                      0),
                 tone(tones, chance(0.1F, 0.8F) - sine(angle + side * 48) * 0.25F));
        x += cosine(angle) * reach / 22;
        y += sine(angle) * reach / 22;
        rise += 0.06F;
    }
}

void palm(float x, float y, float height, float lean, Tones tones)
{
    for (int joint = 0; joint <= 44; joint++) {
        float up = joint / 44.0F;
        ball(x + lean * up * up, y - height * up, height * (0.032F - up * 0.012F),
             TONES(tones.dark, blend(tones.middle, 0x9A6038, 0.6F),
                   blend(tones.light, 0xE0A060, 0.6F)));
    }
    enter(x + lean, y - height, 1, 0);
    for (int index = 0; index < 11; index++)
        frond(height * 0.4F, -215 + index * 25, tones);
    leave();
}

void birch(float x, float y, float width, float lean)
{
    const char *trunk = "M -.6 0 Q -.45 -1 -.3 -60 L .3 -60 Q .45 -1 .6 0";
    enter(x, y, width, lean);
    tube(path(trunk), TONES(0x686890, 0xF0E8E0, 0xFFFFF4));
    within(path(trunk));
    for (int scar = 0; scar < 80; scar++) {
        float left = chance(-1, 0.4F), up = chance(0, 60), thick = chance(0.04F, 0.24F);
        flat(leaf(left, -up, 0.85F, thick, 0, 0.1F), 0x3A2C30);
    }
    leave();
    leave();
}

void bough(float x, float y, float reach, float heading, Tones tones)
{
    float to_x = x + reach * cosine(heading), to_y = y + reach * sine(heading);
    flat(limb(x, y, reach * 0.07F, to_x, to_y, reach * 0.05F), BARK);
    if (reach > 5) {
        bough(to_x, to_y, reach * 0.76F, heading + chance(-26, 8), tones);
        bough(mixf(x, to_x, 0.7F), mixf(y, to_y, 0.7F), reach * 0.56F, heading + chance(20, 55),
              tones);
    }
    if (reach < 11)
        foliage(to_x, to_y, 3, 2.2F, 1.2F, tones);
}

void meadow(float top, Tones grass, Tones flowers, int flower_count)
{
    const int blades = 5000;
    for (int blade = 0; blade < blades; blade++) {
        float near = powf((float)blade / blades, 1.6F), size = 0.25F + near * 1.7F;
        float x = chance(-sheet.edge, sheet.edge), y = mixf(top + 1, 106, near);
        float drift = cloudy(x / (8 + near * 22), y / 4, 2), heading = chance(-108, -68);
        flat(leaf(x, y, size * 4, size * 0.36F, heading, size * 0.5F),
             tone(grass, 1.2F - drift - near * 0.3F + chance(-0.22F, 0.22F)));
        if (chance(0, blades) >
            flower_count * smoothstep(0.35F, 0.65F, drift) * (2.2F - near * 1.6F))
            continue;
        for (int petal = 0; petal < 4; petal++)
            flat(oval(x + size * 0.6F * sine(petal * 90 + heading),
                      y - size * (4 + 0.45F * cosine(petal * 90 + heading)), size, size * 0.75F),
                 tone(flowers, chance(0.2F, 0.9F)));
        flat(disc(x, y - size * 4, size * near * 0.35F), BARK);
    }
}

void sunflower(float x, float y, float radius, float turn)
{
    enter(x, y, radius / 10, turn);
    cairo_scale(sheet.pen, 1, 0.88F);
    soft(disc(0.6F, 1, 9), 1, fade(0x10283C, 0.4F));
    for (int petal = 0; petal < 46; petal++) {
        float angle = petal * 137.5F, reach = chance(6, 8), bow = chance(-1, 1);
        flat(leaf(3 * cosine(angle), 3 * sine(angle), reach, 2, angle, bow),
             tone(TONES(0xC86410, 0xFCB818, 0xFFEC68), petal / 60.0F + chance(0, 0.3F)));
    }
    ball(0, 0, 4.3F, TONES(0x2C140C, 0x5C2C10, 0x8C5018));
    for (int seed = 8; seed < 110; seed++)
        flat(disc(0.4F * sqrtf(seed) * cosine(seed * 137.5F),
                  0.4F * sqrtf(seed) * sine(seed * 137.5F), 0.2F),
             fade(0xE8A030, seed / 140.0F));
    leave();
}

void lily(float x, float y, float radius, float squash, int flowering)
{
    float notch = chance(0, 360);
    enter(x, y, radius / 10, 0);
    cairo_scale(sheet.pen, 1, squash);
    flat(disc(0.8F, 1.6F, 10), fade(0x082838, 0.4F));
    across(sector(0, 0, 10, notch, 335), tone(SUMMER, chance(0.7F, 1)), tone(SUMMER, 0.45F));
    for (int vein = -5; vein <= 5; vein++)
        flat(leaf(0, 0, 9.5F, 0.3F, notch + vein * 30, 0), fade(SUMMER.light, 0.5F));
    leave();
    for (int petal = 0; flowering && petal < 26; petal++)
        flat(leaf(x, y, radius * (0.9F - petal * 0.016F), radius * 0.26F,
                  squash < 1 ? fmodf(petal * 61.0F, 160) - 170 : petal * 137.5F, 0),
             tone(BLOSSOM, 0.2F + petal / 30.0F));
    if (flowering)
        flat(disc(x, y, radius * 0.14F), 0xFFC830);
}
