#pragma once

#include "editor/formats/image.h"

RmImage *rm_png_decode(GBytes *bytes, int max_size, GError **error);
/* As RGB: alpha is dropped. */
GBytes *rm_png_encode(const RmImage *image);
GBytes *rm_png_encode_indexed(const RmIndexedImage *image);
