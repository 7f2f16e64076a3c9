/* Turns a source image into the files that a game holds: a JPEG and, for a sprite, a mask. */
#pragma once

#include "editor/formats/image.h"

#define RM_ART_SIZE 256
/* Raise this whenever the same source would give other bytes: it empties the cache. */
#define RM_CONVERSION_VERSION 1

typedef struct {
    GBytes *jpeg;
    GBytes *mask_zip; /* NULL unless it is a sprite */
} RmConverted;

/* Changes the image. */
RmConverted rm_convert_picture(RmImage *image, gboolean sprite);
void rm_converted_clear(RmConverted *converted);
