#pragma once

#include "editor/formats/image.h"

/* The first frame. */
RmImage *rm_gif_decode(GBytes *bytes, int max_size, GError **error);
GBytes *rm_gif_encode(const RmIndexedImage *image);
