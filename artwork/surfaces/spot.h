/* A texture is a design: a function that carves one spot of it, laying each part over the last.
 * All lengths are in texels, and y runs down. */
#pragma once

#include "shapes.h"

#include <stdbool.h>

enum {
    SIDE = 256,
    MIDDLE = SIDE / 2,
};

typedef struct {
    Vec albedo;
    float metal, gloss;
    float grain; /* added to the height */
    Vec glow;
} Material;

typedef struct Spot Spot;
typedef Material Finish(const Spot *spot);
typedef void Design(Spot *spot);

struct Spot {
    float x, y;
    float height;
    Finish *finish;
    int piece;     /* different pieces are cut from different parts of the stone or wood */
    float tone;    /* multiplies the finish's colour */
    float soot;    /* from 0 to 1 */
    Vec lamplight; /* from a lamp that is part of the design */
    bool struck;   /* by a rocket, so its lamps are out */
};

/* Each of these does nothing and returns false where the spot is outside the part. */

/* A flat part at the height, with a chamfer. */
bool block(Spot *spot, float inside, Finish *finish, float height, float chamfer);
/* A half-round part that stands on the base, `off` from its centre or centre line. */
bool bead(Spot *spot, float off, float radius, Finish *finish, float base);
/* A part set flush into what is there, with a hairline joint. */
bool inlay(Spot *spot, float inside, Finish *finish);
/* A slightly domed brass strip along the edge of a shape. */
bool brass_line(Spot *spot, float off, float width);
/* The faceted points of a star, from the centre to the reach. */
bool star_point(Spot *spot, Spoke ray, float reach, float half_width, Finish *finish, float base);

/* A horizontal moulding. It slopes from its top height to its bottom one and bulges between. */
typedef struct {
    float top, bottom;
    Finish *finish;
    float top_height, bottom_height, bulge;
} Moulding;

void mouldings(Spot *spot, const Moulding *list, int count);
/* Cuts round grooves side by side, in the middle of each of which `across` is a multiple of the
 * pitch. */
void flute(Spot *spot, float across, float pitch, float depth);
/* Running bond. The sizes must divide SIDE. */
void brickwork(Spot *spot, Finish *finish, float width, float course, float height);

/* Tiling noise at the spot, with so many blobs to a side. */
float mottle(const Spot *spot, int across, int down, int octaves, int seed);
