#include "finishes.h"

#include "common/noise.h"
#include "common/palette.h"

static Material metal(const Spot *spot, uint32_t bright, uint32_t tarnished)
{
    float tarnish = smoothstep(0.4F, 0.9F, mottle(spot, 12, 12, 4, 21));
    return (Material){mix(colour(bright), colour(tarnished), tarnish), 1, 0.8F - 0.2F * tarnish,
                      0.06F * mottle(spot, 32, 32, 2, 22)};
}

Material brass(const Spot *spot)
{
    return metal(spot, 0xDDB45A, 0xB88E3E);
}

Material gilt(const Spot *spot)
{
    return metal(spot, 0xF2CA6C, BRASS);
}

Material copper(const Spot *spot)
{
    Material pipe = metal(spot, 0xDE8A56, COPPER);
    float verdigris = smoothstep(0.62F, 0.82F, mottle(spot, 14, 7, 5, 23));
    pipe.albedo = mix(pipe.albedo, colour(0x55998A), 0.8F * verdigris);
    pipe.metal -= verdigris;
    return pipe;
}

Material iron(const Spot *spot)
{
    float scale_marks = mottle(spot, 9, 9, 5, spot->piece + 24);
    float rust = smoothstep(0.5F, 0.75F, (mottle(spot, 30, 3, 4, 25) + scale_marks) / 2);
    Vec bare = mix(colour(0x4A4F56), colour(0x74787A), scale_marks);
    return (Material){mix(bare, colour(0x74492E), rust), 0.45F * (1 - rust), 0.55F * (1 - rust),
                      0.3F * mottle(spot, 48, 48, 2, 26)};
}

static Material wood(float across, float along, int piece)
{
    float u = across / SIDE, v = along / SIDE;
    float rings = 0.5F + 0.5F * sinf(2 * PI * (30 * u + 7 * fractal_tiled(u, v, 7, 2, 3, piece)));
    float pores = fractal_tiled(u, v, 130, 7, 2, piece + 31);
    float streaks = fractal_tiled(u, v, 16, 1, 3, piece + 32);
    float share = smoothstep(0.1F, 0.95F, 0.22F * rings + 0.33F * pores + 0.45F * streaks);
    return (Material){mix(colour(WALNUT), colour(0x8C5830), share), .gloss = 0.7F};
}

Material walnut_upright(const Spot *spot)
{
    return wood(spot->x, spot->y, spot->piece);
}

Material walnut_level(const Spot *spot)
{
    return wood(spot->y, spot->x, spot->piece);
}

/* Veneer matched in chevrons. */
Material walnut_burr(const Spot *spot)
{
    float across = fabsf(repeat(spot->x - SIDE / 4.0F, MIDDLE));
    Material veneer = wood(spot->y + 0.7F * across, across - 0.7F * spot->y, 4);
    veneer.albedo = multiply(veneer.albedo, vec(1.7F, 1.75F, 1.5F));
    return veneer;
}

static Material coat(const Spot *spot, uint32_t deep, uint32_t pale, float gloss)
{
    return (Material){mix(colour(deep), colour(pale), mottle(spot, 8, 6, 4, 41)), .gloss = gloss};
}

Material teal_paper(const Spot *spot)
{
    Material paper = coat(spot, TEAL, 0x2F8583, 0.2F);
    paper.albedo = scale(paper.albedo, 0.88F + 0.24F * mottle(spot, 160, 20, 1, 42));
    return paper;
}

Material teal_enamel(const Spot *spot)
{
    return coat(spot, 0x194E52, 0x2B7674, 0.8F);
}

Material oxblood_lacquer(const Spot *spot)
{
    return coat(spot, 0x66141B, 0x92262A, 0.85F);
}

Material oxblood_velvet(const Spot *spot)
{
    return coat(spot, OXBLOOD, 0xAA2C35, 0);
}

Material white_enamel(const Spot *spot)
{
    return coat(spot, CREAM, 0xFFF6DE, 0.8F);
}

Material blank_card(const Spot *spot)
{
    return coat(spot, 0xA9A7A3, 0xB3B1AD, 0.2F);
}

/* Never quite white, which a dim room would turn grey. */
Material lit_glass(const Spot *spot)
{
    if (spot->struck)
        return coat(spot, 0x6A5A44, 0x9A8868, 0.9F);
    float heat = spot->tone * (0.85F + 0.3F * mottle(spot, 24, 24, 3, 43));
    return (Material){colour(0x504030), .gloss = 0.6F,
                      .glow = vec(1.4F * heat, 0.5F * powf(heat, 1.1F), 0.15F * powf(heat, 1.9F))};
}

Material embers(const Spot *spot)
{
    float heat = spot->tone * (0.35F + 1.2F * mottle(spot, 28, 20, 3, 44));
    return (Material){colour(ONYX),
                      .glow = vec(1.6F * heat, 0.5F * heat * heat, 0.06F * heat * heat * heat)};
}
