#include "editor/view/labels.h"

#include "editor/view/drawing.h"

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
