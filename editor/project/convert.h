/* Turns a source image into the files that a game holds: a JPEG and, for some, a mask. */
#pragma once

#include "editor/formats/image.h"

#define RM_ART_SIZE 256

typedef struct {
    GBytes *jpeg;
    GBytes *mask_zip; /* NULL unless it has a mask */
} RmConverted;

/* Changes the image. */
RmConverted rm_convert_picture(RmImage *image, RmSlotForm form);
void rm_converted_clear(RmConverted *converted);
