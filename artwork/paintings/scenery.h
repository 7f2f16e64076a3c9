/* What the restored paintings are composed of. Things that stand are placed by their feet. */
#pragma once

#include "paint.h"

#define SUMMER TONES(0x123E38, 0x3E8A3C, 0xCCE060)
#define AUTUMN TONES(0xA8341C, 0xF08C20, 0xFFE468)
#define BLOSSOM TONES(0xC0507C, 0xF8A8C0, 0xFFF4F0)
#define EVERGREEN TONES(0x0C2830, 0x1C5444, 0x6C9C50)
#define FAIR_CLOUD TONES(0x98A8D4, 0xF8ECE4, 0xFFFFF4)

/* sky.c */
void sun(float x, float y, float radius, Ink ink, Ink halo);
void moon(float x, float y, float radius);
void stars(float bottom);
void cloud_streaks(float top, float bottom, Ink shadow, Ink lit);
void cumulus(float x, float y, float width, Tones tones);
void mist(float y, float depth, Ink ink);
void aurora(float y, float phase, Ink hem, Ink crown);

/* land.c */
typedef struct {
    Tones rock;
    Ink haze;
    float snow; /* the share of the height that it covers */
    float roughness;
} Geology;

void mountain(float x, float y, float half_width, float height, Geology geology);
/* Everything below a rolling line. */
Shape hill(float y, float swell, float seed);
void wooded_hill(float y, float swell, float seed, float tree_height, Ink top, Ink bottom);
void crag(Shape shape, Tones tones);
void dune(float x, float y, float size, Tones tones);

/* water.c */
/* Mirrors what is above y, tinted more strongly toward the viewer. */
void water(float y, Ink far, Ink near);
void ripple(float y, float strength);
void glitter(float x, float y, float width, Ink ink);
void spray(float x, float y, float wide, float tall, int drops);
void cascade(Shape shape);
void breaker(float x, float y, float size);
void pond(Tones tones);

/* plants.c */
void foliage(float x, float y, float wide, float tall, float dab, Tones tones);
void tree(float x, float y, float height, Tones tones);
void cypress(float x, float y, float height);
void pine(float x, float y, float height, Tones tones);
void palm(float x, float y, float height, float lean, Tones tones);
void birch(float x, float y, float width, float lean);
void bough(float x, float y, float reach, float heading, Tones tones);
void meadow(float top, Tones grass, Tones flowers, int flower_count);
void sunflower(float x, float y, float radius, float turn);
void lily(float x, float y, float radius, float squash, int flowering);

/* works.c */
void liner(float x, float y, float size);
void sailboat(float x, float y, float size, Tones sail);
void balloon(float x, float y, float radius, Ink first, Ink second);
void steam_train(float x, float y);
void house(float x, float y, float size, Ink wall);
void chalet(float x, float y, float size);
void lighthouse(float x, float y);
void skyscraper(float x, float y, float width, float height, Tones tones);
void pagoda(float x, float y, float size);
void windmill(float x, float y, float size);

/* animals.c */
void flock(float x, float y, int count, Ink ink);
void koi(float x, float y, float size, float turn, Ink body, Ink patches);
void crane(float x, float y, float size, float turn);
void camel(float x, float y, float size, Ink ink);
void peacock_feather(float reach, float turn);
void peacock_body(void);
