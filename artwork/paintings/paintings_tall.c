#include "scenery.h"
#include "subjects.h"

static void waterfall(void)
{
    const Tones rock = {0x20284C, 0x5C6484, 0xD8B898};
    WASH(30, 0x68B8DC, 0xFFF0C8);
    wooded_hill(19, 5, 2, 8, 0x6CA0A0, 0x306070);
    crag(box(-20, 20, 40, 64), hazed(rock, 0x183050, 0.5F));
    cascade(path("M -7 19 L 7 19 Q 11 30 13 84 L -13 84 Q -11 30 -7 19"));
    crag(path("M -40 10 L -16 14 -7 19 -10 32 -15 42 -13 55 -19 68 -17 84 -40 84"), rock);
    crag(path("M 40 8 L 18 13 7 19 11 30 12 44 18 54 16 68 22 84 40 84"), rock);

    static const float ledges[][3] = {{20, 16, 13},  {31, 15, 17}, {39, 24, 18},  {-33, 48, 19},
                                      {-25, 52, 11}, {33, 58, 21}, {-37, 82, 22}, {37, 82, 14}};
    for (int ledge = 0; ledge < LENGTH(ledges); ledge++) {
        foliage(ledges[ledge][0], ledges[ledge][1], 8, 2.4F, 1, EVERGREEN);
        tree(ledges[ledge][0], ledges[ledge][1], ledges[ledge][2],
             ledge % 4 == 1 ? AUTUMN : SUMMER);
    }
    mist(72, 12, 0xE0F4F4);
    water(82, fade(0x40D8C8, 0.55F), fade(0x086078, 0.85F));
    ripple(82, 1.4F);
    soft(oval(0, 79, 19, 5.5F), 2.6F, 0xFFFFFF);
    spray(0, 79, 22, 8, 220);
    static const Ink rainbow[] = {0xFF5050, 0xFFD840, 0x50E080, 0x5080FF};
    for (int band = 0; band < LENGTH(rainbow); band++)
        soft(leaf(-24, 72 + band * 1.4F, 50, 1.5F, -10, -20), 0.5F, fade(rainbow[band], 0.42F));
    crag(path("M -40 86 L -29 85 -21 91 -15 100 -40 100 M 40 90 L 28 92 22 100 40 100"), rock);
    bough(-44, 12, 13, -8, TONES(0x901820, 0xE84020, 0xFFA040));
}

static void headland(void)
{
    WASH(70, 0x202C70, 0x6458A8, 0xE87888, 0xFFD080);
    stars(30);
    sun(-22, 67, 5, 0xFFF8D0, 0xFFC070);
    cloud_streaks(26, 64, 0x7850A0, 0xFFB890);
    water(70, fade(0x3070A8, 0.4F), fade(0x104878, 0.9F));
    ripple(70, 1.8F);
    glitter(-22, 70.5F, 7, 0xFFE0A0);
    crag(path("M 40 63 L 18 64 2 67 -2 75 -8 80 -9 88 -19 95 -21 100 40 100"),
         TONES(0x201C44, 0x70486C, 0xF8A878));
    house(27, 66, 1.05F, 0xFFE8D0);
    lighthouse(13, 67);
    foliage(23, 68, 20, 2.2F, 1, SUMMER);
    soft(path("M -30 100 Q -16 96 -11 84 Q -8 94 0 100"), 1.3F, fade(0xFFF0F0, 0.9F));
    spray(-13, 93, 9, 7, 70);
    flock(-18, 42, 5, 0xFFF4E8);
}

static void balloons(void)
{
    WASH(76, 0x2868C0, 0x80B8E4, 0xFFC8A8, 0xFFE8B0);
    cloud_streaks(8, 56, 0xC8A8D0, 0xFFF0D8);
    Geology range = {{0x484898, 0x8878B8, 0xFFC0A0}, 0xE8C8D0, 0.5F, 0.9F};
    mountain(24, 88, 44, 28, range);
    mountain(-22, 90, 40, 22, range);
    for (int bank = 0; bank < 6; bank++)
        cumulus((bank % 2 ? 1 : -1) * (34 - bank * 4), 90 + bank * 2.6F, 24 + bank,
                TONES(0x9888C8, 0xFCD8CC, 0xFFFCE8));
    balloon(-27, 18, 5, 0x30A878, 0xFFF0C8);
    balloon(-3, 68, 3, 0x8848B0, 0xFFD040);
    balloon(-22, 48, 9.5F, 0x2060B8, 0xFFD040);
    balloon(11, 27, 21, 0xE83828, 0xFFF0D0);
}

static void birch_wood(void)
{
    const char *stream = "M 4 67 C -10 74 14 80 -14 100 L 16 100 C 26 80 -2 75 6 67";
    WASH(70, 0x2870C8, 0x70B8E0, 0xE8F0D0);
    wooded_hill(52, 6, 3, 20, 0x306880, 0x184050);
    for (int far = 0; far < 12; far++)
        tree(-42 + far * 7.5F, 71, chance(10, 22), hazed(AUTUMN, 0xA04838, 0.25F));
    downward(hill(66, 2, 1), 0xF8D060, 0xB85820);
    meadow(67, TONES(0x482820, 0xB87020, 0xFFD860), AUTUMN, 0);
    downward(path(stream), 0xD8F0F0, 0x2060B0);
    within(path(stream));
    glitter(2, 68, 12, 0xFFD878);
    leave();
    static const float places[] = {-8, 14, 24, -17, 34, -33, -23, 27};
    for (int trunk = 0; trunk < LENGTH(places); trunk++)
        birch(places[trunk], 70 + trunk * 3.8F, 1.4F + trunk * 0.5F, chance(-4, 4));
    for (int clump = 0; clump < 34; clump++) {
        float x = chance(-42, 42), y = chance(-2, 14 + fabsf(x) * 0.7F);
        foliage(x, y, 7, 4, 1.3F, hazed(AUTUMN, 0xFFD840, clump % 3 * 0.2F));
    }
}

static void city_at_night(void)
{
    WASH(78, 0x141C58, 0x2C48A0, 0x9860B0, 0xFFA078);
    stars(45);
    moon(-21, 19, 8);
    cloud_streaks(18, 44, 0x384898, 0xB0A0D8);
    for (int far = 0; far < 11; far++)
        skyscraper(-38 + far * 7.6F, 78, 7, chance(24, 42), TONES(0x504090, 0x7860B0, 0xC890C0));
    static const float towers[][3] = {{-31, 11, 40}, {31, 12, 46}, {-13, 12, 48},
                                      {9, 16, 66},   {-21, 9, 24}, {21, 10, 28}};
    for (int tower = 0; tower < LENGTH(towers); tower++)
        skyscraper(towers[tower][0], 78, towers[tower][1], towers[tower][2],
                   TONES(0x141840, 0x344888, 0xFFD080));
    mist(77, 5, 0xFFB868);
    water(78, fade(0x203880, 0.15F), fade(0x102060, 0.5F));
    ripple(78, 1.2F);
    for (int lamp = -1; lamp <= 1; lamp++)
        glitter(lamp * 24 + 5, 79, 2.5F, fade(0xFFC868, 0.5F));
}

static void cranes(void)
{
    WASH(100, 0xD8A040, 0xF4D488, 0xF8E4B0);
    downward(disc(8, 33, 25), 0xD82820, 0xF07838);
    mist(54, 8, 0xFCECC0);
    mountain(-20, 90, 42, 28, (Geology){{0x285878, 0x4888A0, 0x98C8C0}, 0xF8E4B0, 0, 1});
    mountain(26, 96, 36, 28, (Geology){{0x184060, 0x307088, 0x78B0A8}, 0xF0DCA8, 0, 1});
    mist(89, 8, 0xFCECC0);
    wooded_hill(98, 5, 4, 11, 0x184848, 0x0C2830);
    crane(-17, 27, 0.68F, 14);
    crane(7, 59, 1.3F, 14);
}

static void sunflowers(void)
{
    static const float blooms[][3] = {{-3, 17, 12}, {20, 25, 13},  {-22, 30, 13},
                                      {24, 50, 11}, {-20, 54, 11}, {2, 41, 15.5F}};
    pond(TONES(0x185088, 0x3C94B8, 0x98DCD0));
    downward(box(-40, 84, 80, 16), 0xE8A048, 0xA85428);
    soft(oval(9, 94, 19, 3), 1.2F, fade(0x401820, 0.6F));
    for (int green = 0; green < 22; green++)
        modelled(leaf(0, 62, chance(22, 38), 7, -195 + green * 10, 3), 1, SUMMER);
    modelled(both("M 0 62 L 9 62 7.6 66 C 19 74 16 88 9 95 L 0 95"), 4,
             TONES(0x786888, 0xF0E4CC, 0xFFFFF8));
    line(path("M -13.6 76 Q 0 81 13.6 76 M -13.4 85 Q 0 90 13.4 85"), 1.3F, 0x2858A8);
    for (int spot = -2; spot <= 2; spot++)
        flat(disc(spot * 5.2F, 83 - spot * spot * 0.42F, 1.4F), 0x2858A8);
    for (int bloom = 0; bloom < LENGTH(blooms); bloom++)
        sunflower(blooms[bloom][0], blooms[bloom][1], blooms[bloom][2], blooms[bloom][0] * 2);
    flat(join(leaf(-28, 93, 8, 2.2F, -12, 1), leaf(-22, 97, 7, 2, 10, 1)), 0xFFD838);
}

static void lagoon(void)
{
    WASH(62, 0x2890D8, 0x80D4EC, 0xF0F8D8);
    cumulus(20, 54, 24, FAIR_CLOUD);
    mountain(16, 62, 32, 24, (Geology){{0x205868, 0x408868, 0xA8D070}, 0x70B8B0, 0, 1.1F});
    water(62, fade(0x0878B8, 0.8F), fade(0x58FFD0, 0.95F));
    ripple(62, 1.1F);
    sailboat(22, 73, 0.48F, TONES(0xB04030, 0xF8E0C8, 0xFFFFF8));
    soft(path("M -44 75 C -10 78 -6 90 44 93 L 44 104 -44 104"), 0.6F, 0xFFFFFF);
    downward(path("M -40 78 C -12 80 -8 93 40 96 L 40 100 -40 100"), 0xFFF0C0, 0xF0C080);
    soft(leaf(-28, 94, 40, 4, 5, 0), 0.9F, fade(0x7060A0, 0.4F));
    palm(-31, 88, 44, 7, SUMMER);
    palm(-26, 94, 72, 24, SUMMER);
    foliage(-34, 95, 11, 7, 2, SUMMER);
    foliage(-32, 92, 6, 3, 1.6F, TONES(0xB01848, 0xF84868, 0xFFA098));
}

const Subject tall_paintings[] = {cat_portrait,  waterfall, headland,   balloons, birch_wood,
                                  city_at_night, cranes,    sunflowers, lagoon};
