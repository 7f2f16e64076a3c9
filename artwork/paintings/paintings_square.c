#include "scenery.h"
#include "subjects.h"

static void koi_pond(void)
{
    pond(TONES(0x083858, 0x10808C, 0x68D8B8));
    koi(-16, 30, 1.2F, -28, 0xFFF4E4, 0xE83418);
    koi(14, 66, 1.3F, 150, 0xFF9020, 0xFFF0D8);
    koi(24, 34, 0.7F, 75, 0xFFD040, 0xF08018);
    koi(-27, 66, 0.65F, -100, 0xF04820, 0x201828);
    for (int wave = 1; wave <= 4; wave++)
        line(disc(7, 18, wave * wave * 0.8F + 3), 0.4F, fade(0xE0FFF0, 0.6F - wave * 0.11F));
    static const float pads[][3] = {{-42, 8, 11}, {44, 24, 7},  {37, 9, 12},  {-24, 94, 8},
                                    {42, 92, 12}, {-45, 24, 5}, {-39, 86, 13}};
    for (int pad = 0; pad < LENGTH(pads); pad++)
        lily(pads[pad][0], pads[pad][1], pads[pad][2], 1, pad % 4 == 2);
}

static void peacock(void)
{
    WASH(100, 0xF0C060, 0xD88838, 0x984828);
    glow(0, 50, 70, 0xFFF0B0);
    flat(sector(0, 72, 58, -90, 230), 0x0A4848);
    for (int row = 0; row < 5; row++) {
        int count = 17 - row * 2;
        for (int feather = 0; feather < count; feather++)
            peacock_feather(60 - row * 9.6F,
                            (feather / (count - 1.0F) - 0.5F) * (224 - row % 2 * 14));
    }
    foliage(0, 100, 56, 7, 2, EVERGREEN);
    foliage(0, 75, 15, 15, 1.4F, TONES(0x487820, 0xC0C838, 0xFFF088));
    peacock_body();
}

static void still_life(void)
{
    const Tones orange = {0x903010, 0xF88818, 0xFFD878}, apple = {0x500C18, 0xD82828, 0xFFB070};
    pond(TONES(0x581828, 0x983034, 0xD06040));
    glow(-16, 30, 62, fade(0xFFC080, 0.6F));
    downward(box(-50, 68, 100, 32), 0xB87038, 0x582C1C);
    downward(path("M -42 68 L 30 68 40 90 30 100 -50 100 -50 84"), 0xFFF8E8, 0xD8D8E4);
    soft(path("M -30 88 L -36 100 -31 100 M -4 90 L -5 100 1 100 M 22 90 L 22 100 28 100"), 0.9F,
         0x9098C0);
    soft(join(oval(31, 75, 17, 3), oval(-6, 83, 24, 3.6F)), 1.4F, fade(0x402848, 0.6F));
    line(path("M 31 28 C 48 22 48 50 36 56"), 3, 0x1C4898);
    polished(path("M 11 18 Q 22 22 32 19 C 26 36 42 42 40 58 Q 38 70 33 75 L 15 75 "
                  "C 2 58 8 46 15 37 Q 18 27 11 18"),
             4.5F, TONES(0x0C1850, 0x2060B8, 0xC8ECFF));
    line(path("M 10 47 Q 24 53 38 47 M 8.4 53 Q 24 59 39.6 53"), 1, 0xF8D878);
    modelled(join(leaf(-16, 44, 20, 7, -130, 2), leaf(-14, 44, 18, 6, -60, 2)), 1, SUMMER);
    modelled(join(disc(-14, 46, 8), limb(-14, 44, 6, -12, 33, 3.2F)), 3,
             TONES(0x587018, 0xD0C838, 0xFFF8A8));
    ball(-28, 53, 8.6F, apple);
    ball(1, 53, 8.6F, apple);
    ball(-14, 56, 9, orange);
    modelled(path("M -40 58 Q -14 64 12 58 Q 8 73 -9 75 L -3 82 -25 82 -19 75 Q -36 73 -40 58"),
             2.6F, TONES(0x683810, 0xE0A840, 0xFFF8C8));
    for (int grape = 0; grape < 34; grape++) {
        float down = grape / 34.0F;
        ball(7 + chance(-7, 7) * (1.1F - down), 57 + down * 22, 2.5F,
             TONES(0x200C38, 0x683890, 0xD8B0E8));
    }
    soft(join(oval(-30, 91, 9, 2), oval(25, 91, 10, 2)), 0.8F, fade(0x402848, 0.6F));
    ball(-34, 84, 7.4F, orange);
    modelled(join(oval(22, 86, 8, 5.8F), leaf(12, 86, 20, 5, 0, 0)), 2.4F,
             TONES(0xA87010, 0xFCD828, 0xFFFCB8));
}

static void moonlit_lake(void)
{
    Geology shore = {{0x1C3070, 0x3858A0, 0x90B8D8}, 0x5890B8, 0, 0.9F};
    WASH(62, 0x182870, 0x2C60A8, 0x78C0D0);
    stars(50);
    moon(8, 25, 13);
    cloud_streaks(24, 50, 0x3860A8, 0xD8ECE8);
    mountain(-30, 62, 44, 25, shore);
    mountain(42, 62, 36, 17, shore);
    mist(61, 5, 0xB0DCE0);
    water(62, fade(0x4898C0, 0.3F), fade(0x102870, 0.6F));
    ripple(62, 1);
    glitter(8, 62.5F, 9, 0xFFF8D0);
    sailboat(27, 77, 0.62F, TONES(0x283868, 0xE8B868, 0xFFF0C0));
    glow(22, 74, 5, 0xFFC050);
    crag(path("M -50 84 Q -24 86 -8 100 L -50 100"), TONES(0x081430, 0x142850, 0x4878A0));
    pine(-40, 92, 70, TONES(0x081430, 0x102848, 0x386888));
    pine(-27, 95, 38, TONES(0x081430, 0x102848, 0x386888));
}

static void cherry_blossom(void)
{
    WASH(68, 0x58A0D8, 0xB8D8EC, 0xFFD8C8);
    cloud_streaks(26, 58, 0xE8C0D8, 0xFFF8F0);
    mountain(-8, 70, 66, 46, (Geology){{0x384890, 0x5870B8, 0x98A8D8}, 0xE0D0E0, 0.42F, 0.22F});
    wooded_hill(70, 2, 3, 3, 0x5888A0, 0x5888A0);
    water(73, fade(0x88C8E0, 0.35F), fade(0x2870B8, 0.6F));
    ripple(73, 0.8F);
    pagoda(30, 90, 1.15F);
    foliage(32, 98, 26, 8, 1.6F, SUMMER);
    tree(46, 104, 24, BLOSSOM);
    tree(14, 108, 20, BLOSSOM);
    tree(-42, 110, 30, BLOSSOM);
    bough(-54, 8, 20, 2, BLOSSOM);
    bough(54, 14, 13, 176, BLOSSOM);
}

static void lily_bridge(void)
{
    WASH(50, 0xE8F0A8, 0x68A868);
    for (int clump = 0; clump < 26; clump++)
        foliage(chance(-52, 52), 4 + clump * 1.8F, 14, 8, 1.7F,
                hazed(clump % 7 == 5 ? BLOSSOM : SUMMER, clump < 13 ? 0xF8F8B0 : 0x083838,
                      fabsf(clump - 13.0F) * 0.04F));
    for (int post = -4; post <= 4; post++)
        line(segment(post * 11, 29 + post * post * 0.76F, post * 11, 40 + post * post * 0.76F),
             1.3F, 0xC02820);
    line(path("M -52 46 Q 0 12 52 46 M -52 51.5 Q 0 17.5 52 51.5"), 1.4F, 0xF04828);
    downward(path("M -52 56 Q 0 22 52 56 L 52 61 Q 0 26 -52 61"), 0xF85830, 0x801820);
    water(57, fade(0x104868, 0.45F), fade(0x2860C8, 0.75F));
    ripple(57, 0.9F);
    for (int pad = 0; pad < 46; pad++) {
        float near = powf(pad / 45.0F, 1.6F);
        lily(chance(-50, 50), 61 + near * 37, 3 + near * 6, 0.36F, pad % 4 == 1);
    }
    for (int strand = 0; strand < 900; strand++) {
        float x = chance(-52, -18), y = chance(-4, -x * 1.2F - 18), heading = chance(75, 105);
        flat(leaf(roundf(x / 2.2F) * 2.2F, y, 4, 0.7F, heading, 0), tone(SUMMER, chance(0.2F, 1)));
    }
}

static void tulip_fields(void)
{
    static const Tones beds[] = {{0x901020, 0xF03028, 0xFF8860},
                                 {0xC87810, 0xFFD020, 0xFFF890},
                                 {0x502080, 0x9850C8, 0xD8A0F0},
                                 {0xC03870, 0xF888B0, 0xFFE0E8}};
    WASH(60, 0x3078C8, 0x90C8E8, 0xFFF0D0);
    cumulus(-24, 44, 34, FAIR_CLOUD);
    cumulus(36, 20, 17, FAIR_CLOUD);
    downward(box(-50, 60, 100, 40), 0x88B858, 0x184830);
    for (int far = 0; far < 9; far++)
        tree(chance(-50, 50), 61, 6, hazed(SUMMER, 0xB0D0D8, 0.35F));
    windmill(-32, 61, 0.36F);
    windmill(18, 63, 1.15F);
    house(36, 63, 0.7F, 0xFFF4E0);
    for (int bloom = 0; bloom < 7000; bloom++) {
        float near = 0.08F + powf(bloom / 7000.0F, 2);
        int bed = chance(0, 28);
        float x = -10 + (bed - 14 + chance(0.14F, 0.86F)) * near * 30, level = chance(0.15F, 1);
        flat(oval(x, 60 + near * 39, 0.25F + near, 0.3F + near * 1.4F), tone(beds[bed % 4], level));
    }
}

static void alpine_peak(void)
{
    Geology granite = {{0x303C80, 0x786898, 0xFFB078}, 0x88A0C8, 0.55F, 1};
    WASH(66, 0x1C58B0, 0x68A8DC, 0xFFE0C0);
    cloud_streaks(10, 46, 0xB0A8D8, 0xFFE8D8);
    mountain(-36, 74, 44, 38, granite);
    mountain(8, 74, 56, 62, granite);
    wooded_hill(70, 4, 8, 6, 0x285868, 0x488868);
    downward(hill(76, 4, 9), 0xB8D860, 0x488838);
    chalet(-18, 80, 1.05F);
    meadow(79, TONES(0x205838, 0x68A838, 0xD8E868), TONES(0xE8A820, 0xFFE850, 0xFFFFFF), 260);
    pine(41, 92, 44, EVERGREEN);
    pine(30, 86, 26, EVERGREEN);
    pine(-42, 84, 24, EVERGREEN);
}

static void lone_maple(void)
{
    WASH(70, 0x584898, 0xE88078, 0xFFC868, 0xFFF0B0);
    sun(-24, 56, 8, 0xFFFCE0, 0xFFD878);
    cloud_streaks(2, 44, 0x985898, 0xFFD098);
    wooded_hill(64, 5, 12, 3, 0xC08098, 0xF8C8A0);
    mist(68, 5, 0xFFE8C0);
    crag(path("M -16 73 Q -4 65 12 66 Q 32 65 42 73"), TONES(0x302038, 0x685040, 0xD8A050));
    flat(path("M 8 67 Q 13 56 9 46 L -2 36 11 42 13 30 15 43 27 35 16 48 Q 15 58 20 67"), 0x382028);
    for (int clump = 0; clump < 34; clump++) {
        float side = sine(clump * 137.5F), rise = chance(0.1F, 1) * sqrtf(1.05F - side * side);
        foliage(13 + side * 25, 46 - rise * 30, 8, 3.6F, 1.2F,
                hazed(TONES(0x600C28, 0xD02820, 0xFF9038), 0xFFB040, (1 - side) * 0.1F));
    }
    water(73, fade(0xFFC890, 0.2F), fade(0x403888, 0.5F));
    ripple(73, 0.7F);
    flock(-28, 32, 5, 0x502850);
}

const Subject square_paintings[] = {koi_pond,     peacock,        still_life,
                                    moonlit_lake, cherry_blossom, lily_bridge,
                                    tulip_fields, alpine_peak,    lone_maple};
