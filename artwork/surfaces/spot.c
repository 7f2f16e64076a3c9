#include "spot.h"

#include "common/noise.h"
#include "finishes.h"

bool block(Spot *spot, float inside, Finish *finish, float height, float chamfer)
{
    if (inside < 0)
        return false;
    spot->finish = finish;
    spot->tone = 1;
    spot->piece = 0;
    spot->height = height - 0.8F * fmaxf(chamfer - inside, 0);
    return true;
}

bool bead(Spot *spot, float off, float radius, Finish *finish, float base)
{
    return fabsf(off) < radius &&
           block(spot, 0, finish, base + sqrtf(radius * radius - off * off), 0);
}

bool inlay(Spot *spot, float inside, Finish *finish)
{
    if (!block(spot, inside, finish, spot->height, 0.4F))
        return false;
    spot->tone = mixf(0.5F, 1, smoothstep(0.2F, 0.7F, inside));
    return true;
}

bool brass_line(Spot *spot, float off, float width)
{
    float share = 2 * off / width;
    return block(spot, 1 - fabsf(share), brass, spot->height + 0.25F * width * (1 - share * share),
                 0);
}

bool star_point(Spot *spot, Spoke ray, float reach, float half_width, Finish *finish, float base)
{
    float inside = half_width * (1 - ray.along / reach) - fabsf(ray.aside);
    return block(spot, inside, finish, base + 0.5F * inside, 0);
}

void mouldings(Spot *spot, const Moulding *list, int count)
{
    for (const Moulding *part = list; part < list + count; part++) {
        float share = (spot->y - part->top) / (part->bottom - part->top);
        if (share >= 0 && share < 1)
            block(spot, span(spot->y, part->top, part->bottom), part->finish,
                  mixf(part->top_height, part->bottom_height, share) +
                      part->bulge * 2 * sqrtf(share * (1 - share)),
                  0.7F);
    }
}

void flute(Spot *spot, float across, float pitch, float depth)
{
    float share = repeat(across, pitch) / (0.42F * pitch);
    spot->height -= depth * fmaxf(1 - share * share, 0);
}

void brickwork(Spot *spot, Finish *finish, float width, float course, float height)
{
    int row = (int)(spot->y / course);
    float x = spot->x + (row % 2) * width / 2;
    int column = (int)(x / width) % (int)(SIDE / width);
    float inside = box(repeat(x - width / 2, width), repeat(spot->y - course / 2, course),
                       width / 2, course / 2);
    float worn = 0.2F + 1.1F * mottle(spot, 40, 40, 2, 3);
    block(spot, 0, mortar, height - 1.6F, 0);
    if (block(spot, inside - worn, finish, height + 0.7F * hash(column, row, 1), 1)) {
        spot->piece = 1 + row * 32 + column;
        spot->tone = 0.72F + 0.5F * hash(column, row, 2);
    }
}

float mottle(const Spot *spot, int across, int down, int octaves, int seed)
{
    return fractal_tiled(spot->x / SIDE, spot->y / SIDE, across, down, octaves, seed);
}
