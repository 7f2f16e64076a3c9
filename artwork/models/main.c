/* Makes the starter game's sprites from signed distance models. */
#include "common/wanted.h"
#include "pictures.h"

#include <glib.h>

static const struct {
    const char *name;
    Canvas *(*draw)(void);
} stills[] = {
    {"icon.png", draw_icon},       {"crosshair.png", draw_crosshair}, {"obj00.png", draw_rocket},
    {"obj0300.png", draw_bush},    {"obj0400.png", draw_flowers},     {"obj0401.png", draw_table},
    {"obj0402.png", draw_automat}, {"obj0403.png", draw_chairs},      {"obj0404.png", draw_bonsai},
    {"obj0405.png", draw_lamp},    {"objbase00.png", draw_crate},
};

static const struct {
    const char *stem;
    int frames;
    Canvas *(*draw)(int frame);
} animations[] = {
    {"obj01", EXPLOSION_FRAMES, draw_explosion},
    {"obj02", 2 * ROBOT_POSES, draw_robot},
    {"weapon", WEAPON_FRAMES, draw_weapon},
};

int main(int argc, char **argv)
{
    const char *folder = wanted_folder(argc, argv);
    for (int index = 0; index < LENGTH(stills); index++)
        if (wanted(argc, argv, stills[index].name)) {
            g_autofree Canvas *canvas = stills[index].draw();
            canvas_save(canvas, folder, stills[index].name);
        }
    for (int index = 0; index < LENGTH(animations); index++)
        for (int frame = 0; frame < animations[index].frames; frame++) {
            g_autofree char *name = g_strdup_printf("%s%02d.png", animations[index].stem, frame);
            if (wanted(argc, argv, name)) {
                g_autofree Canvas *canvas = animations[index].draw(frame);
                canvas_save(canvas, folder, name);
            }
        }
    return 0;
}
