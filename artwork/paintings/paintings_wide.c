#include "scenery.h"
#include "subjects.h"

static void liner_at_sunset(void)
{
    WASH(72, 0x40489C, 0xC86090, 0xFF9858, 0xFFE088);
    sun(-44, 60, 10, 0xFFFCD8, 0xFFD060);
    cloud_streaks(0, 50, 0x884890, 0xFFC080);
    liner(10, 74, 1.12F);
    water(74, fade(0x305090, 0.25F), fade(0x183878, 0.75F));
    ripple(74, 1.5F);
    glitter(-44, 74.5F, 9, 0xFFE8A0);
    spray(-28, 74, 7, 1.8F, 70);
    spray(14, 74.4F, 44, 0.7F, 170);
    flock(-42, 30, 5, 0x402858);
}

static void great_wave(void)
{
    WASH(80, 0xE89870, 0xF8D8A0, 0xFCF0D0);
    sun(40, 30, 11, 0xF04828, 0xFFC080);
    cloud_streaks(6, 52, 0xF0B890, 0xFFF8E0);
    mountain(38, 80, 28, 20, (Geology){{0x284078, 0x486098, 0x8098C0}, 0xC0C8C8, 0.45F, 0.25F});
    downward(hill(79, 2, 2), 0x58A8C0, 0x14407C);
    breaker(-17, 88, 1.06F);
    breaker(44, 108, 0.46F);
    breaker(-44, 116, 0.5F);
}

static void misty_ranges(void)
{
    WASH(55, 0x88A8D8, 0xF8C0B0, 0xFFECB8);
    sun(-22, 24, 7, 0xFFFCE8, 0xFFE0A0);
    cloud_streaks(2, 30, 0xD0A0C0, 0xFFE8C8);
    for (int range = 0; range < 3; range++) {
        Ink haze = blend(0xFCDCC0, 0xB8C8DC, range / 2.0F);
        Tones rock = hazed(TONES(0x203870, 0x5860A0, 0xF0A890), haze, 0.6F - range * 0.27F);
        downward(box(-65, 55 + range * 13, 130, 50), haze, haze);
        for (int peak = 0; peak < 3; peak++)
            mountain(-52 + peak * 46 + range % 2 * 22 + range, 57 + range * 13, 44,
                     chance(20, 30) + (peak == 2) * 9, (Geology){rock, haze, 0, 1.1F});
        mist(56 + range * 13, 8, 0xFFF0E0);
    }
    wooded_hill(87, 8, 3, 7, 0x386888, 0xA8C0D0);
    wooded_hill(98, 8, 6, 12, 0x143848, 0x0C2830);
    pine(-52, 104, 52, EVERGREEN);
    flock(8, 24, 6, 0x504878);
}

static void viaduct(void)
{
    WASH(60, 0x3888D0, 0xA0D4EC, 0xF8F0D0);
    Geology alps = {{0x4860A0, 0x8088B8, 0xE8C8B8}, 0xB0D0D8, 0.5F, 0.9F};
    mountain(30, 73, 62, 53, alps);
    mountain(-32, 73, 60, 59, alps);
    wooded_hill(68, 6, 2, 5, 0x589890, 0x88B878);
    downward(hill(84, 5, 5), 0xA8CC58, 0x387840);
    downward(path("M 4 80 C -12 86 16 90 -8 100 L 18 100 C 26 88 -4 86 8 80"), 0xD8F0F0, 0x3890D0);
    for (int span = -3; span <= 3; span++) {
        const char *arch = "M 0 0 L 10.1 0 10.1 46 6.8 46 7.6 13 Q 7 4.6 0 4.4";
        enter(span * 20 + 4, 56, 1, 0);
        flat(path("M -7.6 13 Q -7 4.6 0 4.4 L 4 5 Q -4.6 6 -5 14 L -4.4 46 -6.8 46"), 0x80506C);
        crag(both(arch), TONES(0xC08058, 0xECB878, 0xFFE8B0));
        line(arc(0, 12.4F, 8.4F, 180, 360), 0.6F, 0xA86848);
        leave();
    }
    flat(box(-65, 55.4F, 130, 1.3F), 0xFFF0C8);
    steam_train(-34, 55.4F);
    for (int index = 0; index < 14; index++) {
        float x = (index % 2 ? 1 : -1) * chance(32, 66);
        pine(x, 104 + index * 0.4F, fabsf(x) * 0.62F, EVERGREEN);
    }
}

static void poppy_field(void)
{
    WASH(50, 0x3C88D8, 0x90C8EC, 0xF0F0D8);
    cumulus(-30, 32, 30, FAIR_CLOUD);
    cumulus(38, 22, 19, FAIR_CLOUD);
    cumulus(12, 42, 14, FAIR_CLOUD);
    downward(hill(45, 6, 1), 0x80A0C8, 0xD0E0C0);
    downward(hill(50, 3, 2), 0xD8D870, 0x488838);
    house(-26, 52, 0.9F, 0xFFF0D0);
    tree(-39, 53, 14, SUMMER);
    tree(-14, 52, 8, SUMMER);
    tree(40, 55, 28, SUMMER);
    meadow(53, TONES(0x1C5838, 0x70A838, 0xE8E070), TONES(0xA01018, 0xF03018, 0xFF7840), 1100);
}

static void dunes(void)
{
    const Tones sand = {0x78386C, 0xE88038, 0xFFD078};
    WASH(52, 0x286898, 0x78B8B8, 0xFFD8A0);
    sun(-38, 28, 8, 0xFFFCE0, 0xFFE0A0);
    cloud_streaks(4, 34, 0xD8A0A8, 0xFFE8C8);
    dune(-40, 44, 0.6F, hazed(sand, 0xFFD8B0, 0.55F));
    dune(32, 33, 0.9F, hazed(sand, 0xFFD8B0, 0.25F));
    dune(-26, 46, 0.95F, sand);
    soft(path("M -70 70 Q -40 88 30 76 L -70 100"), 2.5F, fade(sand.dark, 0.7F));
    downward(path("M -65 94 Q 0 72 65 78 L 65 100 -65 100"), 0xFFD880, 0xE88038);
    for (int ridge = 0; ridge < 90; ridge++) {
        float x = chance(-50, 60), y = chance(91, 100);
        flat(leaf(x, y, 16, 0.45F, -7, -1), fade(sand.dark, 0.3F));
    }
    palm(-56, 97, 34, 7, EVERGREEN);
    palm(-50, 97, 22, 12, EVERGREEN);
    for (int rider = 0; rider < 3; rider++) {
        soft(leaf(4 + rider * 18, 89 - rider, 20, 1.6F, 14, 0), 0.3F, fade(0x78386C, 0.6F));
        camel(8 + rider * 18, 89 - rider, 1.1F, 0x482038);
    }
}

static void harbour(void)
{
    static const Ink walls[] = {0xFFE8B8, 0xF8A888, 0xFFD060, 0xFFF8E8, 0xA8D8D0};
    static const struct {
        float x, y, size;
        Tones sail;
    } boats[] = {{-50, 66, 0.5F, {0x8890B8, 0xF0E8E0, 0xFFFFF8}},
                 {4, 72, 0.9F, {0xB06818, 0xF8B830, 0xFFE888}},
                 {40, 82, 1.1F, {0x8890B8, 0xF0E8E0, 0xFFFFF8}},
                 {-27, 82, 1.85F, {0x801820, 0xD83820, 0xFF8848}}};
    WASH(60, 0x50A0DC, 0xB8E0E8, 0xFFECC0);
    cumulus(-34, 42, 30, FAIR_CLOUD);
    crag(path("M -8 60 Q 20 30 65 16 L 65 60"), SUMMER);
    for (int terrace = 0; terrace < 5; terrace++)
        for (int plot = 0; plot < 3 + terrace; plot++) {
            float x = 62 - plot * 10.5F + chance(-2, 2), y = 29 + terrace * 7.4F + chance(-1, 1);
            house(x, y, chance(0.75F, 0.95F), walls[(terrace * 2 + plot) % LENGTH(walls)]);
        }
    water(60, fade(0x28A0C0, 0.4F), fade(0x0868A0, 0.8F));
    for (int upright = -1; upright <= 1; upright += 2) {
        for (int boat = 0; boat < LENGTH(boats); boat++) {
            enter(boats[boat].x, boats[boat].y, 1, 0);
            cairo_scale(sheet.pen, 1, upright);
            sailboat(0, 0, boats[boat].size,
                     hazed(boats[boat].sail, 0x1880A8, (upright < 0) * 0.3F));
            leave();
        }
        if (upright < 0)
            ripple(60, 1.2F);
    }
    flock(4, 16, 5, 0xFFFFFF);
}

static void northern_lights(void)
{
    Geology fells = {{0x182860, 0x305890, 0x78D8C8}, 0x205078, 0.65F, 0.9F};
    WASH(70, 0x101850, 0x183878, 0x2888A0);
    stars(65);
    aurora(22, 1.9F, 0x68F0E0, 0xD050E0);
    aurora(44, 1, 0xA0FF98, 0x30A8D8);
    mountain(38, 72, 44, 28, fells);
    mountain(-42, 72, 46, 24, fells);
    mountain(-4, 72, 28, 13, fells);
    water(72, fade(0x40B8B0, 0.25F), fade(0x102868, 0.25F));
    ripple(72, 0.6F);
    modelled(path("M -70 80 Q -30 82 4 104 L -70 110"), 3, TONES(0x3858A0, 0x90B8E0, 0xD8FFF0));
    pine(-57, 90, 36, TONES(0x081830, 0x143850, 0xA0D8D8));
    pine(-47, 88, 24, TONES(0x081830, 0x143850, 0xA0D8D8));
    chalet(-33, 93, 1.2F);
}

static void cypress_hills(void)
{
    static const Ink fields[] = {0x9090D8, 0x70B080, 0xFFC838, 0x88C030, 0x386848};
    WASH(42, 0x70A8D0, 0xF8D8B0, 0xFFE8A0);
    sun(-40, 28, 6, 0xFFFCE8, 0xFFE090);
    cloud_streaks(0, 28, 0xE0A8A8, 0xFFF4D0);
    for (int field = 0; field < LENGTH(fields); field++) {
        float y = 37 + field * (6 + field * 1.1F);
        across(hill(y, 7 + field * 1.5F, field + 11), blend(fields[field], 0xFFF0B0, 0.35F),
               blend(fields[field], 0x486040, 0.08F));
        within(hill(y, 7 + field * 1.5F, field + 11));
        for (int furrow = 0; field > 1 && furrow < 46; furrow++)
            flat(leaf(-100 + furrow * 4.4F, y - 12, 64, field * field * 0.13F, field % 2 ? 140 : 42,
                      -9),
                 fade(field == 4 ? 0xA870F0 : 0x506828, field == 4 ? 0.85F : 0.3F));
        downward(box(-65, y, 130, 26), fade(0x405040, 0), fade(0x284858, 0.3F));
        leave();
    }
    downward(path("M 20 55 C -10 60 34 68 0 78 Q -20 86 -22 100 L 0 100 Q -4 88 10 80 "
                  "C 42 67 -2 61 22 55"),
             0xFFF0C8, 0xF0D098);
    house(25, 55, 1.15F, 0xFFE0A0);
    static const float trees[][3] = {{15, 55, 16}, {35, 56, 19}, {40, 57, 14},  {5, 63, 13},
                                     {27, 73, 21}, {-9, 79, 27}, {-40, 96, 50}, {-52, 102, 72}};
    for (int index = 0; index < LENGTH(trees); index++)
        cypress(trees[index][0], trees[index][1], trees[index][2]);
}

const Subject wide_paintings[] = {liner_at_sunset, great_wave,      misty_ranges,
                                  viaduct,         poppy_field,     dunes,
                                  harbour,         northern_lights, cypress_hills};
