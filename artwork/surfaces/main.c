/* Makes the walls, floors, ceilings, sky and posters of the Hotel Meridian. */
#include "common/wanted.h"
#include "designs.h"
#include "poster.h"
#include "shade.h"
#include "sky.h"

#include <glib.h>

static const struct {
    const char *name;
    Design *design;
    Mounting mounting;
    Canvas *(*paint)(void); /* instead of a design */
} pictures[] = {
    {"walltext00.png", facade_wall, WALL},    {"walltext01.png", facade_wall, STRUCK_WALL},
    {"walltext02.png", lobby_wall, WALL},     {"walltext03.png", lobby_wall, STRUCK_WALL},
    {"walltext04.png", suite_wall, WALL},     {"walltext05.png", suite_wall, STRUCK_WALL},
    {"walltext06.png", boiler_wall, WALL},    {"walltext07.png", boiler_wall, STRUCK_WALL},
    {"walltext08.png", ballroom_wall, WALL},  {"walltext09.png", ballroom_wall, STRUCK_WALL},
    {"floortext00.png", marble_floor, FLAT},  {"floortext01.png", flagstone_floor, FLAT},
    {"floortext02.png", compass_floor, FLAT}, {"ceiltext00.png", corridor_ceiling, FLAT},
    {"ceiltext01.png", room_ceiling, FLAT},   {"basetext00.png", stand_in, FLAT},
    {"sky00.png", .paint = dusk_sky},         {"lightmap.png", .paint = ceiling_mottle},
    {"title.jpg", .paint = title_poster},     {"closing.jpg", .paint = closing_poster},
};

int main(int argc, char **argv)
{
    const char *folder = wanted_folder(argc, argv);
    for (int index = 0; index < LENGTH(pictures); index++) {
        if (!wanted(argc, argv, pictures[index].name))
            continue;
        g_autofree Canvas *canvas = pictures[index].design
                                        ? shade(pictures[index].design, pictures[index].mounting)
                                        : pictures[index].paint();
        canvas_save(canvas, folder, pictures[index].name);
    }
    return 0;
}
