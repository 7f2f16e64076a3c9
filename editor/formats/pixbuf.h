/* What gdk-pixbuf does for us: BMP, JPEG sources and scaling. */
#pragma once

#include "editor/formats/image.h"

RmImage *rm_bmp_decode(GBytes *bytes, int max_size, GError **error);
/* Turned upright. */
RmImage *rm_jpeg_decode(GBytes *bytes, int max_size, GError **error);
/* Averages when it shrinks, and gives transparent pixels no weight. */
RmImage *rm_image_scale(const RmImage *image, int width, int height);
