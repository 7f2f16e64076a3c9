/* A rocket's crater: the facing breaks away in shards and bares the brick behind. */
#include "common/noise.h"
#include "designs.h"
#include "finishes.h"

enum {
    CRACKS = 13,
    FARTHEST = 120,
};

typedef struct {
    float radius; /* of its centre, from the impact */
    float to_edge;
    float luck;
    float tilt; /* the height here of a plane through its centre */
} Shard;

static Vec shard_centre(int column, int row, float size)
{
    return vec((column + hash(column, row, 81)) * size, (row + hash(column, row, 82)) * size, 0);
}

/* The Voronoi cell that the point is in. */
static Shard shard_at(Vec at, float size)
{
    Shard shard = {0};
    float nearest = INFINITY, second = INFINITY;
    for (int around = 0; around < 9; around++) {
        int column = (int)floorf(at.x / size) + around % 3 - 1;
        int row = (int)floorf(at.y / size) + around / 3 - 1;
        Vec centre = shard_centre(column, row, size), off = subtract(at, centre);
        float distance = length(off);
        second = fminf(second, fmaxf(distance, nearest));
        if (distance < nearest) {
            Vec slope = vec(hash(column, row, 83) - 0.5F, hash(column, row, 84) - 0.5F, 0);
            shard = (Shard){length(centre), 0, hash(column, row, 85), dot(off, slope)};
            nearest = distance;
        }
    }
    shard.to_edge = (second - nearest) / 2;
    return shard;
}

/* How far a point is inside one of the jagged cracks that run outwards. */
static float crack(float angle, float radius)
{
    float inside = -INFINITY;
    for (int index = 0; index < CRACKS; index++) {
        float leg = radius / 13 + hash(index, 0, 86);
        float jag =
            mixf(hash(index, (int)leg, 87), hash(index, (int)leg + 1, 87), leg - floorf(leg));
        float heading = (index + 0.8F * hash(index, 0, 88)) * 2 * PI / CRACKS;
        float off = repeat(angle - heading, 2 * PI) * radius + 11 * (jag - 0.5F);
        float reach = FARTHEST * (0.68F + 0.3F * hash(index, 0, 89));
        inside = fmaxf(inside, 2.6F * (1 - radius / reach) - fabsf(off));
    }
    return inside;
}

static void crater(Spot *spot, Vec at)
{
    Shard large = shard_at(at, 19), small = shard_at(at, 8);
    float broken = 0.6F * large.radius + 0.4F * small.radius + 16 * (large.luck - 0.5F);
    if (broken < 37) {
        brickwork(spot, red_brick, 32, 13, -14);
        spot->height += 0.45F * small.tilt - 5 * bell(small.radius, 20);
        spot->soot = 0.45F + 0.3F * small.luck + 0.24F * bell(length(at), 26);
        spot->lamplight = scale(vec(5, 1.2F, 0.1F), bell(length(at), 11));
        if (small.to_edge < 0.8F - length(at) / 30 && block(spot, 0, embers, -20, 0))
            spot->tone = (1 - length(at) / 28) * small.luck;
    } else if (broken < 47) {
        block(spot, 0, rubble, (broken - 47) * 0.6F - 2 + 0.9F * small.tilt, 0);
        spot->soot = 0.1F + 0.5F * small.luck;
    } else if (large.radius < 66) {
        /* Loosened, but still in place. */
        float gap = smoothstep(0.9F, 0.3F, large.to_edge);
        spot->height += 0.3F * large.tilt - 2 * gap;
        spot->soot = fmaxf(spot->soot, 0.9F * gap);
    }
    float pock = 2.6F * small.tilt + small.to_edge - 1.6F;
    if (broken > 50 && small.radius < 98 && small.luck > 0.95F &&
        block(spot, pock, rubble, spot->height - fminf(pock, 2), 0))
        spot->soot = 0.45F;
}

void rocket_damage(Spot *spot)
{
    Vec at = vec(spot->x - MIDDLE + 3 * (mottle(spot, 28, 28, 3, 91) - 0.5F),
                 spot->y - 124 + 3 * (mottle(spot, 28, 28, 3, 92) - 0.5F), 0);
    float radius = length(at), angle = atan2f(at.y, at.x);
    if (radius > FARTHEST)
        return;

    /* Soot is thrown out in streaks, and smoke carries more of it upwards. */
    float streak = fractal_tiled(angle / (2 * PI), radius / 600, 22, 2, 3, 93);
    float reach = 52 + 58 * streak + 40 * (mottle(spot, 9, 9, 4, 94) - 0.5F) - 12 * sinf(angle);
    float clean = smoothstep(0.42F * reach, 1.3F * reach, radius);
    spot->soot = 0.95F * (1 - clean * clean) * smoothstep(FARTHEST, 88, radius);

    float split = crack(angle, radius);
    if (split > 0) {
        spot->height -= 2 * split;
        spot->soot = fmaxf(spot->soot, fminf(3 * split, 1));
    } else if (split > -0.9F && radius < 80) {
        spot->finish = rubble;
        spot->soot *= 0.85F;
    }
    crater(spot, at);
}
