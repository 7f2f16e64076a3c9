/* What the tests share. Colours are spelt out, never taken from the table that is under test. */
#pragma once

#include "editor/formats/files.h"
#include "editor/formats/image.h"
#include "editor/project/build.h"

#define OUTDOOR 0x000000U
#define INDOOR 0x646400U
#define WALL 0x0000FFU
#define ROOF_WALL 0xFFFF00U
#define PICTURE 0x000064U
#define START 0xFF0000U
#define GOAL 0xFF00FFU
#define BUSH 0x0000E0U
#define FAR_BOT 0x00FFFFU
#define RESPAWN 0x646464U
#define LIGHTS_OFF 0x323232U
#define LAMP 0x990099U
#define AREA(n) ((254U - (n)) << 8)

/* Gives each test its own home and cache, and a scratch folder as its working directory. */
void test_init(int *argc, char ***argv);
void test_add(const char *name, void (*test)(void));
#define TEST(function) test_add("/" #function, function)

/* A map from rows of symbols, padded to 8x8 with walls:
 *   ' ' outdoors  . indoors  # wall  Y roof wall  0-9 area floor  S start  G goal  b bush
 *   B far bot  N near bot  r respawn  o lights off  h half dark  L lamp  * hidden light
 *   f flowers  p picture  P portrait  ! announcement of area 1  ? unknown
 *   t table  v vending machine  c chairs  y bonsai  A announcement of area 14 */
#define MAP(...) test_map((const char *[]){__VA_ARGS__, NULL})
RmGrid *test_map(const char *const *rows);
RmColour test_colour(char symbol);
/* Each cell is one of the symbols, at random. */
RmGrid *test_random_map(GRand *random, int width, int height, const char *symbols);
/* Asserts that the map's top left corner is these rows. */
#define ASSERT_MAP(grid, ...) test_assert_map(grid, (const char *[]){__VA_ARGS__, NULL})
void test_assert_map(const RmGrid *grid, const char *const *rows);

/* These make the folders that they need. */
void test_write(const char *path, const void *data, gsize size);
void test_write_text(const char *path, const char *text);
void test_write_map(const char *path, const RmGrid *grid);
/* An opaque PNG of one colour. */
void test_write_picture(const char *path, RmColour colour);

/* For playing, from what is on the disk. Levels count from 1, and 0 is the one that the path names.
 */
RmBuild *test_build(const char *path, int level);

/* A file of the reference material beside the project. If that is absent, skips the test and
 * returns NULL. */
char *test_reference(const char *name);

#define ASSERT_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            g_error("%s: \"%s\" does not contain \"%s\"", G_STRLOC, text, part);                   \
    } while (0)

/* The largest difference between two colours in any channel. */
int test_colour_distance(uint32_t a, uint32_t b);
