/* Lighting and photographing a model. */
#pragma once

#include "camera.h"
#include "common/canvas.h"

/* Frees the model. One that stands at y = 0 casts a shadow there if `on_floor`. */
Canvas *photograph(Model *model, Camera camera, bool on_floor);
/* Brings light of any strength into the range of a picture. */
Vec expose(Vec light);
