#include "editor/view/viewport.h"

#include <math.h>

enum {
    KEPT_IN_SIGHT = 48,
    FIT_MARGIN = 12,
    LARGEST_FIT = 48,
};

/* Whole numbers from 2 up, so that all cells are the same size. */
static const double zooms[] = {0.0625, 0.09, 0.125, 0.15, 0.19, 0.25, 0.35, 0.5, 0.7, 1,
                               1.5,    2,    3,     4,    5,    6,    7,    8,   10,  12,
                               16,     20,   24,    28,   32,   40,   48,   64,  96,  128};

/* A pixel shows the cell under its middle. */
static int first_pixel_of(double corner, double zoom, int cell)
{
    return (int)ceil(corner + cell * zoom - 0.5);
}

/* Settled by first_pixel_of(), so that no rounding can make a click miss the cell that is shown. */
static int cell_under(double corner, double zoom, double position)
{
    int pixel = (int)floor(position);
    int cell = (int)floor((pixel + 0.5 - corner) / zoom) + 1;
    while (first_pixel_of(corner, zoom, cell) > pixel)
        cell--;
    return cell;
}

RmPoint rm_viewport_cell_at(const RmViewport *view, double x, double y)
{
    return (RmPoint){cell_under(view->left, view->zoom, x), cell_under(view->top, view->zoom, y)};
}

int rm_viewport_x_of(const RmViewport *view, int cell_x)
{
    return first_pixel_of(view->left, view->zoom, cell_x);
}

int rm_viewport_y_of(const RmViewport *view, int cell_y)
{
    return first_pixel_of(view->top, view->zoom, cell_y);
}

RmRect rm_viewport_visible(const RmViewport *view)
{
    RmPoint first = rm_viewport_cell_at(view, 0, 0);
    RmPoint last = rm_viewport_cell_at(view, view->width - 1, view->height - 1);
    int left = rm_clamp(first.x, 0, view->map_width - 1),
        top = rm_clamp(first.y, 0, view->map_height - 1);
    return (RmRect){left, top, rm_clamp(last.x, left, view->map_width - 1) - left + 1,
                    rm_clamp(last.y, top, view->map_height - 1) - top + 1};
}

static double keep_in_sight(double corner, double map_size, int screen_size)
{
    double kept = fmin(KEPT_IN_SIGHT, fmin(map_size, screen_size));
    return fmin(fmax(corner, kept - map_size), screen_size - kept);
}

void rm_viewport_pan(RmViewport *view, double dx, double dy)
{
    view->left = keep_in_sight(view->left + dx, view->map_width * view->zoom, view->width);
    view->top = keep_in_sight(view->top + dy, view->map_height * view->zoom, view->height);
}

/* The place in the list of the largest zoom that is no more than this. */
static int zoom_at_most(double zoom)
{
    int index = RM_LENGTH(zooms) - 1;
    while (index > 0 && zooms[index] > zoom)
        index--;
    return index;
}

void rm_viewport_zoom(RmViewport *view, int steps, double x, double y)
{
    double zoom = zooms[rm_clamp(zoom_at_most(view->zoom) + steps, 0, RM_LENGTH(zooms) - 1)];
    double growth = zoom / view->zoom - 1;
    view->zoom = zoom;
    rm_viewport_pan(view, (view->left - x) * growth, (view->top - y) * growth);
}

void rm_viewport_fit(RmViewport *view, RmRect cells)
{
    double across = (view->width - 2.0 * FIT_MARGIN) / cells.width;
    double down = (view->height - 2.0 * FIT_MARGIN) / cells.height;
    view->zoom = zooms[zoom_at_most(fmin(fmin(across, down), LARGEST_FIT))];
    rm_viewport_centre_on(view, cells.x + cells.width / 2.0, cells.y + cells.height / 2.0);
}

void rm_viewport_centre_on(RmViewport *view, double x, double y)
{
    view->left = round(view->width / 2.0 - x * view->zoom);
    view->top = round(view->height / 2.0 - y * view->zoom);
}

bool rm_viewport_reveal(RmViewport *view, RmRect cells)
{
    if (rm_viewport_x_of(view, cells.x) >= 0 && rm_viewport_y_of(view, cells.y) >= 0 &&
        rm_viewport_x_of(view, cells.x + cells.width) <= view->width &&
        rm_viewport_y_of(view, cells.y + cells.height) <= view->height)
        return false;
    if (cells.width * view->zoom > view->width || cells.height * view->zoom > view->height)
        rm_viewport_fit(view, cells);
    else
        rm_viewport_centre_on(view, cells.x + cells.width / 2.0, cells.y + cells.height / 2.0);
    return true;
}

void rm_viewport_resize(RmViewport *view, int width, int height)
{
    double dx = (width - view->width) / 2.0;
    double dy = (height - view->height) / 2.0;
    view->width = width;
    view->height = height;
    rm_viewport_pan(view, dx, dy);
}
