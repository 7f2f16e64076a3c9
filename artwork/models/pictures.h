/* Every picture that the program makes. Each is for g_free(). */
#pragma once

#include "common/canvas.h"

#define ROBOT_POSES 11
#define EXPLOSION_FRAMES 16
#define WEAPON_FRAMES 4

/* The poses whole, then the same poses damaged. */
Canvas *draw_robot(int frame);
Canvas *draw_explosion(int frame);
Canvas *draw_weapon(int frame);

Canvas *draw_icon(void);
Canvas *draw_rocket(void);
Canvas *draw_crosshair(void);

Canvas *draw_bush(void);
Canvas *draw_bonsai(void);
Canvas *draw_flowers(void);

Canvas *draw_table(void);
Canvas *draw_chairs(void);
Canvas *draw_crate(void);

Canvas *draw_automat(void);
Canvas *draw_lamp(void);
