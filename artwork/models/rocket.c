#include "effects.h"
#include "pictures.h"
#include "studio.h"

#define FINS 4

/* Seen end on, so that it serves both coming and going. */
Canvas *draw_rocket(void)
{
    Model *model = model_new();
    Place body = turned(facing(origin_of(model)), 45);
    egg(body, &brass, vec(9, 12, 9));
    ring(at(body, 0, 1, 0), &gunmetal, 9, 1);
    for (int rivet = 0; rivet < 12; rivet++)
        ball(at(around(body, rivet, 12, 7.2F), 0, 7, 0), &copper, 0.7F);
    ring(at(body, 0, 10.5F, 0), &oxblood_enamel, 4.6F, 1.1F);
    ball(at(body, 0, 10, 0), &opal_lamp, 3.9F);
    for (int index = 0; index < FINS; index++) {
        Place fin = around(body, index, FINS, 0);
        limb(fin, &oxblood_enamel, vec(0, 0, 8.5F), vec(0, -3, 18), 2.3F, 1);
        rod(fin, &brass, vec(0, 2.2F, 9), vec(0, -2, 18), 0.5F);
        egg(at(fin, 0, -2, 18), &brass, vec(1.8F, 4, 1.8F));
    }

    Canvas *canvas = canvas_new(256, 256);
    Vec middle = {128, 128, 0};
    Puff flame = {middle, 114, 1.02F};
    paint_glow(canvas, middle, 127, 0xFF6010, 5);

    paint_cloud(canvas, &(Cloud){&flame, 1, middle, 44, 0, 0.45F, 0});
    paint_star(canvas, middle, 126, 36, 1);
    paint_glow(canvas, middle, 105, 0xFFF0B8, 2.6F);
    paint_picture(canvas, photograph(model, close_camera(52), false));
    return canvas;
}
