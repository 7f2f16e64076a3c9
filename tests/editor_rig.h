/* The real editor on a virtual display, with a map of 10x10 cells in view. */
#pragma once

#include "tests/desktop.h"

/* Titles of windows. */
#define CLEAN "^demo .+ Raymason$"
#define MODIFIED "^.+ demo .+ Raymason$"
#define MAP_PATH "demo/pic256/worldmap.gif"

enum {
    CORNER = 0x123456, /* the unknown colour, by which the map is found on screen */
    MAP_SIZE = 10,
    PICTURE_COLOUR = 0xFF00FF,
};

typedef struct {
    GSubprocess *process;
    WindowId window;
    RmRect map;
} Editor;

/* One room, with a start and a goal. */
void write_demo(void);
/* Opens a project, and shows its raw colours. */
Editor open_editor(const char *folder, const char *title);
Editor open_demo(void);
gboolean find_map(Editor *editor);
/* Also stops the display. */
void assert_quits(GSubprocess *process);

RmColour colour_shown(const Editor *editor, int x, int y);
void point_at(const Editor *editor, int x, int y);
/* In one jump, as fast as a stroke can be. */
void drag_pointer(const Editor *editor, int button, RmPoint from, RmPoint to);
/* Saves the demo, and reads its map back. */
RmGrid *save(void);
