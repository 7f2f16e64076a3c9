/* Makes the hotel's pictures: wallabsNN.png while the robots hold a room, wallsurNN.png after. */
#include "bay.h"
#include "common/wanted.h"
#include "finish.h"
#include "sheet.h"
#include "subjects.h"

#include <glib.h>

#define OVERSIZE 4

typedef struct {
    int width, height;
    const Subject *posters, *paintings;
} Format;

static const Format formats[] = {
    {144, 182, tall_posters, tall_paintings},
    {192, 148, wide_posters, wide_paintings},
    {174, 174, square_posters, square_paintings},
};

static Canvas *draw(const Format *format, Subject subject, void (*finish)(void))
{
    sheet_begin(format->width * OVERSIZE, format->height * OVERSIZE);
    subject();
    finish();
    g_autofree Canvas *large = canvas_from_cairo(sheet.surface);
    sheet_end();
    return canvas_shrink(large, OVERSIZE);
}

int main(int argc, char **argv)
{
    const char *folder = wanted_folder(argc, argv);
    for (int kind = 0; kind < LENGTH(formats); kind++) {
        const Format *format = &formats[kind];
        g_autofree Canvas *bay = bay_new(format->width, format->height);
        for (int job = 0; job < SUBJECTS_IN_FORMAT * 2; job++) {
            int index = job / 2, restored = job % 2, number = index * LENGTH(formats) + kind;
            g_autofree char *name =
                g_strdup_printf("wall%s%02d.png", restored ? "sur" : "abs", number);
            if (!wanted(argc, argv, name))
                continue;
            /* The Manager sat for his portrait in oils. */
            g_autofree Canvas *picture =
                draw(format, (restored ? format->paintings : format->posters)[index],
                     restored || number == 0 ? finish_in_oils : finish_as_print);
            bay_hang(bay, picture);
            canvas_save(bay, folder, name);
        }
    }
    return 0;
}
