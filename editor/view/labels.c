#include "editor/view/labels.h"

#include "editor/view/drawing.h"
#include "shared/level/rules.h"

#include <math.h>

typedef struct {
    double length, x, y; /* of all its runs, and their centre */
    double best_cost;
    RmPoint best;
} Placement;

/* The best place is near the area's centre, on a run long enough to hide nothing. */
static void place(Placement placements[RM_AREAS], const GArray *runs, int label_width)
{
    for (guint i = 0; i < runs->len; i++) {
        const RmFloorRun *run = &g_array_index(runs, RmFloorRun, i);
        Placement *placement = &placements[run->area];
        double length = run->right - run->left;
        placement->length += length;
        placement->x += length * (run->left + run->right) / 2;
        placement->y += length * run->middle_y;
        placement->best_cost = INFINITY;
    }
    for (guint i = 0; i < runs->len; i++) {
        const RmFloorRun *run = &g_array_index(runs, RmFloorRun, i);
        Placement *placement = &placements[run->area];
        double reach = MIN(label_width, run->right - run->left) / 2.0;
        double centre_x = placement->x / placement->length;
        double x = CLAMP(centre_x, run->left + reach, run->right - reach);
        double cost = fabs(x - centre_x) + fabs(run->middle_y - placement->y / placement->length) +
                      4 * (label_width - 2 * reach);
        if (cost < placement->best_cost) {
            placement->best_cost = cost;
            placement->best = (RmPoint){(int)x, run->middle_y};
        }
    }
}

static RmRect measure(PangoLayout *layout, const RmLevelSettings *level, int area, RmPoint middle)
{
    g_autofree char *name = rm_area_name(level, area);
    pango_layout_set_text(layout, name, -1);
    RmRect box;
    pango_layout_get_pixel_size(layout, &box.width, &box.height);
    box.width += box.height * 2 / 3;
    box.x = middle.x - box.width / 2;
    box.y = middle.y - box.height / 2;
    return box;
}

void rm_draw_area_labels(cairo_t *cr, PangoLayout *layout, const RmLevelSettings *level,
                         const GArray *runs, double row_height)
{
    Placement placements[RM_AREAS] = {0};
    RmRect typical = measure(layout, NULL, RM_AREAS - 1, (RmPoint){0, 0});
    place(placements, runs, typical.width);

    RmRect drawn[RM_AREAS];
    int drawn_count = 0;
    for (int area = 0; area < RM_AREAS; area++) {
        /* A name would bury an area that is much smaller than it. */
        if (3 * placements[area].length * row_height < typical.width * typical.height)
            continue;
        RmRect box = measure(layout, level, area, placements[area].best);
        gboolean clashes = FALSE;
        for (int i = 0; i < drawn_count; i++)
            clashes |= rm_rects_overlap(box, drawn[i]);
        if (clashes)
            continue;
        drawn[drawn_count++] = box;
        rm_rounded_rectangle(cr, box.x, box.y, box.width, box.height, box.height / 2.0);
        rm_set_colour(cr, 0xFFFFFF, 0.72);
        cairo_fill(cr);
        rm_set_colour(cr, 0x1B1E24, 1);
        cairo_move_to(cr, box.x + round(box.height / 3.0), box.y);
        pango_cairo_show_layout(cr, layout);
    }
}

void rm_draw_area_borders(cairo_t *cr, const RmGrid *grid, const RmViewport *view, RmRect visible,
                          int scale)
{
    RmMeaningCache meanings = {0};
    uint8_t above[RM_MAP_MAX_SIZE];
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        RmColour row[RM_MAP_MAX_SIZE];
        rm_grid_read_row(grid, visible.x, y, visible.width, row);
        for (int i = 0; i < visible.width; i++) {
            uint8_t area = rm_floor_area(rm_meaning_cached(&meanings, row[i]));
            gboolean on_left = i > 0 && above[i - 1] != area && above[i - 1] != RM_NO_AREA;
            gboolean on_top = y > visible.y && above[i] != area && above[i] != RM_NO_AREA;
            above[i] = area;
            if (area == RM_NO_AREA || !(on_left || on_top))
                continue;
            int left = rm_viewport_x_of(view, visible.x + i), top = rm_viewport_y_of(view, y);
            if (on_left)
                cairo_rectangle(cr, left - scale, top, 2 * scale, view->zoom);
            if (on_top)
                cairo_rectangle(cr, left, top - scale, view->zoom, 2 * scale);
        }
    }
    rm_set_colour(cr, 0x1B1E24, 0.7);
    cairo_fill(cr);
}

void rm_draw_area_numbers(cairo_t *cr, PangoLayout *layout, const RmGrid *grid,
                          const RmViewport *view, RmRect visible)
{
    enum {
        EVERY = 4
    };
    rm_set_colour(cr, 0x1B1E24, 0.3);
    for (int y = visible.y / EVERY * EVERY, shown = -1; y < visible.y + visible.height; y += EVERY)
        for (int x = visible.x / EVERY * EVERY; x < visible.x + visible.width; x += EVERY) {
            uint8_t area = rm_floor_area(rm_meaning_at(grid, x, y));
            if (area == RM_NO_AREA)
                continue;
            char text[8];
            if (area != shown)
                pango_layout_set_text(layout, text, g_snprintf(text, sizeof text, "%d", area));
            shown = area;
            int width = 0, height = 0;
            pango_layout_get_pixel_size(layout, &width, &height);
            cairo_move_to(cr, rm_viewport_x_of(view, x) + round((view->zoom - width) / 2),
                          rm_viewport_y_of(view, y) + round((view->zoom - height) / 2));
            pango_cairo_show_layout(cr, layout);
        }
    cairo_new_path(cr);
}
